//! The small program that plays a newcomer's first guess: `code/first_guess.js`, and its wasm beside it.

use std::fs;

use anyhow::Result;

use crate::build::Build;
use crate::files::Files;
use crate::tools;

pub const PROGRAM: &str = "first_guess";

pub fn add(build: &Build, site: &mut Files) -> Result<()> {
    // With the app's profile and features, the library is already compiled.
    tools::cargo_build(&format!("--profile {} --features web --bin {PROGRAM}", build.profile()))?;
    tools::wasm_bindgen(&build.compiled(build.profile(), PROGRAM), "--target web --no-demangle", &build.work)?;

    let (script, wasm) = (format!("{PROGRAM}.js"), format!("{PROGRAM}_bg.wasm"));
    let bindings = fs::read_to_string(build.work.join(&script))?;
    site.insert(&format!("code/{script}"), tools::minify(&bindings, "--format=esm")?);
    let path = build.work.join(&wasm);
    let bytes = if build.is_release { build.optimised(&path, tools::FOR_SIZE)? } else { fs::read(path)? };
    site.insert(&format!("code/{wasm}"), bytes);
    Ok(())
}
