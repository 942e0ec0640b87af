//! Checking a word made from a rack.

use std::rc::Rc;

use super::shelf::Waiting;
use super::world::World;
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::word::Word;

/// Why what was typed or laid is no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooShort,
    NotAWord(Word),
    NoSuchTile(Letter),
    /// The rack has the letter, but no more of it.
    NoMoreTiles(Letter),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Checked {
    /// As the dictionary spells it.
    Known(Word),
    Refused(Refusal),
    /// It is not familiar, and the other words have not arrived.
    NotYet(Word, Waiting),
}

impl World<'_> {
    /// The words that a rack game starts with. Once they are here, the rest of the dictionary follows.
    pub fn familiar_words(&mut self, language: Language) -> Result<Rc<Lexicon>, Waiting> {
        let familiar = self.lexicon(language, "familiar")?;
        if !self.saves_data {
            self.prefetch(language, "short");
        }
        Ok(familiar)
    }

    /// Checks a word of up to nine letters.
    pub fn check(&mut self, language: Language, word: Option<Word>) -> Checked {
        let Some(word) = word.filter(|word| word.len() > 1) else { return Checked::Refused(Refusal::TooShort) };
        if let Ok(Some(found)) = self.lexicon(language, "familiar").map(|familiar| familiar.find(word.letters())) {
            return Checked::Known(found);
        }
        match self.lexicon(language, "short").map(|all| all.find(word.letters())) {
            Ok(Some(found)) => Checked::Known(found),
            Ok(None) => Checked::Refused(Refusal::NotAWord(word)),
            Err(waiting) => Checked::NotYet(word, waiting),
        }
    }
}
