//! `index.html`: everything that the first paint needs, in one request.

use anyhow::{Result, anyhow};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

use crate::tools;

/// Stands for the scripts' `BUILD` and `START` until the build's id, which depends on the page, is known.
pub const CONSTANTS: &str = "{{constants}}";

/// Whether `trunk serve` has added its script, which it rewrites on every request.
pub fn reloads_live(html: &str) -> bool {
    html.contains("{{__TRUNK_ADDRESS__}}")
}

/// Inlines the scripts, makes one minified style sheet that ends with `more_css`, and drops comments and indentation.
pub fn assemble(staged: &str, more_css: &str, site_url: &str) -> Result<String> {
    let mut html = replace_each(staged, "<!--", "-->", |_| Ok(String::new()))?;
    let mut css = String::new();
    html = replace_each(&html, "<style", "</style>", |element| {
        css += element.split_once('>').unwrap_or_default().1;
        Ok(String::new())
    })?;
    if reloads_live(&html) {
        // A script that changes has no hash to allow.
        let policy = "<meta http-equiv=\"Content-Security-Policy\"";
        html = replace_each(&html, policy, ">", |_| Ok(String::new()))?;
    } else {
        html = html.lines().map(str::trim).collect();
    }
    let css = tools::minify(&(css + more_css), "--loader=css")?;
    html = html.replace("</head>", &format!("<style>{css}</style></head>")).replace("{{site-url}}", site_url);
    replace_each(&html, "<script data-bundle=\"", "\"></script>", |arguments| {
        let script = tools::bundle(arguments)?;
        let constants = if script.contains("BUILD") { CONSTANTS } else { "" };
        Ok(format!("<script>{constants}{script}</script>"))
    })
}

/// Allows the page's inline scripts, by their hashes, in its Content-Security-Policy.
pub fn seal(html: &str) -> String {
    let hashes: Vec<String> = (html.split("<script>").skip(1))
        .filter_map(|rest| rest.split_once("</script>"))
        .map(|(script, _)| BASE64_STANDARD.encode(Sha256::digest(script)))
        .map(|hash| format!("'sha256-{hash}'"))
        .collect();
    html.replace("{{script-hashes}}", &hashes.join(" "))
}

/// Replaces each run from `start` to `end` with what `rewrite` makes of the text between them.
fn replace_each(text: &str, start: &str, end: &str, mut rewrite: impl FnMut(&str) -> Result<String>) -> Result<String> {
    let mut result = String::new();
    let mut rest = text;
    while let Some((before, opened)) = rest.split_once(start) {
        let (inside, after) =
            opened.split_once(end).ok_or_else(|| anyhow!("index.html has `{start}` without `{end}`"))?;
        result += before;
        result += &rewrite(inside)?;
        rest = after;
    }
    Ok(result + rest)
}
