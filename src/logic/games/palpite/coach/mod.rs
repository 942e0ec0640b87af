//! The coach: it reviews a finished game of Palpite, and helps with one in progress.
//!
//! [`engine`] knows only lists of words. The rest applies it to our dictionaries, and always from
//! the clues alone: a [`situation::Situation`] holds no secret.

mod assistant;
mod contradiction;
// Whole strategies and proofs serve only the terminal.
#[cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]
pub mod engine;
mod judgement;
#[cfg(not(target_arch = "wasm32"))]
mod openers;
mod review;
mod sheet;
mod situation;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use assistant::{Suggestion, suggest};
pub use contradiction::{Contradiction, contradiction};
pub use judgement::{Grade, Luck, Skill};
#[cfg(not(target_arch = "wasm32"))]
pub use openers::{best_openers, plan_opener};
pub use review::{Turn, is_reviewable, own_game, review};
pub use sheet::{Sheet, SheetError};
pub use situation::Possible;
pub use vocabulary::{Tier, Vocabulary};
