//! The project's own tools. Run one with `cargo xtask NAME`.

mod words;

use std::path::{Path, PathBuf};

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the lexicons from their pinned sources and the curated lists
    Words(words::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Words(options) => words::run(&project_root(), &options)?,
    }
    Ok(())
}

/// The top folder of the checkout, wherever the task was started from.
fn project_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}
