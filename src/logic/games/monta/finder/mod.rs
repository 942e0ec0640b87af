//! The word finder: the best word from typed letters, and every other word that they make.

mod laid;
mod options;
mod outcome;
mod own_list;
mod pattern;
mod screen;
mod scroll;
mod search;
#[cfg(test)]
mod tests;
mod worker;

pub use laid::Laid;
pub use options::{EXAMPLES, Example, List, MAX_DICTIONARY_BLANKS, MAX_DICTIONARY_TILES, Options, Problem};
pub use outcome::Outcome;
pub use own_list::Verdict;
pub use pattern::Anchor;
pub use screen::{Action, FinderScreen};
pub use scroll::Scroll;
pub use search::{Dictionary, Filter, Finder, Found, Listed, Order, Query, Tie, Tiles};
pub use worker::{FinderWorker, ListRead, Reply, Request};
