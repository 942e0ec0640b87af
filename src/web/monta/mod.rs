//! Monta Palavras' screens.

mod play;
mod progress;
mod result;
mod solver;

pub use play::play;
pub use solver::{run_worker, solver};
