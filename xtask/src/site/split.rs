//! Splits the page's wasm at the points that `src/bin/app.rs` marks.
//!
//! Trunk compiles the app, but its own `wasm-bindgen` step discards what splitting needs. So this
//! starts again from the compiler's output, and takes those two steps itself.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use wasm_encoder::{CustomSection, Section};

use super::files::Files;
use super::licenses::cargo;

const SCRIPT: &str = "./app.js";
const OPTIMISE: &str = "-Oz --converge --reorder-functions-by-name --strip-debug --strip-producers --strip-target-features --enable-bulk-memory \
    --enable-multivalue --enable-mutable-globals --enable-nontrapping-float-to-int --enable-reference-types \
    --enable-sign-ext --enable-simd";

/// Replaces Trunk's `code/app.js` and `code/app_bg.wasm`, and adds the other parts beside them.
pub fn add(root: &Path, site: &mut Files) -> Result<()> {
    let metadata: serde_json::Value = serde_json::from_str(&cargo(root, "metadata --format-version 1 --no-deps")?)?;
    let target = Path::new(metadata["target_directory"].as_str().context("cargo names no target folder")?);
    let compiled = target.join("wasm32-unknown-unknown/page/app.wasm");
    let wasm = fs::read(&compiled).with_context(|| format!("can't read {}", compiled.display()))?;
    let work = target.join("split");
    let _ = fs::remove_dir_all(&work);

    let main = work.join("main.wasm");
    let mut options = wasm_split_cli_support::Options::new(&wasm);
    (options.output_dir, options.main_out_path) = (&work, &main);
    // The loaders join the app's own script, which saves a request.
    (options.link_name, options.main_module) = (SCRIPT, SCRIPT);
    let split =
        wasm_split_cli_support::transform(options).map_err(|error| anyhow!("can't split the app: {error:#}"))?;
    let mut loaders = runtime(&fs::read_to_string(work.join(SCRIPT))?)?;
    loaders += &fs::read_to_string(root.join("src/shell/page/load-part.js"))?;

    let mut modules = BTreeMap::new();
    for path in &split.split_modules {
        modules.insert(path.file_stem().unwrap_or_default().display().to_string(), optimised(path)?);
    }
    for (part, mut pieces) in BTreeMap::from_iter(split.prefetch_map) {
        let mut file = pieces.pop().and_then(|own| modules.get(&own)).context("a part has no code of its own")?.clone();
        for piece in &pieces {
            CustomSection { name: piece.into(), data: modules[piece].as_slice().into() }.append_to(&mut file);
        }
        site.insert(&format!("code/part_{part}.wasm"), file);
        let load = format!("loadPart(new URL('part_{part}.wasm', import.meta.url), {pieces:?}, getSharedImports())");
        loaders += &format!("export const __wasm_split_load_{part} = wrapAsyncCb(() => {load});\n");
    }

    let flags = "--target web --out-name app --no-typescript --keep-lld-exports --no-demangle --out-dir";
    run(tool("wasm-bindgen").args(flags.split(' ')).args([&work, &main]))?;
    let mut script = fs::read_to_string(work.join(SCRIPT))? + &loaders;
    let mut first = optimised(&work.join("app_bg.wasm"))?;
    number_imports(&mut script, &mut first);
    site.insert("code/app.js", script);
    site.insert("code/app_bg.wasm", first);
    Ok(())
}

/// What joins a part to the app. The generated loaders that follow it make a request for every piece.
fn runtime(generated: &str) -> Result<String> {
    let (start, end) = (generated.find("let sharedImports"), generated.find("function makeLoad"));
    start.zip(end).map(|(start, end)| generated[start..end].to_owned()).context("the generated loaders have changed")
}

fn optimised(path: &Path) -> Result<Vec<u8>> {
    let output = path.with_extension("optimised");
    run(tool("wasm-opt").arg(path).args(OPTIMISE.split(' ')).arg("-o").arg(&output))?;
    Ok(fs::read(output)?)
}

/// Each import's name ends in 16 random hex digits, which cost 4 kB because they don't compress.
/// A count of the same length tells them apart as well.
fn number_imports(script: &mut String, wasm: &mut [u8]) {
    const DIGITS: usize = 16;
    let names = script.split("__wbg_").filter_map(|rest| rest.split_once(':')?.0.rsplit_once('_'));
    let hashes = names.map(|(_, hash)| hash.to_owned());
    let hashes: Vec<String> =
        hashes.filter(|hash| hash.len() == DIGITS && u64::from_str_radix(hash, 16).is_ok()).collect();
    for (index, hash) in hashes.iter().enumerate() {
        let count = format!("{index:0DIGITS$}");
        *script = script.replace(hash, &count);
        while let Some(at) = wasm.windows(DIGITS).position(|window| window == hash.as_bytes()) {
            wasm[at..at + DIGITS].copy_from_slice(count.as_bytes());
        }
    }
}

/// The copy that Trunk downloaded, which it does only if the one on `PATH` won't do, or else that one.
fn tool(name: &str) -> Command {
    let home = env::home_dir().unwrap_or_default();
    let caches = [
        env::var_os("XDG_CACHE_HOME").map_or(home.join(".cache"), PathBuf::from).join("trunk"),
        home.join("Library/Caches/dev.trunkrs.trunk"),
        home.join("AppData/Local/trunkrs/trunk/cache"),
    ];
    let (version, program) = (pinned_version(name), format!("{name}{}", env::consts::EXE_SUFFIX));
    let folders = caches.map(|cache| cache.join(format!("{name}-{version}")));
    let mut copies = folders.iter().flat_map(|folder| [folder.join(&program), folder.join("bin").join(&program)]);
    Command::new(copies.find(|copy| copy.is_file()).as_deref().map_or(OsStr::new(name), Path::as_os_str))
}

/// The version that Trunk asks for: the lock file's `wasm-bindgen`, and `Trunk.toml`'s `wasm-opt`.
fn pinned_version(name: &str) -> &'static str {
    let (file, before) = match name {
        "wasm-bindgen" => (include_str!("../../../Cargo.lock"), "name = \"wasm-bindgen\""),
        _ => (include_str!("../../../Trunk.toml"), "wasm_opt ="),
    };
    file.split_once(before).and_then(|(_, after)| after.split('"').nth(1)).unwrap_or_default()
}

fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("can't run {name}"))?;
    ensure!(output.status.success(), "{name} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
