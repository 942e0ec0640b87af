//! The coach: it reviews a finished game of Palpite, and helps with one in progress.
//!
//! [`engine`] knows only lists of words. The rest applies it to our dictionaries, and always from
//! the clues alone: a [`situation::Situation`] holds no secret.

mod assistant;
mod contradiction;
pub mod engine;
mod judgement;
mod review;
mod situation;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use assistant::{Suggestion, suggest};
pub use contradiction::{Contradiction, contradiction};
pub use judgement::{Grade, Luck, Skill};
pub use review::{Turn, is_reviewable, own_game, review};
pub use situation::{Plan, Possible, best_openers, plan_opener};
pub use vocabulary::{Tier, Vocabulary};
