//! The other programs that this step runs.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};

/// What the compiler may emit, and every supported browser has.
const WASM_FEATURES: &str = "--enable-bulk-memory --enable-multivalue --enable-mutable-globals \
    --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext --enable-simd";

pub const FOR_SIZE: &str =
    "-Oz --converge --reorder-functions-by-name --strip-debug --strip-producers --strip-target-features";

/// The oldest browsers that the games run in.
const ESBUILD: [&str; 4] =
    ["--minify", "--charset=utf8", "--log-level=warning", "--target=chrome111,firefox121,safari16.4"];

/// What a Cargo command prints.
pub fn cargo(arguments: &str) -> Result<String> {
    Ok(String::from_utf8(output(Command::new(env!("CARGO")).args(arguments.split_whitespace()))?)?)
}

/// Compiles to wasm, showing the progress and the errors.
pub fn cargo_build(arguments: &str) -> Result<()> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--target", "wasm32-unknown-unknown"]).args(arguments.split_whitespace());
    ensure!(cargo.status()?.success(), "`cargo build {arguments}` failed");
    Ok(())
}

pub fn wasm_bindgen(wasm: &Path, flags: &str, folder: &Path) -> Result<()> {
    let mut command = tool("wasm-bindgen");
    output(command.arg(wasm).args(flags.split_whitespace()).args(["--no-typescript", "--out-dir"]).arg(folder))?;
    Ok(())
}

pub fn wasm_opt(wasm: &Path, flags: &str) -> Result<Vec<u8>> {
    let optimised = wasm.with_extension("optimised");
    let flags = flags.split_whitespace().chain(WASM_FEATURES.split_whitespace());
    output(tool("wasm-opt").arg(wasm).args(flags).arg("-o").arg(&optimised))?;
    Ok(fs::read(optimised)?)
}

/// A module and all that it imports, as one classic script. Options for `esbuild` may follow its path.
pub fn bundle(arguments: &str) -> Result<String> {
    let mut command = Command::new("esbuild");
    command.args(ESBUILD).arg("--bundle").args(arguments.split_whitespace());
    Ok(String::from_utf8(output(&mut command)?)?)
}

/// A script or a style sheet, as `option` tells `esbuild`.
pub fn minify(source: &str, option: &str) -> Result<String> {
    let (reader, mut writer) = std::io::pipe()?;
    let minified = thread::scope(|scope| {
        scope.spawn(move || writer.write_all(source.as_bytes()));
        output(Command::new("esbuild").args(ESBUILD).arg(option).stdin(Stdio::from(reader)))
    });
    Ok(String::from_utf8(minified?)?)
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
pub fn pinned_version(name: &str) -> &'static str {
    let (file, before) = match name {
        "wasm-bindgen" => (include_str!("../../../Cargo.lock"), "name = \"wasm-bindgen\""),
        _ => (include_str!("../../../Trunk.toml"), "wasm_opt ="),
    };
    file.split_once(before).and_then(|(_, after)| after.split('"').nth(1)).unwrap_or_default()
}

fn output(command: &mut Command) -> Result<Vec<u8>> {
    let name = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("can't run {name}"))?;
    ensure!(output.status.success(), "{name} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}
