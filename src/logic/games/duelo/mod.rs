//! Duelo: whose word is worth more.

mod computer;
mod duel_match;
pub mod link;
pub mod modes;
mod quick;
mod saved;

pub use computer::Level;
pub use duel_match::{CLOCKS, Match, MatchError, Opponent, RACK_SIZE, ROUNDS, Turn, deal_racks};
pub use modes::MODES;
pub use quick::{Seat, Verdict, total};
