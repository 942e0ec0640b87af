//! Native benchmarks. Each prints its figures beside its targets, and fails only on a wrong result.

mod coach;
mod scalar;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::{Args, ValueEnum};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Name {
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
            Name::Coach => coach::run(root, &options.coach)?,
        }
    }
    Ok(())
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

fn ms(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}

/// How a figure stands against its target.
fn verdict(holds: bool) -> &'static str {
    if holds { "holds" } else { "MISSED" }
}
