//! Duelo: whose word is worth more.

mod computer;
mod duel_match;
mod quick;

pub use computer::Level;
pub use duel_match::{CLOCKS, MAX_NAME, Match, MatchError, Name, Opponent, RACK_SIZE, ROUNDS, Turn, deal_racks};
pub use quick::{Seat, Verdict, total};
