//! Splits the page's wasm at the points that `src/bin/app.rs` marks.
//!
//! Trunk compiles the app, but its own `wasm-bindgen` step discards what splitting needs. So this
//! starts again from the compiler's output, and takes those two steps itself.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, anyhow};
use wasm_encoder::{CustomSection, Section};

use crate::build::Build;
use crate::files::Files;
use crate::tools;

const SCRIPT: &str = "./app.js";

/// Replaces Trunk's `code/app.js` and `code/app_bg.wasm`, and adds the other parts beside them.
pub fn add(build: &Build, site: &mut Files) -> Result<()> {
    let compiled = build.compiled(build.profile(), "app");
    let wasm = fs::read(&compiled).with_context(|| format!("can't read {}", compiled.display()))?;
    let work = &build.work;

    let main = work.join("main.wasm");
    let mut options = wasm_split_cli_support::Options::new(&wasm);
    (options.output_dir, options.main_out_path) = (work, &main);
    // The loaders join the app's own script, which saves a request.
    (options.link_name, options.main_module) = (SCRIPT, SCRIPT);
    let split =
        wasm_split_cli_support::transform(options).map_err(|error| anyhow!("can't split the app: {error:#}"))?;
    let mut loaders = runtime(&fs::read_to_string(work.join(SCRIPT))?)?;
    loaders += &fs::read_to_string("src/shell/page/join-part.js")?;

    let mut modules = BTreeMap::new();
    for path in &split.split_modules {
        modules.insert(
            path.file_stem().unwrap_or_default().display().to_string(),
            build.optimised(path, tools::FOR_SIZE)?,
        );
    }
    for (part, mut pieces) in BTreeMap::from_iter(split.prefetch_map) {
        let mut file = pieces.pop().and_then(|own| modules.get(&own)).context("a part has no code of its own")?.clone();
        CustomSection { name: "pieces".into(), data: serde_json::to_vec(&pieces)?.into() }.append_to(&mut file);
        for piece in &pieces {
            CustomSection { name: piece.into(), data: modules[piece].as_slice().into() }.append_to(&mut file);
        }
        site.insert(&format!("code/part_{part}.wasm"), file);
        let load = format!("joinPart({part:?}, getSharedImports())");
        loaders += &format!("export const __wasm_split_load_{part} = wrapAsyncCb(() => {load});\n");
    }

    tools::wasm_bindgen(&main, "--target web --out-name app --keep-lld-exports --no-demangle", work)?;
    site.insert("code/app.js", fs::read_to_string(work.join(SCRIPT))? + &loaders);
    site.insert("code/app_bg.wasm", build.optimised(&work.join("app_bg.wasm"), tools::FOR_SIZE)?);
    Ok(())
}

/// What joins a part to the app. The generated loaders that follow it make a request for every piece.
fn runtime(generated: &str) -> Result<String> {
    let (start, end) = (generated.find("let sharedImports"), generated.find("function makeLoad"));
    start.zip(end).map(|(start, end)| generated[start..end].to_owned()).context("the generated loaders have changed")
}
