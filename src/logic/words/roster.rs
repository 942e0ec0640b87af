//! Words of one length, in half the download of a [lexicon](super::lexicon).
//!
//! The keys are a lexicon's, in byte order, one a line. A line holds only the end that differs from
//! the key before it: `casal`, `r`, `os` are CASAL, CASAR and CASOS. A look-up reads the whole list,
//! which suits a guess, and not a search.

use super::letter::Letter;
use super::lexicon::folded;
use super::word::Word;

#[derive(Clone, Copy)]
pub struct Roster<'a>(&'a [u8]);

impl<'a> Roster<'a> {
    pub fn new(bytes: &'a [u8]) -> Roster<'a> {
        Roster(bytes)
    }

    /// The bytes of a roster, from distinct keys of one length, in byte order.
    #[cfg(any(test, feature = "internals"))]
    pub fn write<'k>(keys: impl IntoIterator<Item = &'k [u8]>) -> Vec<u8> {
        let (mut bytes, mut previous) = (Vec::new(), &[][..]);
        for key in keys {
            let shared = key.iter().zip(previous).take_while(|(a, b)| a == b).count();
            bytes.extend(&key[shared..]);
            bytes.push(b'\n');
            previous = key;
        }
        bytes
    }

    pub fn each_key(self, mut visit: impl FnMut(&[u8])) {
        let mut key = Vec::new();
        for end in self.0.split(|&byte| byte == b'\n').filter(|end| !end.is_empty()) {
            key.truncate(key.len().saturating_sub(end.len()));
            key.extend_from_slice(end);
            visit(&key);
        }
    }

    /// The word of these letters, as the roster spells it.
    pub fn find(self, letters: &[Letter]) -> Option<Word> {
        let mut found = None;
        self.each_key(|key| {
            if folded(key).eq(letters.iter().copied().map(Some)) {
                found = Word::from_latin1(key);
            }
        });
        found
    }
}

/// The bytes of a roster of the words in a test's text.
#[cfg(test)]
pub fn roster(words: &str) -> Vec<u8> {
    let mut keys = Vec::new();
    super::lexicon::lexicon(words).each_key(&mut |key| keys.push(key.to_vec()));
    Roster::write(keys.iter().map(Vec::as_slice))
}

#[cfg(test)]
mod tests {
    use super::super::lexicon::lexicon;
    use super::super::word::word;
    use super::*;
    use crate::logic::random::Random;
    use crate::logic::testing::random_word;

    #[test]
    fn a_line_holds_the_end_that_differs() {
        assert_eq!(roster("casal, casar, casos, maçãs"), b"casal\nr\nos\nma\xe7\xe3s\n");
    }

    #[test]
    fn it_finds_what_a_lexicon_finds() {
        let mut random = Random::new(1);
        for length in 2..=6 {
            let words: String = (0..60).map(|_| random_word(&mut random, "aábcç", length) + ",").collect();
            let (bytes, twin) = (roster(&words), lexicon(&words));
            for _ in 0..200 {
                let length = length - 1 + random.below(3);
                let typed = word(&random_word(&mut random, "abcd", length));
                assert_eq!(Roster::new(&bytes).find(typed.letters()), twin.find(typed.letters()), "{typed}");
            }
        }
    }
}
