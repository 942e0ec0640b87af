//! The review: a finished game or a GCG file, a turn at a time, with what could have been played.

mod course;
mod screen;
#[cfg(test)]
mod tests;
mod turn;

pub use course::{Course, CourseError, MOST_PLAYERS, MOST_STEPS, Step};
pub use screen::{Action, Missing, ReviewScreen};
pub use turn::{Better, Shown};
