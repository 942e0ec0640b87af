//! What the page and the coach's worker say to each other.

use serde::{Deserialize, Serialize};

use crate::logic::games::palpite::Difficulty;
use crate::logic::games::palpite::coach::Sheet;
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;

/// Its attachments are a book and, once [`Reply::NeedsAllWords`] has asked for them, the lexicons
/// of that length and of the blocked words.
#[derive(Clone, Serialize, Deserialize)]
pub struct Request {
    pub task: Task,
    /// The language of the sentences.
    pub language: Language,
    pub difficulty: Difficulty,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Task {
    /// Ranks every word of the book as an opener, for `bench/coach.js`, which needs it to stay first.
    Rank,
    Review {
        secret: Word,
        guesses: Vec<Word>,
    },
    Assist(Sheet),
}

/// Every reply but a `Turn` ends its request.
#[derive(Clone, Serialize, Deserialize)]
pub enum Reply {
    Turn(TurnCard),
    Closing(Closing),
    Advice(Advice),
    NeedsAllWords,
    Damaged,
    BestOpener(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct TurnCard {
    pub sentence: String,
    pub notes: Vec<String>,
    /// The possible words before and after the guess.
    pub counts: [usize; 2],
    /// The lengths of their bars, in percent.
    pub bars: [usize; 2],
    pub skill: Option<usize>,
    pub luck: Option<usize>,
}

/// The end of a review.
#[derive(Clone, Serialize, Deserialize)]
pub struct Closing {
    pub summary: String,
    /// The coach's own game.
    pub guesses: Vec<Word>,
    pub notes: Vec<String>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Advice {
    pub headline: String,
    pub remark: String,
    /// The rows that contradict each other.
    pub blamed: Vec<usize>,
    /// Each guess in capitals, and what to expect of it.
    pub guesses: Vec<(String, String)>,
    /// How sure the coach is of the first.
    pub certainty: String,
    pub words: String,
    /// Whether there are too many words to show unasked.
    pub folded: bool,
}
