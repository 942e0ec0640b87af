//! Monta Palavras: the best word from a rack of tiles.

mod collection;
pub mod contest;
mod dealer;
pub mod finder;
mod game;
pub mod modes;
mod puzzle;
mod rank;
mod route;
mod saved;
mod schedule;
pub mod screens;

pub use collection::{Collection, Group};
pub use dealer::deal;
pub use game::{Ascent, Hint, Monta, Move, MoveError};
pub use modes::MODES;
pub use puzzle::Puzzle;
pub use rank::{LADDER, Rank, Rung};
pub use route::Route;
pub use schedule::MontaSchedule;
