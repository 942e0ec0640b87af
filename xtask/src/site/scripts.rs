//! Joins and minifies the shell's scripts, so that building the site needs no Node.js.
//!
//! The modules of a bundle share one scope. They may only use `import { … } from "./file.js";` on one
//! line and `export` before a declaration, and their top-level names must differ.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};

/// A module and all that it imports, as one classic script.
pub fn bundle(entry: &Path) -> Result<String> {
    let mut joined = String::new();
    append(entry, &mut Vec::new(), &mut joined)?;
    minify(&format!("(function(){{\"use strict\";\n{joined}}})();"))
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

pub fn minify(script: &str) -> Result<String> {
    let minified = minifier::js::minify(script).map_err(|error| anyhow!("bad script: {error}"))?;
    Ok(minified.to_string())
}
