//! `cargo xtask words`: builds the lexicons in `data/lexicon` from the pinned sources and the
//! curated lists in `data/words`. `docs/words.md` describes both.

mod curated;
mod english;
mod hunspell;
mod portuguese;
mod sources;
pub mod spelling;
mod tiers;

#[cfg(test)]
mod committed_tests;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub use curated::Curated;
use sources::Cache;
use tiers::Tiers;
#[cfg(test)]
pub use {curated::list_of, sources::sha256_hex};

#[derive(clap::Args)]
pub struct Options {
    /// Write nothing, and fail if a committed lexicon differs from what would be written
    #[arg(long)]
    check: bool,
}

pub fn run(root: &Path, options: &Options) -> Result<()> {
    let cache = Cache::new(root.join("target/word-sources"));
    let folder = root.join("data/lexicon");
    let mut stale = Vec::new();
    for language in ["pt", "en"] {
        let curated = Curated::read(root, language)?;
        let vocabulary = match language {
            "pt" => portuguese::vocabulary(&cache, &curated)?,
            _ => english::vocabulary(&cache, &curated)?,
        };
        for (part, words) in Tiers::new(vocabulary, &curated).parts() {
            let name = format!("{language}-{part}.fst");
            let set = fst::Set::from_iter(words)?;
            let bytes = set.as_fst().as_bytes();
            println!("{name:<26}{:>9} words{:>9} bytes", set.len(), bytes.len());

            let path = folder.join(&name);
            if fs::read(&path).is_ok_and(|committed| committed == bytes) {
                continue;
            }
            if options.check {
                stale.push(name);
            } else {
                fs::create_dir_all(&folder)?;
                fs::write(&path, bytes).with_context(|| format!("cannot write {name}"))?;
            }
        }
    }
    ensure!(stale.is_empty(), "out of date, so run `cargo xtask words`: {}", stale.join(", "));
    Ok(())
}
