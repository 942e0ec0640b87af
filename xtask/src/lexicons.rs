//! The committed lexicons, as the other tasks read them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use pecinhas::internals::named::Named;
use pecinhas::internals::words::language::Language;
use pecinhas::internals::words::lexicon::Lexicon;

/// One of `data/lexicon`, by its name after the language.
pub fn committed(root: &Path, language: Language, name: &str) -> Result<Lexicon> {
    open(&root.join(format!("data/lexicon/{}-{name}.fst", language.name())))
}

pub fn open(path: &Path) -> Result<Lexicon> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Lexicon::open(bytes).map_err(|_| anyhow!("{} is damaged", path.display()))
}
