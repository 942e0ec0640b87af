//! Duelo: whose word is worth more.

mod computer;
pub mod contest;
mod dealer;
mod duel_match;
pub mod link;
pub mod modes;
mod quick;
mod route;
mod rules;
mod saved;
mod schedule;
mod scorecard;
pub mod screens;
mod seat;
#[cfg(test)]
mod testing;

pub use computer::{Knowledge, Level};
pub use dealer::deal_racks;
pub use duel_match::{CLOCKS, Match, Move, Opponent, Turn};
pub use modes::MODES;
pub use quick::total;
pub use route::{Route, Wanted};
pub use rules::{PRIZE, RACK_SIZE, ROUNDS, Rules};
pub use schedule::{Day, DueloSchedule};
pub use scorecard::{Praise, Round, Scorecard, ScoredPlay};
pub use seat::{Seat, Verdict};
