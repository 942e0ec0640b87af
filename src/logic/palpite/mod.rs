//! Palpite: guess the secret word from clues.

mod clue;
mod difficulty;
mod draft;
mod game;

pub use clue::{Clue, ClueRule, Explanation, Mark};
pub use difficulty::{Breach, Difficulty};
pub use draft::Draft;
pub use game::{Board, GuessError, Palpite, SECRET_LENGTHS, SecretError, draw_secrets, parse_secret};
