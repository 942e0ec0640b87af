//! The style sheets of the app's parts.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result};

use crate::files::Files;
use crate::manifest::Manifest;
use crate::tools;

/// Adds each as `code/NAME.css`, but for those of the first screens, whose text it returns.
pub fn add(manifest: &Manifest, site: &mut Files) -> Result<String> {
    let first = manifest.first_sheets();
    for name in manifest.styles.values().flatten().collect::<BTreeSet<_>>() {
        if !first.contains(&name.as_str()) {
            site.insert(&format!("code/{name}.css"), tools::minify(&read(name)?, "--loader=css")?);
        }
    }
    first.into_iter().map(read).collect()
}

fn read(name: &str) -> Result<String> {
    let path = format!("styles/{name}.css");
    fs::read_to_string(&path).with_context(|| format!("can't read {path}, which a manifest names"))
}
