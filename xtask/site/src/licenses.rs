//! `licenses/`: the project's own, the word data's, and those of the crates in the wasm.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::cache::Cache;
use crate::files::Files;
use crate::tools::cargo;

const INTRODUCTION: &str = "\
Pecinhas is licensed under MIT or Apache-2.0, at your option: see MIT.txt and Apache-2.0.txt.
Its WebAssembly contains the Rust standard library (MIT OR Apache-2.0, copyright The Rust
Project Contributors) and is built from the crates below. Their notices follow the list.
";

pub fn add(cache: &Cache, site: &mut Files) -> Result<()> {
    let mut publish = |name: &str, text: &[u8]| {
        // Hosts rarely name the encoding of plain text, and browsers then guess it wrong.
        let mark = "\u{feff}".as_bytes();
        let is_utf8 = !text.is_ascii() && str::from_utf8(text).is_ok();
        let mark = if is_utf8 && !text.starts_with(mark) { mark } else { &[] };
        site.insert(&format!("licenses/{name}"), [mark, text].concat());
    };
    for (name, text) in Files::read(Path::new("data/licenses"))?.iter() {
        publish(name, text);
    }
    publish("MIT.txt", &fs::read("LICENSE-MIT")?);
    publish("Apache-2.0.txt", &fs::read("LICENSE-APACHE")?);
    let dependencies = [fs::read("Cargo.toml")?, fs::read("Cargo.lock")?].concat();
    publish("code.txt", &cache.get(INTRODUCTION, &dependencies, || Ok(crate_notices()?.into_bytes()))?);
    Ok(())
}

fn crate_notices() -> Result<String> {
    let linked = linked_crates()?;
    let metadata = cargo("metadata --format-version 1 --features web --filter-platform wasm32-unknown-unknown")?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut list = String::new();
    let mut crates_by_notice: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if !linked.contains(&name) {
            continue;
        }
        list += &format!("{name} ({}) {}\n", field("license"), field("repository"));
        for notice in notices_beside(Path::new(field("manifest_path")))? {
            let crates = crates_by_notice.entry(notice).or_default();
            crates.push(name.clone());
        }
    }

    let mut text = format!("{INTRODUCTION}\n{list}");
    let rule = "=".repeat(78);
    for (notice, crates) in crates_by_notice {
        text += &format!("\n{rule}\n{}\n{rule}\n\n{notice}\n", crates.join("\n"));
    }
    Ok(text)
}

/// Each as `name vVERSION`. Macros and build scripts leave no code in the wasm.
fn linked_crates() -> Result<BTreeSet<String>> {
    let tree = cargo(
        "tree --package pecinhas --features web --target wasm32-unknown-unknown \
         --edges normal,no-proc-macro --prefix none --no-dedupe",
    )?;
    Ok(tree.lines().skip(1).map(str::to_owned).collect())
}

fn notices_beside(manifest: &Path) -> Result<Vec<String>> {
    let mut notices = Vec::new();
    for entry in fs::read_dir(manifest.parent().context("a crate has no folder")?)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let kinds = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];
        if entry.path().is_file() && kinds.iter().any(|kind| name.starts_with(kind)) {
            let text = fs::read(entry.path())?;
            notices.push(String::from_utf8_lossy(&text).trim().to_owned());
        }
    }
    Ok(notices)
}
