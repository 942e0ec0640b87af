//! The coach: it reviews a finished game of Palpite, and helps with one in progress.
//!
//! [`engine`] knows only lists of words. The rest applies it to our dictionaries, and always from
//! the clues alone: [`Evidence`] holds no secret. The [`screens`] leave all searching to [`Coach`],
//! which is a worker.

mod advisor;
mod assistant;
mod contradiction;
// Whole strategies and proofs serve only the terminal.
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
pub mod engine;
mod evidence;
mod luck;
#[cfg(not(target_arch = "wasm32"))]
mod openers;
mod plan;
mod played;
mod possible;
mod reason;
#[cfg(test)]
mod recount_tests;
mod review;
pub mod screens;
mod sheet;
mod situation;
mod skill;
mod spread;
#[cfg(test)]
mod tests;
mod vocabulary;
mod worker;

pub use assistant::{Advice, Suggestion};
pub use contradiction::Contradiction;
pub use engine::{MAX_LENGTH, MIN_LENGTH};
pub use evidence::Evidence;
#[cfg(not(target_arch = "wasm32"))]
pub use openers::{best_openers, plan_opener};
pub use played::{Played, is_reviewable};
pub use possible::Listing;
pub use reason::Reason;
pub use review::{Change, Figures, Narrowing, Turn, Verdict, own_game, review};
pub use sheet::{Sheet, SheetError};
pub use skill::Grade;
pub use vocabulary::{Tier, Vocabulary};
pub use worker::{Coach, Reply, Request};
