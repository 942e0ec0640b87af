//! The project's own tools. Run one with `cargo xtask NAME`.

mod schedule;
mod site;
mod words;

use std::path::{Path, PathBuf};

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Finish the site that Trunk has staged (Trunk runs this itself)
    Site,
    /// Print the size of each file in dist/
    Sizes,
    /// Build the lexicons from their pinned sources and the curated lists
    Words(words::Options),
    /// Write the daily schedules that do not exist yet
    Schedule,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Site => site::finish(&project_root())?,
        Task::Sizes => site::print_sizes(&project_root().join("dist"))?,
        Task::Words(options) => words::run(&project_root(), &options)?,
        Task::Schedule => schedule::run(&project_root())?,
    }
    Ok(())
}

/// The top folder of the checkout, wherever the task was started from.
fn project_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}
