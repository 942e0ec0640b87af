//! Everything that a player keeps: games, settings, and the export of both.
//!
//! Each game has a key of its own, so a move costs the same after ten years as on the first day,
//! two tabs never write over each other's games, and damage to one game touches no other.

mod brought;
mod file;
mod id;
mod keys;
mod ledger;
#[cfg(test)]
mod memory;
mod notes;
mod record;
mod stats;
mod store;
#[cfg(test)]
mod tests;
mod transfer;
mod tries;

pub use brought::MAX_BROUGHT;
pub use file::{ImportError, MAX_IMPORT_BYTES};
pub use id::{GameId, Mode};
pub use keys::EXPENDABLE_NOTES;
pub use ledger::{Game, Saves};
#[cfg(test)]
pub use memory::Memory;
pub use record::{Entry, Fields, Outcome, Record, Stage, Unreadable, items, spaced};
pub use stats::Stats;
pub use store::{Change, Storage, Store};
pub use transfer::Imported;
pub use tries::Try;
