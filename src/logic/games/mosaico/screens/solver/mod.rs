//! The solver: a position from a game played anywhere, and its best moves.

mod editor;
mod screen;
mod setup;
#[cfg(test)]
mod tests;

pub use screen::{Action, MOST_BLANKS, Note, Panel, SolverScreen};
pub use setup::Setup;
