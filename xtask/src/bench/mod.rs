//! Native benchmarks. Each prints its figures beside its targets, and fails only on a wrong result.

mod coach;
mod computer;
mod finder;
mod plain_list;
mod scalar;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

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

/// Builds the terminal program beside this one, which is a release build too.
fn terminal_program(root: &Path) -> Result<PathBuf> {
    let build = ["build", "--release", "--quiet", "--package", "pecinhas"];
    let status = Command::new(env!("CARGO")).args(build).current_dir(root).status()?;
    ensure!(status.success(), "cannot build the terminal program");
    Ok(std::env::current_exe()?.with_file_name("pecinhas"))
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
