//! The project's own tools. Run one with `cargo xtask NAME`.

mod bench;
mod coach;
mod lexicons;
mod mosaico;
mod schedule;
mod words;

use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the lexicons from their pinned sources and the curated lists
    Words(words::Options),
    /// Write the daily schedules that do not exist yet
    Schedule,
    /// Write the coach's books again, after a change to the lexicons or to its search
    Coach,
    /// Learn the leave models, play long matches, or time the engine
    Mosaico(mosaico::Options),
    /// Measure the logic
    Bench(bench::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Words(options) => words::run(&project_root(), &options)?,
        Task::Coach | Task::Mosaico(_) | Task::Bench(_) if cfg!(debug_assertions) => run_optimised()?,
        Task::Coach => coach::run(&project_root())?,
        Task::Mosaico(options) => mosaico::run(&project_root(), &options)?,
        Task::Bench(options) => bench::run(&project_root(), &options)?,
        Task::Schedule => schedule::run(&project_root())?,
    }
    Ok(())
}

/// Runs the same task in a release build, for the tasks where speed matters.
fn run_optimised() -> anyhow::Result<()> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--release", "--quiet", "--package", "xtask", "--"]).args(std::env::args_os().skip(1));
    anyhow::ensure!(cargo.status()?.success(), "the task failed");
    Ok(())
}

/// The top folder of the checkout, wherever the task was started from.
fn project_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}
