//! Joins and minifies the shell's scripts, so that building the site needs no Node.js.
//!
//! The modules of a bundle share one scope. They may only use `import { … } from "./file.js";` on one
//! line and `export` before a declaration, and their top-level names must differ.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

/// A module and all that it imports, as one classic script.
pub fn bundle(entry: &Path) -> Result<String> {
    let mut joined = String::new();
    append(entry, &mut Vec::new(), &mut joined)?;
    Ok(minify(&format!("(function(){{\"use strict\";\n{joined}}})();")))
}

fn append(module: &Path, seen: &mut Vec<PathBuf>, joined: &mut String) -> Result<()> {
    if seen.iter().any(|path| path == module) {
        return Ok(());
    }
    seen.push(module.to_owned());
    let source = fs::read_to_string(module).with_context(|| format!("can't read {}", module.display()))?;
    for line in source.lines() {
        if line.starts_with("import ") {
            let name = imported_file(line).with_context(|| format!("{}: can't bundle `{line}`", module.display()))?;
            append(&module.with_file_name(name), seen, joined)?;
        } else {
            joined.push_str(line.strip_prefix("export ").unwrap_or(line));
            joined.push('\n');
        }
    }
    Ok(())
}

fn imported_file(line: &str) -> Option<&str> {
    let (names, file) = line.split_once("} from \"./")?;
    file.strip_suffix("\";").filter(|_| !names.contains(" as "))
}

/// Drops comments and indentation, and leaves the rest to gzip. Lines are never joined, so no meaning can change.
pub fn minify(script: &str) -> String {
    let mut pieces = script.split("/**");
    let mut code = pieces.next().unwrap_or_default().to_owned();
    code.extend(pieces.map(|piece| piece.split_once("*/").map_or(piece, |(_, after)| after)));
    code.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with("//"))
        .collect::<Vec<_>>()
        .join("\n")
}
