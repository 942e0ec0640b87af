//! The project's own tools. Run one with `cargo xtask NAME`.

use std::path::{Path, PathBuf};

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Print the checkout's top folder
    Root,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Root => println!("{}", project_root().display()),
    }
    Ok(())
}

/// The top folder of the checkout, wherever the task was started from.
fn project_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}
