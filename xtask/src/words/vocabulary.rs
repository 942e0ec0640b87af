//! A language's accepted words, once the curated lists have had their say.

use std::collections::HashMap;

use super::curated::{Curated, List};
use super::spelling::{Key, encode};

pub struct Vocabulary {
    /// Sorted.
    pub words: Vec<Key>,
    /// Lower is more frequent.
    ranks: HashMap<Key, usize>,
    pub blocked: List,
}

impl Vocabulary {
    /// Takes a source's words, in any order, and its inflections of the blocked words.
    pub fn new(mut words: Vec<Key>, ranks: HashMap<Key, usize>, mut blocked: List, curated: &Curated) -> Self {
        words.retain(|word| !curated.removals.contains(word));
        words.extend(curated.always_accepted().cloned());
        words.sort_unstable();
        words.dedup();
        // Listing an innocent word rescues it from being taken for a blocked one's inflection.
        blocked.retain(|word| !curated.headwords.contains_key(word) && !curated.familiar.contains(word));
        blocked.extend(curated.blocked.iter().cloned());
        blocked.retain(|word| words.binary_search(word).is_ok());
        Self { words, ranks, blocked }
    }

    pub fn accepts(&self, word: &Key) -> bool {
        self.words.binary_search(word).is_ok()
    }

    /// A word that the source never ranked is rarer than any that it did.
    pub fn rank(&self, word: &Key) -> usize {
        self.ranks.get(word).copied().unwrap_or(usize::MAX)
    }

    pub fn is_ranked(&self, word: &Key) -> bool {
        self.ranks.contains_key(word)
    }

    /// Of the ways that a form might be spelled, the most frequent one that is a word, or else the first that is.
    pub fn likeliest(&self, ways: impl IntoIterator<Item = String>) -> Option<Key> {
        ways.into_iter().filter_map(|way| encode(&way)).filter(|way| self.accepts(way)).min_by_key(|way| self.rank(way))
    }

    /// These words, from the most frequent down.
    #[cfg(test)]
    pub fn of(words: &str) -> Self {
        let words: Vec<Key> = words.split(' ').filter_map(encode).collect();
        Self::new(words.clone(), words.into_iter().zip(0..).collect(), List::new(), &Curated::default())
    }
}
