//! A set of words, queried in place in the bytes of an `fst`.
//!
//! A key is a word in lower-case Latin-1: one byte a letter, accents kept. Accents are folded while
//! walking. A lexicon holds one spelling of each run of letters, so a search meets no word twice.
//! Opening one costs a pass over its bytes, for the checksum; a look-up costs its word's length.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::sync::OnceLock;

use fst::raw::{Fst, Node};

use super::letter::Letter;
use super::tree::{Graph, Index};
use super::word::Word;
use crate::logic::checksum::crc32c;

/// An index can take 16 times its lexicon's bytes. The whole of Portuguese is about half this size.
const LARGEST_INDEXED: usize = 4 << 20;

pub struct Lexicon {
    fst: Graph,
    /// Words of a player's own list whose accents Latin-1 lacks, in alphabetical order.
    rare_spellings: Vec<Word>,
    index: OnceLock<Index>,
}

/// The bytes are not a whole lexicon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damaged;

impl Lexicon {
    /// Verifies the checksum first, because `fst` may panic on damaged bytes.
    pub fn open(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Lexicon, Damaged> {
        let bytes = bytes.into();
        let (body, stored) = bytes.split_last_chunk().ok_or(Damaged)?;
        // `fst` stores its CRC rotated and offset, in the last four bytes.
        if crc32c(body).rotate_right(15).wrapping_add(0xa282_ead8) != u32::from_le_bytes(*stored) {
            return Err(Damaged);
        }
        let fst = Fst::new(bytes).map_err(|_| Damaged)?;
        Ok(Lexicon { fst, rare_spellings: Vec::new(), index: OnceLock::new() })
    }

    /// Builds a lexicon from distinct keys in byte order.
    pub(super) fn build<'a>(keys: impl Iterator<Item = &'a [u8]>, rare_spellings: Vec<Word>) -> Lexicon {
        let set = fst::Set::from_iter(keys).expect("the keys are sorted");
        let fst = Fst::new(set.into_fst().into_inner().into()).expect("the bytes were just built");
        Lexicon { fst, rare_spellings, index: OnceLock::new() }
    }

    #[allow(clippy::len_without_is_empty, reason = "no lexicon is empty")]
    pub fn len(&self) -> usize {
        self.fst.len()
    }

    /// The word of these letters, as the lexicon spells it.
    pub fn find(&self, letters: &[Letter]) -> Option<Word> {
        let mut key = Vec::new();
        self.extend_key(self.fst.root(), letters, &mut key).then(|| self.word(&key))?
    }

    fn extend_key(&self, node: Node, rest: &[Letter], key: &mut Vec<u8>) -> bool {
        let Some((&letter, rest)) = rest.split_first() else {
            return node.is_final();
        };
        for step in node.transitions().filter(|step| Letter::from_latin1(step.inp) == Some(letter)) {
            key.push(step.inp);
            if self.extend_key(self.fst.node(step.addr), rest, key) {
                return true;
            }
            key.pop();
        }
        false
    }

    /// Whether the lexicon holds exactly this spelling.
    pub fn has_spelling(&self, word: &Word) -> bool {
        self.fst.contains_key(word.latin1().collect::<Vec<u8>>())
    }

    /// The word of one of this lexicon's keys.
    pub fn word(&self, key: &[u8]) -> Option<Word> {
        let word = Word::from_latin1(key)?;
        Some(match self.rare_spellings.binary_search_by(|rare| rare.letters().cmp(word.letters())) {
            Ok(index) => self.rare_spellings[index].clone(),
            Err(_) => word,
        })
    }

    /// Visits every key, in byte order, which is alphabetical but for accents.
    pub fn each_key(&self, visit: &mut dyn FnMut(&[u8])) {
        self.walk(self.fst.root(), &mut Vec::new(), visit);
    }

    fn walk(&self, node: Node, key: &mut Vec<u8>, visit: &mut dyn FnMut(&[u8])) {
        if node.is_final() {
            visit(key);
        }
        for step in node.transitions() {
            key.push(step.inp);
            self.walk(self.fst.node(step.addr), key, visit);
            key.pop();
        }
    }

    /// Every word, unpacked. For short lists, such as the answers.
    pub fn words(&self) -> Vec<Word> {
        let mut words = Vec::with_capacity(self.len());
        self.each_key(&mut |key| words.extend(self.word(key)));
        words
    }

    #[inline]
    pub fn graph(&self) -> &Graph {
        &self.fst
    }

    /// The first call visits every node once. A huge list gets no index, to spare the memory.
    pub fn index(&self) -> Option<&Index> {
        (self.fst.size() <= LARGEST_INDEXED).then(|| self.index.get_or_init(|| Index::of(&self.fst)))
    }
}

/// The letters of a key, whose order is the alphabetical one.
pub fn folded(key: &[u8]) -> impl Iterator<Item = Option<Letter>> {
    key.iter().map(|&byte| Letter::from_latin1(byte))
}

/// The alphabetical order of two keys. It folds only from where they differ.
pub fn alphabetical(a: &[u8], b: &[u8]) -> Ordering {
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    folded(&a[shared..]).cmp(folded(&b[shared..]))
}

/// A lexicon of the words in a test's text.
#[cfg(test)]
pub fn lexicon(words: &str) -> Lexicon {
    super::word_list::WordList::parse(words).unwrap().into_lexicon()
}

#[cfg(test)]
mod tests {
    use super::super::word::word;
    use super::*;

    #[test]
    fn a_word_is_found_by_its_letters_and_keeps_its_accents() {
        let words = lexicon("maca, maçante, pé, Erdős");
        assert_eq!(words.find(word("MACANTE").letters()), Some(word("maçante")));
        assert_eq!(words.find(word("erdos").letters()), Some(word("erdős")));
        assert_eq!(words.find(word("mac").letters()), None);
        assert!(words.has_spelling(&word("pé")) && !words.has_spelling(&word("pe")));
    }

    #[test]
    fn damaged_bytes_are_refused() {
        let bytes = lexicon("casa, casal, mesa").fst.to_vec();
        assert_eq!(Lexicon::open(bytes.clone()).map(|words| words.len()), Ok(3));
        assert!(Lexicon::open(b"<!doctype html><title>Wi-Fi</title>".as_slice()).is_err());
        for at in 0..bytes.len() {
            assert!(Lexicon::open(bytes[..at].to_vec()).is_err());
            let mut flipped = bytes.clone();
            flipped[at] ^= 4;
            assert!(Lexicon::open(flipped).is_err());
        }
    }
}
