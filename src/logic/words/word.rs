//! A word: its letters, for the rules, and its spelling, for people.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::letter::{self, Letter};

/// The most characters that a typed rack or word may have.
pub const MAX_TYPED: usize = 1000;

/// One or more letters. Equality is by spelling; the rules compare [`Word::letters`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Word {
    /// Lower case and composed, one character a letter.
    spelling: String,
    letters: Vec<Letter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordError {
    Empty,
    NotALetter(char),
    TooLong,
}

impl Word {
    /// Reads a word as people type it: in any case, composed or not, with spaces around it.
    pub fn parse(text: &str) -> Result<Word, WordError> {
        let mut word = Word { spelling: String::new(), letters: Vec::new() };
        for c in text.trim_matches(letter::is_space).chars() {
            if let Some(folded) = Letter::fold(c) {
                if word.len() == MAX_TYPED {
                    return Err(WordError::TooLong);
                }
                word.spelling.push(letter::to_lower(c));
                word.letters.push(folded);
            } else if letter::is_accent(c) {
                let last = word.spelling.pop().ok_or(WordError::NotALetter(c))?;
                word.spelling.push(letter::compose(last, c));
            } else if !letter::is_invisible(c) {
                return Err(WordError::NotALetter(c));
            }
        }
        if word.letters.is_empty() { Err(WordError::Empty) } else { Ok(word) }
    }

    /// The word of these letters, without accents.
    pub fn from_letters(letters: &[Letter]) -> Option<Word> {
        Self::parse(&letters.iter().map(|letter| letter.lower()).collect::<String>()).ok()
    }

    /// The word of a lexicon's key.
    pub fn from_latin1(key: &[u8]) -> Option<Word> {
        Self::parse(&key.iter().copied().map(char::from).collect::<String>()).ok()
    }

    /// The spelling as a lexicon's key. An accent beyond Latin-1 is dropped.
    pub fn latin1(&self) -> impl Iterator<Item = u8> {
        let pairs = self.spelling.chars().zip(&self.letters);
        pairs.map(|(c, letter)| u8::try_from(c).unwrap_or(letter.lower() as u8))
    }

    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    #[allow(clippy::len_without_is_empty, reason = "a word is never empty")]
    pub fn len(&self) -> usize {
        self.letters.len()
    }

    /// In lower case, with accents.
    pub fn as_str(&self) -> &str {
        &self.spelling
    }

    /// Each letter as a capital, with its accent.
    pub fn capitals(&self) -> impl Iterator<Item = char> {
        self.spelling.chars().map(letter::to_upper)
    }

    /// In capitals, with accents.
    pub fn upper(&self) -> String {
        self.capitals().collect()
    }

    /// Whether the two count as one word, as SABIA and SABIÁ do.
    pub fn same_letters(&self, other: &Word) -> bool {
        self.letters == other.letters
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.spelling)
    }
}

impl From<Word> for String {
    fn from(word: Word) -> String {
        word.spelling
    }
}

impl TryFrom<String> for Word {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Word, Self::Error> {
        Word::parse(&text).map_err(|_| "not a word")
    }
}

/// A word that a test knows to be one.
#[cfg(test)]
pub fn word(text: &str) -> Word {
    Word::parse(text).unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn composed_and_decomposed_are_one_word() {
        assert_eq!(word("\u{feff} FARA\u{303}O\r\n"), word("farão"));
        assert_eq!(word("farão").len(), 5);
        assert_eq!(word("farão").upper(), "FARÃO");
        assert!(word("farão").same_letters(&word("FARAO")));
    }

    #[test]
    fn refusals_name_their_cause() {
        assert_eq!(Word::parse(" \t"), Err(WordError::Empty));
        assert_eq!(Word::parse("ab1"), Err(WordError::NotALetter('1')));
        assert_eq!(Word::parse("a b"), Err(WordError::NotALetter(' ')));
        assert_eq!(Word::parse("\u{301}a"), Err(WordError::NotALetter('\u{301}')));
        assert_eq!(Word::parse(&"a".repeat(MAX_TYPED + 1)), Err(WordError::TooLong));
        assert_eq!(word(&"a\u{301}".repeat(MAX_TYPED)).len(), MAX_TYPED);
    }
}
