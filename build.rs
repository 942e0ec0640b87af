//! Writes the small tables that the crate includes.

#[path = "build/meanings.rs"]
mod meanings;

use std::fmt::Write as _;
use std::path::PathBuf;
use std::{env, fs};

use unicode_normalization::UnicodeNormalization;

fn main() -> std::io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    println!("cargo::rerun-if-changed=build.rs");
    fs::write(out.join("accented.rs"), accented_letters())?;
    fs::write(out.join("notices.txt"), notices()?)?;
    meanings::write(&out)?;
    println!("cargo::rustc-check-cfg=cfg(split)");
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32")
        && env::var("PROFILE").is_ok_and(|profile| profile == "release")
    {
        // Only a release of the page is split into parts, which needs to know what refers to what.
        println!("cargo::rustc-cfg=split");
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    }
    Ok(())
}

/// Every character beyond ASCII that folds to a letter. Calling `unicode-normalization` at run
/// time would add 64 kB to the page; this table says the same about letters in 2 kB.
fn accented_letters() -> String {
    let mut rows = Vec::new();
    for c in '\u{80}'..=char::MAX {
        let parts: String = c.nfd().collect::<String>().to_ascii_lowercase();
        let Some(base) = parts.chars().next().filter(char::is_ascii_lowercase) else {
            continue;
        };
        let lower = parts.nfc().next().unwrap_or(base);
        let usual_upper = parts.to_ascii_uppercase().nfc().next().unwrap_or(base);
        // The Kelvin and Ångström signs are second capitals of ordinary letters.
        let upper = if c == lower { usual_upper } else { c };
        let mut parts: Vec<char> = lower.nfd().collect();
        let mark = if parts.len() > 1 { parts.pop() } else { None };
        let unmarked = parts.into_iter().nfc().next().unwrap_or(base);
        rows.push([lower, upper, unmarked, mark.unwrap_or('\0'), base].map(u32::from));
    }
    // Common accents come first, because the table is searched from the top.
    rows.sort_by_key(|&[lower, upper, ..]| (lower.max(upper), lower));
    rows.dedup();
    let mut table = String::from("&[");
    for [lower, upper, unmarked, mark, base] in rows {
        let _ = write!(
            table,
            "Accented {{ lower: {lower}, upper: {upper}, unmarked: {unmarked}, mark: {mark}, base: {base} }},"
        );
    }
    table + "]"
}

/// The word data's licence notices as one text, for the terminal program.
fn notices() -> std::io::Result<String> {
    println!("cargo::rerun-if-changed=data/licenses");
    let mut paths =
        fs::read_dir("data/licenses")?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort_by_key(|path| (!path.ends_with("README.txt"), path.clone()));
    let mut text = String::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let _ = write!(text, "===== {name} =====\n\n{}\n", String::from_utf8_lossy(&fs::read(&path)?));
    }
    Ok(text)
}
