//! The solver: a position from a game played anywhere, and its best moves.

mod actions;
mod address;
mod editor;
mod screen;
mod setup;
#[cfg(test)]
mod tests;

pub use actions::Action;
pub use screen::{MOST_BLANKS, Note, Panel, SolverScreen};
pub use setup::Setup;
