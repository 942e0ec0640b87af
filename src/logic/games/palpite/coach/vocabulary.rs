//! The words that the coach knows, in one language and of one length.
//!
//! They come from a *book*: a text that `cargo xtask coach` writes, with a heading and its entries
//! on each line. `answers` and `familiar` list words, the second without those of the first. Each
//! mode's name lists its best openers, each followed by its total.

use super::engine::{Code, allowed};
use super::plan::Plan;
use crate::logic::games::palpite::{Clue, Difficulty};
use crate::logic::named::Named;
use crate::logic::words::letter::Letter;
use crate::logic::words::lexicon::{Lexicon, folded};
use crate::logic::words::roster::Roster;
use crate::logic::words::word::Word;

/// How common a word is. Each tier holds the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Answers,
    Familiar,
    All,
}

pub struct Vocabulary {
    /// The answers, then the other familiar words: the order in which the coach prefers them.
    familiar: Vec<Code>,
    answer_count: usize,
    /// The words that have accents, sorted.
    accented: Vec<(Code, Word)>,
    openers: Vec<(Difficulty, Plan)>,
    /// Every word that is fit to show, once [`Self::widen`] has supplied them.
    all: Option<Vec<Code>>,
}

impl Vocabulary {
    /// Reads a book. It must have an answer, and words of one length.
    pub fn read(book: &str) -> Option<Vocabulary> {
        let entries = |heading: &str| {
            let line = book.lines().find_map(|line| line.strip_prefix(heading)?.strip_prefix(':'));
            line.unwrap_or_default().split_ascii_whitespace()
        };
        let code = |text: &str| Code::new(text.chars().filter_map(Letter::fold));
        let (mut familiar, mut accented, mut openers) = (Vec::new(), Vec::new(), Vec::new());
        for text in entries("answers").chain(entries("familiar")) {
            familiar.push(code(text)?);
            if !text.is_ascii() {
                accented.push((code(text)?, Word::parse(text).ok()?));
            }
        }
        accented.sort_by_key(|entry| entry.0);
        for mode in Difficulty::all() {
            let mut entries = entries(mode.name());
            while let Some(text) = entries.next() {
                openers.push((mode, Plan { guess: code(text)?, total: entries.next()?.parse().ok()?, proven: false }));
            }
        }
        let (answer_count, length) = (entries("answers").count(), familiar.first()?.length());
        let mut words = familiar.iter().chain(openers.iter().map(|(_, plan)| &plan.guess));
        let valid = answer_count > 0 && words.all(|word| word.length() == length);
        valid.then_some(Vocabulary { familiar, answer_count, accented, openers, all: None })
    }

    /// Whether the clues rule out every familiar word, while the rest have not been supplied.
    pub fn falls_short(&self, clues: &[Clue]) -> bool {
        self.all.is_none() && self.fitting(Tier::Familiar, clues).is_empty()
    }

    /// Whether a word is not familiar, while the rest have not been supplied.
    pub fn may_lack(&self, word: &Word) -> bool {
        self.all.is_none() && Code::of(word).is_none_or(|code| !self.familiar.contains(&code))
    }

    /// Supplies every word of this length, and those that the coach must not name.
    pub fn widen(&mut self, all: Roster, blocked: &Lexicon) {
        let code = |key: &[u8]| Code::new(folded(key).flatten());
        let (mut words, mut unfit, length) = (Vec::new(), Vec::new(), self.length());
        blocked.each_key(&mut |key| unfit.extend(code(key)));
        let mut familiar = self.familiar.clone();
        familiar.sort_unstable();
        unfit.sort_unstable();
        all.each_key(|key| {
            let Some(code) = code(key).filter(|code| code.length() == length) else { return };
            if unfit.binary_search(&code).is_err() {
                words.push(code);
            }
            if !key.is_ascii() && familiar.binary_search(&code).is_err() {
                self.accented.extend(Word::from_latin1(key).map(|word| (code, word)));
            }
        });
        self.accented.sort_by_key(|entry| entry.0);
        words.sort_unstable();
        self.all = Some(words);
    }

    pub fn length(&self) -> usize {
        self.familiar[0].length()
    }

    pub fn words(&self, tier: Tier) -> &[Code] {
        match tier {
            Tier::Answers => &self.familiar[..self.answer_count],
            Tier::Familiar => &self.familiar,
            Tier::All => self.all.as_deref().unwrap_or_default(),
        }
    }

    /// The words of a tier that fit every clue, in alphabetical order.
    pub(super) fn fitting(&self, tier: Tier, clues: &[Clue]) -> Vec<Code> {
        let mut words = allowed(self.words(tier), clues, Difficulty::Strict);
        words.sort_unstable();
        words
    }

    /// The precomputed first moves of a mode, the best first.
    pub fn openers(&self, difficulty: Difficulty) -> impl Iterator<Item = Plan> {
        self.openers.iter().filter(move |(mode, _)| *mode == difficulty).map(|&(_, plan)| plan)
    }

    /// The word of a code, with its accents.
    pub fn spell(&self, code: Code) -> Word {
        match self.accented.binary_search_by_key(&code, |entry| entry.0) {
            Ok(index) => self.accented[index].1.clone(),
            Err(_) => Word::from_letters(&code.letters()).expect("a code has letters"),
        }
    }
}
