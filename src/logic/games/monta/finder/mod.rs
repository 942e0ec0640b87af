//! The word finder: the best word from typed letters, and every other word that they make.

mod layout;
mod options;
mod own_list;
mod pattern;
mod screen;
mod scroll;
mod search;
#[cfg(test)]
mod tests;
mod worker;

pub use layout::Laid;
pub use options::{EXAMPLES, Example, List, MAX_DICTIONARY_BLANKS, MAX_DICTIONARY_TILES, Options, Problem};
pub use own_list::Verdict;
pub use pattern::Anchor;
pub use screen::{Action, FinderScreen, Outcome};
pub use scroll::Scroll;
pub use search::{Dictionary, Filter, Finder, Found, Listed, Order, Query, Tie, Tiles};
pub use worker::{FinderWorker, ListRead, Reply, Request};
