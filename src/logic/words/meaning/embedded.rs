//! The pieces themselves, for the programs that download nothing.

use rustc_hash::FxHashMap;

use super::{Meaning, Piece, Volume};
use crate::logic::named::Named;
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;

/// Each piece's stem, as in `pt-meanings-3`, and its text.
pub static PIECES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/meaning_pieces.rs"));

/// Every meaning of one language.
pub struct Dictionary {
    language: Language,
    /// By their names after the language.
    pieces: FxHashMap<&'static str, Piece<'static>>,
}

impl Dictionary {
    pub fn new(language: Language) -> Dictionary {
        let read = |&(stem, text): &(&'static str, &'static str)| {
            Some((stem.strip_prefix(language.name())?.strip_prefix('-')?, Piece::read(text)))
        };
        Dictionary { language, pieces: PIECES.iter().filter_map(read).collect() }
    }

    pub fn find(&self, word: &Word) -> Vec<Meaning> {
        self.pieces[Volume::Whole.piece_of(self.language, word).as_str()].find(word)
    }
}
