//! The coach's engine: it ranks guesses, and searches for the strategy with the fewest of them.
//!
//! It works on any words of one length, and knows no dictionary. From the outside in:
//!
//! | Module | Job |
//! |---|---|
//! | `solve`, `position`, `meter` | Ever wider passes, until a proof or the deadline |
//! | `search`, `bounds`, `memo` | Branch and bound within one pass |
//! | `scan`, `groups`, `demands` | A lower bound for every allowed guess |
//! | `rank` | Guesses in order of what they reveal |
//! | `table`, `vector`, `code` | Clues: stored, in vectors, and one by one |

mod bounds;
mod code;
mod demands;
mod groups;
mod memo;
mod meter;
mod position;
mod rank;
mod scan;
mod search;
mod solve;
mod strategy;
mod table;
#[cfg(test)]
mod tests;
mod vector;

pub use code::{Code, MAX_LENGTH, MIN_LENGTH, Pattern, split};
pub use demands::allowed;
pub use meter::Progress;
pub use position::Position;
pub use rank::{Ranked, bits_revealed, doubt_by_size, in_order, rank};
pub use solve::{Outcome, Pass, solve};
pub use strategy::Strategy;
