//! Native benchmarks. Each prints its figures beside its targets, and fails only on a wrong result.

mod coach;
mod computer;
mod finder;
mod plain_list;
mod scalar;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use clap::{Args, ValueEnum};
use pecinhas::internals::named::Named;
use pecinhas::internals::words::language::Language;
use pecinhas::internals::words::lexicon::Lexicon;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Name {
    Finder,
    Computer,
    Coach,
}

#[derive(Args)]
pub struct Options {
    /// Run only this benchmark
    name: Option<Name>,
    #[command(flatten)]
    coach: coach::Options,
}

pub fn run(root: &Path, options: &Options) -> Result<()> {
    for &name in Name::value_variants().iter().filter(|&&name| options.name.is_none_or(|only| only == name)) {
        match name {
            Name::Finder => finder::run(root)?,
            Name::Computer => computer::run(root)?,
            Name::Coach => coach::run(root, &options.coach)?,
        }
    }
    Ok(())
}

fn lexicon(root: &Path, language: Language, name: &str) -> Result<Lexicon> {
    open_lexicon(&root.join(format!("data/lexicon/{}-{name}.fst", language.name())))
}

pub fn open_lexicon(path: &Path) -> Result<Lexicon> {
    let bytes = std::fs::read(path).map_err(|error| anyhow!("cannot read {}: {error}", path.display()))?;
    Lexicon::open(bytes).map_err(|_| anyhow!("{} is damaged", path.display()))
}

/// The shortest of several runs, which is the one that other programs disturbed least, and its result.
fn fastest<T>(runs: usize, mut work: impl FnMut() -> T) -> (Duration, T) {
    let timed = |_| {
        let started = Instant::now();
        let result = std::hint::black_box(work());
        (started.elapsed(), result)
    };
    (0..runs).map(timed).min_by_key(|run| run.0).expect("there is at least one run")
}

pub fn ms(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}

/// How a figure stands against its target.
pub fn verdict(holds: bool) -> &'static str {
    if holds { "holds" } else { "MISSED" }
}
