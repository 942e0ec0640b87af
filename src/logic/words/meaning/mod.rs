//! What words mean. `build.rs` cuts the headwords into pieces, which `docs/words.md` describes.

#[cfg(not(target_arch = "wasm32"))]
pub mod embedded;
mod piece;

use strum::{IntoStaticStr, VariantArray};

use super::language::Language;
use super::word::Word;
use crate::logic::named::Named;

pub use piece::Piece;

/// One way to read a run of letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meaning {
    /// The letters as this headword spells them: SÁBIA for SÁBIO, but SABIA for SABER.
    pub form: Word,
    pub headword: Word,
    pub relation: Relation,
    /// One to three short lines, none of which uses the headword.
    pub senses: Vec<String>,
}

/// What a form is to its headword.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Relation {
    Itself,
    Plural,
    Feminine,
    FemininePlural,
    VerbForm,
    Comparative,
    Superlative,
    Diminutive,
    /// Another way to write it, as COLOUR is of COLOR.
    Spelling,
}

impl Relation {
    pub fn from_code(code: char) -> Option<Relation> {
        Self::VARIANTS.iter().copied().find(|relation| relation.code() == code)
    }

    /// Its letter in a pattern of forms.
    pub fn code(self) -> char {
        match self {
            Self::Itself => 'i',
            Self::Plural => 'p',
            Self::Feminine => 'f',
            Self::FemininePlural => 'g',
            Self::VerbForm => 'v',
            Self::Comparative => 'c',
            Self::Superlative => 's',
            Self::Diminutive => 'd',
            Self::Spelling => 'o',
        }
    }
}

/// A set of pieces that divide the alphabet between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
pub enum Volume {
    #[strum(serialize = "meanings")]
    Whole,
    /// Only the answers, which are few enough to keep for offline play.
    #[strum(serialize = "answer-meanings")]
    Answers,
}

include!(concat!(env!("OUT_DIR"), "/meaning_starts.rs"));

impl Volume {
    /// The name, after its language, of the piece that has a word if any does.
    pub fn piece_of(self, language: Language, word: &Word) -> String {
        let letters: String = word.letters().iter().map(|letter| letter.lower()).collect();
        self.piece(self.starts(language).iter().filter(|&&start| *start <= *letters).count())
    }

    pub fn pieces(self, language: Language) -> impl Iterator<Item = String> {
        (1..=self.starts(language).len()).map(move |number| self.piece(number))
    }

    fn piece(self, number: usize) -> String {
        format!("{}-{number}", self.name())
    }

    /// The letters at which each piece starts.
    fn starts(self, language: Language) -> &'static [&'static str] {
        match (language, self) {
            (Language::Pt, Self::Whole) => PT_MEANINGS,
            (Language::Pt, Self::Answers) => PT_ANSWER_MEANINGS,
            (Language::En, Self::Whole) => EN_MEANINGS,
            (Language::En, Self::Answers) => EN_ANSWER_MEANINGS,
        }
    }
}
