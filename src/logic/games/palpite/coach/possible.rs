//! The words that a board's secret can still be.

use serde::{Deserialize, Serialize};

use super::engine::{Code, allowed};
use super::vocabulary::{Tier, Vocabulary};
use crate::logic::games::palpite::{Clue, Difficulty};
use crate::logic::words::word::Word;

/// With more possible words than this, the likely ones stand for them all in a search…
const MOST_SEARCHED_WHOLE: usize = 100;
/// …unless they are too few to be a fair sample.
const SMALLEST_SAMPLE: usize = 25;

/// Every familiar word that fits the clues or, if none does, every word.
pub(super) struct Possible<'a> {
    pub board: usize,
    pub clues: &'a [Clue],
    /// In alphabetical order. Empty if no word at all fits.
    pub words: Vec<Code>,
    /// Those among our answers, which leave out plurals and conjugations as other games' do.
    pub likely: Vec<Code>,
    pub are_rare: bool,
}

/// Possible words, for showing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    /// How many there are, which may be more than are named.
    pub count: usize,
    /// No familiar word fits, so these come from the whole dictionary.
    pub are_rare: bool,
    pub likely: Vec<Word>,
    pub others: Vec<Word>,
}

impl Listing {
    /// The likelier first.
    pub fn named(&self) -> impl Iterator<Item = &Word> {
        self.likely.iter().chain(&self.others)
    }

    pub fn unnamed(&self) -> usize {
        self.count - self.likely.len() - self.others.len()
    }
}

impl<'a> Possible<'a> {
    pub fn new(vocabulary: &Vocabulary, board: usize, clues: &'a [Clue]) -> Self {
        let [likely, familiar] = [Tier::Answers, Tier::Familiar].map(|tier| vocabulary.fitting(tier, clues));
        let are_rare = familiar.is_empty();
        let words = if are_rare { vocabulary.fitting(Tier::All, clues) } else { familiar };
        Possible { board, clues, words, likely, are_rare }
    }

    pub fn has(&self, word: Code) -> bool {
        self.words.binary_search(&word).is_ok()
    }

    /// Whether a word might be the secret for all that a player knows, though the coach didn't count it.
    pub fn overlooks(&self, word: Code) -> bool {
        !self.has(word) && fits(word, self.clues)
    }

    pub fn is_sampled(&self) -> bool {
        self.words.len() > MOST_SEARCHED_WHOLE && self.likely.len() >= SMALLEST_SAMPLE
    }

    /// The secrets that a search plans for.
    pub fn searched(&self) -> &[Code] {
        if self.is_sampled() { &self.likely } else { &self.words }
    }

    /// Names the likeliest, up to `most`.
    pub fn listing(&self, vocabulary: &Vocabulary, most: usize) -> Listing {
        let spell = |&code: &Code| vocabulary.spell(code);
        let likely: Vec<Word> = self.likely.iter().take(most).map(spell).collect();
        let others = self.words.iter().filter(|word| self.likely.binary_search(word).is_err());
        let others = others.take(most - likely.len()).map(spell).collect();
        Listing { count: self.words.len(), are_rare: self.are_rare, likely, others }
    }
}

pub(super) fn fits(word: Code, clues: &[Clue]) -> bool {
    !allowed(&[word], clues, Difficulty::Strict).is_empty()
}
