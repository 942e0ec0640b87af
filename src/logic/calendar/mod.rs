//! Calendar dates, and the rings that give each one a puzzle.

mod date;
mod ring;

pub use date::{Date, Month};
pub use ring::Ring;
