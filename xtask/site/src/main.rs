//! The post-build step: turns what Trunk staged into a site that works in any folder of any host.
//!
//! ```text
//! index.html            styles and start-up scripts inlined, under a Content-Security-Policy
//! sw.js                 the service worker, with a list of every other file
//! version.json          BUILD, for a tab that finds one of its files gone
//! code/BUILD/           the app, its parts, styles and workers; BUILD is a hash of the whole site
//! words/STEM.HASH.bin   word data, gzipped
//! licenses/             icons/   manifest.json   preview.png
//! ```
//! No address under `code/` or `words/` is ever reused, so two builds can't mix in any cache.

mod build;
mod cache;
mod files;
mod first_guess;
mod licenses;
mod manifest;
mod page;
mod sizes;
mod split;
mod styles;
mod tables;
mod tools;
mod words;
mod workers;

use std::env;
use std::path::Path;

use anyhow::{Context, Result, bail};
use serde_json::json;

use build::Build;
use files::Files;
use manifest::Manifest;

const PAGE: &str = "index.html";

/// Runs in the project's top folder.
fn main() -> Result<()> {
    match env::args().nth(1).as_deref() {
        Some("finish") => finish(),
        Some("sizes") => sizes::print_sizes(Path::new("dist")),
        _ => bail!("usage: cargo site finish (which Trunk runs), or cargo site sizes"),
    }
}

/// Finishes the site in Trunk's staging folder.
fn finish() -> Result<()> {
    let build = Build::start()?;
    let manifest = Manifest::read_all()?;
    let staging = env::var_os("TRUNK_STAGING_DIR").context("Trunk names no staging folder")?;
    let staging = Path::new(&staging);
    let mut site = Files::read(staging)?;

    let words = words::add(&build, &manifest, &mut site)?;
    let first_css = styles::add(&manifest, &mut site)?;
    licenses::add(&build.cache, &mut site)?;
    workers::add(&build, &manifest.workers, &mut site)?;
    first_guess::add(&build, &mut site)?;
    if build.is_release {
        split::add(&build, &mut site)?;
        site.insert("code/app.js", tools::minify(&site.text("code/app.js")?, "--format=esm")?);
    }

    let staged = site.text(PAGE)?;
    let live = page::reloads_live(&staged);
    let html = page::assemble(&staged, &first_css, &site_url())?;
    site.insert(PAGE, html.as_str());
    let worker = if live { "retire" } else { "service-worker" };
    let worker = tools::bundle(&format!("src/shell/workers/{worker}.js"))?;

    let start = tables::start(&manifest, &words)?;
    let groups = (&manifest.offline, &manifest.offline_later, &manifest.on_demand);
    let id = site.fingerprint(json!([worker, start, groups]).to_string().as_bytes());
    let constant = json!({ "id": id, "isSplit": build.is_release, "offline": !live });
    site.move_folder("code/", &format!("code/{id}/"));
    let html =
        html.replace("{{build}}", &id).replace(page::CONSTANTS, &format!("const BUILD={constant},START={start};"));
    site.insert(PAGE, page::seal(&html));

    let list = tables::files(&manifest, &words, &site);
    site.insert("sw.js", format!("const BUILD={constant},FILES={list};\n{worker}"));
    site.insert("version.json", json!({ "build": id }).to_string());
    site.replace_folder(staging)?;
    build.cache.prune()
}

/// Where the site will be served, if known. Chat apps show a link's image only from a whole address.
fn site_url() -> String {
    match env::var("PECINHAS_URL") {
        Ok(url) if !url.is_empty() => format!("{}/", url.trim_end_matches('/')),
        _ => String::new(),
    }
}
