//! The workers that the manifests name: `code/NAME_worker.js`, and its wasm beside it.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use anyhow::Result;

use crate::build::Build;
use crate::files::Files;
use crate::tools;

pub fn add(build: &Build, workers: &BTreeSet<String>, site: &mut Files) -> Result<()> {
    let profile = if build.is_release { "worker" } else { "quick-worker" };
    let programs: Vec<String> = workers.iter().map(|name| format!("{name}_worker")).collect();
    let mut arguments = format!("--profile {profile}");
    for program in &programs {
        arguments += &format!(" --bin {program} --features={}", build.features_of(program)?.join(","));
    }
    // `./dev quick --keep-workers`: most changes to the logic are not to what a worker runs.
    let may_keep = !build.is_release && env::var_os("PECINHAS_KEEP_WORKERS").is_some();
    if !programs.iter().all(|program| may_keep && build.compiled(profile, program).exists()) {
        tools::cargo_build(&arguments)?;
    }

    let loader = tools::bundle("src/shell/workers/wasm-loader.js")?;
    for program in &programs {
        let (bindings, wasm) = bind(build, &build.compiled(profile, program), program)?;
        site.insert(&format!("code/{program}.js"), tools::minify(&bindings, "--loader=js")? + &loader);
        site.insert(&format!("code/{program}_bg.wasm"), wasm);
    }
    Ok(())
}

/// A worker's script from `wasm-bindgen`, and its finished wasm.
fn bind(build: &Build, compiled: &Path, program: &str) -> Result<(String, Vec<u8>)> {
    let input = fs::read(compiled)?;
    let output = |name: String| {
        build.cache.get(&name, &input, || {
            let path = build.work.join(&name);
            if !path.exists() {
                tools::wasm_bindgen(compiled, "--target no-modules --no-demangle", &build.work)?;
            }
            let is_optimised = build.is_release && name.ends_with(".wasm");
            if is_optimised {
                tools::wasm_opt(&path, "-O3 --strip-debug --strip-producers")
            } else {
                Ok(fs::read(path)?)
            }
        })
    };
    Ok((String::from_utf8(output(format!("{program}.js"))?)?, output(format!("{program}_bg.wasm"))?))
}
