//! Monta Palavras: the best word from a rack of tiles.

mod dealer;
mod finder;
mod game;
pub mod modes;
mod route;
mod saved;
mod schedule;

pub use dealer::{Deal, deal};
pub use finder::{
    Answer, Dictionary, Filter, Finder, Listed, MAX_DICTIONARY_BLANKS, MAX_DICTIONARY_TILES, Order, PAGE, Query, Tie,
    within_dictionary_limits,
};
pub use game::{Hint, Monta, MontaMove, Puzzle, RACK_SIZE, Rank, TryError};
pub use modes::MODES;
pub use route::Route;
pub use schedule::MontaSchedule;
