//! Palpite: guess the secret word from clues.

mod clue;
pub mod coach;
mod difficulty;
mod draft;
mod game;
mod schedule;

pub use clue::{Clue, ClueRule, Explanation, Mark};
pub use difficulty::{Breach, Difficulty};
pub use draft::Draft;
pub use game::{Board, GuessError, Palpite, SECRET_LENGTHS, SecretError, draw_secrets, parse_secret};
pub use schedule::PalpiteSchedule;
