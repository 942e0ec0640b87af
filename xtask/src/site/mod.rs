//! The post-build step: turns what Trunk staged into a site that works in any folder of any host.
//!
//! ```text
//! index.html            styles and start-up scripts inlined, under a Content-Security-Policy
//! sw.js                 the service worker, with a list of every other file
//! code/BUILD/           the app and its workers; BUILD is a hash of the whole site
//! words/STEM.CRC.bin    word data, gzipped
//! licenses/             icons/   manifest.json   preview.png
//! ```
//! No address under `code/` or `words/` is ever reused, so two builds can't mix in any cache.

mod files;
mod licenses;
mod offline;
mod page;
mod scripts;
mod sizes;
mod split;
mod words;

use std::{env, path::Path};

use anyhow::{Context, Result};
use serde_json::json;

use files::Files;
pub use sizes::print_sizes;

const PAGE: &str = "index.html";
const WORKERS: [&str; 2] = ["code/finder_worker.js", "code/coach_worker.js"];

/// Finishes the site in Trunk's staging folder.
pub fn finish(root: &Path) -> Result<()> {
    let staging =
        env::var_os("TRUNK_STAGING_DIR").context("this step is run by Trunk: use `./dev build` or `trunk build`")?;
    let staging = Path::new(&staging);
    let mut site = Files::read(staging)?;

    words::add(root, &mut site)?;
    licenses::add(root, &mut site)?;
    split::add(root, &mut site)?;
    finish_code(root, &mut site)?;

    let staged = site.text(PAGE)?;
    let live = page::reloads_live(&staged);
    let html = page::assemble(root, &staged, &site_url())?;
    site.insert(PAGE, html.as_str());
    let worker = if live { "retire" } else { "service-worker" };
    let worker = scripts::bundle(&root.join(format!("src/shell/workers/{worker}.js")))?;

    let build = site.fingerprint(worker.as_bytes());
    let constant = json!({ "id": build, "offline": !live });
    let start = json!({ "wasmBytes": site.get("code/app_bg.wasm")?.len(), "words": offline::everyday_words(&site) });
    site.move_folder("code/", &format!("code/{build}/"));
    let html =
        html.replace("{{build}}", &build).replace(page::CONSTANTS, &format!("const BUILD={constant},START={start};"));
    site.insert(PAGE, page::seal(&html));

    let list = offline::file_list(&site);
    site.insert("sw.js", format!("const BUILD={constant},FILES={list};\n{worker}"));
    site.replace_folder(staging)
}

/// Minifies wasm-bindgen's scripts, and makes each worker's load its own wasm.
fn finish_code(root: &Path, site: &mut Files) -> Result<()> {
    let app = site.text("code/app.js")?;
    site.insert("code/app.js", scripts::minify(&app));
    let loader = scripts::bundle(&root.join("src/shell/workers/wasm-loader.js"))?;
    for worker in WORKERS {
        let bindings = scripts::minify(&site.text(worker)?);
        site.insert(worker, format!("{bindings}\n;{loader}"));
    }
    Ok(())
}

/// Where the site will be served, if known. Chat apps show a link's image only from a whole address.
fn site_url() -> String {
    match env::var("PECINHAS_URL") {
        Ok(url) if !url.is_empty() => format!("{}/", url.trim_end_matches('/')),
        _ => String::new(),
    }
}
