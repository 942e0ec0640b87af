//! `wasm-bindgen`, with the options that Trunk and the post-build step use.
//!
//! The official command is this same library, in a package that also compiles a test runner, a web
//! server and TLS. That takes minutes, and `./dev` may have no way to download it ready-made.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut arguments = pico_args::Arguments::from_env();
    if arguments.contains("--version") {
        println!("wasm-bindgen {}", wasm_bindgen_shared::version());
        return Ok(());
    }
    let mut bindgen = Bindgen::new();
    match arguments.value_from_str::<_, String>("--target")?.as_str() {
        "web" => bindgen.web(true)?,
        "no-modules" => bindgen.no_modules(true)?,
        other => bail!("unknown target: {other}"),
    };
    if let Some(name) = arguments.opt_value_from_str::<_, String>("--out-name")? {
        bindgen.out_name(&name);
    }
    bindgen
        .typescript(!arguments.contains("--no-typescript"))
        .demangle(!arguments.contains("--no-demangle"))
        .keep_lld_exports(arguments.contains("--keep-lld-exports"));
    let folder: PathBuf = arguments.value_from_str("--out-dir")?;
    let rest = arguments.finish();
    ensure!(rest.len() == 1, "expected one wasm file, and found {rest:?}");
    bindgen.input_path(&rest[0]).generate(folder)
}
