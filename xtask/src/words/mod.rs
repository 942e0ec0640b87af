//! `cargo xtask words`: builds `data/lexicon` and `data/meanings` from the pinned sources, the headwords
//! and the curated lists in `data/words`. `docs/words.md` describes them.

mod curated;
mod english;
mod headwords;
mod hunspell;
mod paradigm;
mod portuguese;
mod sources;
pub mod spelling;
mod tiers;
mod vocabulary;

#[cfg(test)]
mod committed_tests;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use pecinhas::internals::words::roster::Roster;

pub use curated::Curated;
use paradigm::{Paradigm, forms_file};
use sources::Cache;
use tiers::Tiers;
#[cfg(test)]
pub use {curated::list_of, sources::sha256_hex};

#[derive(clap::Args)]
pub struct Options {
    /// Write nothing, and fail if a committed file differs from what would be written
    #[arg(long)]
    check: bool,
}

pub fn run(root: &Path, options: &Options) -> Result<()> {
    let cache = Cache::new(root.join("target/word-sources"));
    let mut files = Vec::new();
    for language in ["pt", "en"] {
        let curated = Curated::read(root, language)?;
        let (vocabulary, paradigms) = match language {
            "pt" => portuguese::read(&cache, &curated)?,
            _ => english::read(&cache, &curated)?,
        };
        let everyday = paradigms.iter().flat_map(Paradigm::familiar_forms).cloned().collect();
        for (part, words) in Tiers::new(&vocabulary, everyday, &curated).parts() {
            let (name, count) = (format!("{language}-{part}"), words.len());
            let bytes = if name.ends_with(".roster") {
                Roster::write(words.into_iter().map(Vec::as_slice))
            } else {
                fst::Set::from_iter(words)?.into_fst().into_inner()
            };
            println!("{name:<26}{count:>9} words{:>9} bytes", bytes.len());
            files.push((format!("data/lexicon/{name}"), bytes));
        }
        files.push((format!("data/meanings/{language}-forms.txt"), forms_file(&paradigms).into_bytes()));
    }
    let mut stale = Vec::new();
    for (name, bytes) in files {
        let path = root.join(&name);
        if fs::read(&path).is_ok_and(|committed| committed == bytes) {
            continue;
        }
        if options.check {
            stale.push(name);
        } else {
            fs::write(&path, bytes).with_context(|| format!("cannot write {name}"))?;
        }
    }
    ensure!(stale.is_empty(), "out of date, so run `cargo xtask words`: {}", stale.join(", "));
    Ok(())
}
