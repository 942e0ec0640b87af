//! A player's own word list, as people really save one. `docs/terminal.md` states the rules.

mod code;
mod entries;
mod layout;
mod report;
mod table;
#[cfg(test)]
mod tests;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use self::layout::{Entry, Layout};
pub use self::report::{Doubt, EXAMPLES, Reason, Report, Skipped};
use super::encoding::decode;
use super::lexicon::{Lexicon, alphabetical};
use super::word::Word;

pub const MAX_LIST_BYTES: usize = 64 << 20;
pub const MAX_LIST_WORDS: usize = 3_000_000;

/// The 70 words of the exercise about the best word from a rack.
pub const CLASSIC_BANK: &str = include_str!("../../../../data/words/classic.txt");

/// The words that the exercise's examples use, though its bank lacks them.
pub const EXAMPLE_BANK: &str = "batata nada meu lado";

/// Distinct words in alphabetical order, each in the first spelling that the list gave.
pub struct WordList {
    /// The words' keys, end to end: millions of separate strings would take several times the memory.
    keys: Vec<u8>,
    spans: Vec<Range<u32>>,
    /// Spellings that Latin-1 cannot hold, by the start of their key.
    rare_spellings: Vec<(u32, Word)>,
    pub report: Report,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListError {
    TooBig,
    TooManyWords,
    /// A spreadsheet, a document, an image: anything but plain text.
    NotText,
    /// JSON objects, in which nothing tells the words from the other fields.
    Records,
    NoWords,
}

impl WordList {
    /// Reads a file in any encoding. Owned bytes are freed as soon as they are decoded.
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<WordList, ListError> {
        if bytes.as_ref().len() > MAX_LIST_BYTES {
            return Err(ListError::TooBig);
        }
        let text = decode(bytes.as_ref());
        // A large file need not be in memory twice.
        drop(bytes);
        Self::parse(&text)
    }

    pub fn parse(text: &str) -> Result<WordList, ListError> {
        if text.contains('\0') {
            return Err(ListError::NotText);
        }
        let (layout, doubt) = Layout::of(text)?;
        let report = Report { skipped: Vec::new(), doubt };
        let mut list = WordList { keys: Vec::new(), spans: Vec::new(), rare_spellings: Vec::new(), report };
        layout.read(text, &mut |entry| list.take(entry))?;
        // The sort is stable, so the first spelling of each word is the one that stays.
        let order = |a: &Range<u32>, b: &Range<u32>| alphabetical(key(&list.keys, a), key(&list.keys, b));
        list.spans.sort_by(order);
        list.spans.dedup_by(|a, b| order(a, b).is_eq());
        if list.spans.is_empty() { Err(ListError::NoWords) } else { Ok(list) }
    }

    fn take(&mut self, entry: Entry) -> Result<(), ListError> {
        match entry {
            Entry::Word(text) => match Word::parse(text) {
                Ok(_) if self.spans.len() == MAX_LIST_WORDS => return Err(ListError::TooManyWords),
                Ok(word) => self.push(word),
                Err(_) => self.report.skip(Reason::NotAWord, text),
            },
            Entry::Skipped(Reason::Phrase, text) if self.spans.is_empty() => self.report.skip(Reason::Title, text),
            Entry::Skipped(reason, text) => self.report.skip(reason, text),
        }
        Ok(())
    }

    fn push(&mut self, word: Word) {
        let start = self.keys.len() as u32;
        self.keys.extend(word.latin1());
        self.spans.push(start..self.keys.len() as u32);
        if word.as_str().chars().any(|c| u8::try_from(c).is_err()) {
            self.rare_spellings.push((start, word));
        }
    }

    fn rare_spelling(&self, span: &Range<u32>) -> Option<Word> {
        let index = self.rare_spellings.binary_search_by_key(&span.start, |(start, _)| *start).ok()?;
        Some(self.rare_spellings[index].1.clone())
    }

    #[allow(clippy::len_without_is_empty, reason = "no list is empty")]
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.spans
            .iter()
            .filter_map(|span| self.rare_spelling(span).or_else(|| Word::from_latin1(key(&self.keys, span))))
    }

    pub fn into_lexicon(mut self) -> Lexicon {
        let rare_spellings = self.spans.iter().filter_map(|span| self.rare_spelling(span)).collect();
        self.spans.sort_by_key(|span| key(&self.keys, span));
        Lexicon::build(self.spans.iter().map(|span| key(&self.keys, span)), rare_spellings)
    }
}

fn key<'a>(keys: &'a [u8], span: &Range<u32>) -> &'a [u8] {
    &keys[span.start as usize..span.end as usize]
}
