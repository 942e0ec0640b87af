//! Game records in GCG.
//!
//! Reading one replays it: each score is worked out from the board, and must be the file's. No dictionary is asked,
//! because real games hold words that ours lack.

mod fault;
mod line;
mod record;
#[cfg(test)]
mod tests;
mod write;

pub use fault::Fault;
pub use line::Event;
pub use record::{Entry, MAX_RECORD_BYTES, Record, RecordError};
pub use write::write;

use crate::logic::words::language::Language;

/// The pragmas that say which squares and which tiles a game was played with.
const LAYOUT: &str = "#board-layout";
const TILES: &str = "#tile-distribution";

fn tiles_name(language: Language) -> &'static str {
    match language {
        Language::Pt => "portuguese",
        Language::En => "english",
    }
}
