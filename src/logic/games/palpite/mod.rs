//! Palpite: guess the secret word from clues.

pub mod challenge;
mod clue;
pub mod coach;
pub mod contest;
mod difficulty;
mod draft;
mod game;
pub mod modes;
mod route;
mod saved;
mod schedule;
pub mod screens;
pub mod squares;

pub use clue::{Clue, ClueRule, Explanation, Mark};
pub use difficulty::{Breach, Difficulty};
pub use draft::Draft;
pub use game::{Board, GuessError, Palpite, SECRET_LENGTHS, SecretError, draw_secrets, knowledge, parse_secret};
pub use modes::MODES;
pub use route::Route;
pub use schedule::PalpiteSchedule;
