//! The stable library: one entry point for each game, over text. The crate's root exports it.

use std::fmt;
use std::num::NonZeroUsize;

use crate::lines;
use crate::list_warnings::list_warnings;
use crate::logic::games::duelo::{self, Verdict};
use crate::logic::games::palpite::{self, Clue};
use crate::logic::rack::{self, Play, Rack};
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::scoring::{self, Scoring};
use crate::logic::words::tile::{Tile, TooLong};
use crate::logic::words::word::{MAX_TYPED, Word, WordError};
use crate::logic::words::word_list::{self, ListError};

/// A table of letter values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Values {
    /// The values of Monta Palavras, in which Q and Z are worth 13.
    Monta,
    /// The values of English tiles.
    En,
    /// The values of Portuguese tiles.
    Pt,
}

impl Values {
    // The logic has enums of its own, so that the traits which it derives are not promised.
    fn in_logic(self) -> scoring::Values {
        match self {
            Values::Monta => scoring::Values::Classic,
            Values::En => scoring::Values::En,
            Values::Pt => scoring::Values::Pt,
        }
    }
}

/// How repeated letters are marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClueRule {
    /// A misplaced letter is marked whenever the secret holds it.
    Simple,
    /// It is marked only while the secret has an unmatched copy: placed letters first, then left to right.
    Counted,
}

impl ClueRule {
    fn in_logic(self) -> palpite::ClueRule {
        match self {
            ClueRule::Simple => palpite::ClueRule::Simple,
            ClueRule::Counted => palpite::ClueRule::Counted,
        }
    }
}

/// Why input was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A rack or a word has more than 1,000 characters.
    #[error("more than {MAX_TYPED} characters")]
    TooLong,
    /// A word has no letters.
    #[error("the word is empty")]
    Empty,
    /// A word holds this character.
    #[error("{0:?} is not a letter")]
    NotALetter(char),
    /// A guess and its secret differ in length.
    #[error("the guess and the secret differ in length")]
    WrongLength,
    /// A word list has more than 64 MB or 3 million words.
    #[error("the list has more than 64 MB or 3 million words")]
    ListTooBig,
    /// A word list is not plain text.
    #[error("the list is not plain text")]
    NotText,
    /// A word list holds no words, or is of JSON objects, in which nothing tells the words from the other fields.
    #[error("the list holds no words")]
    NoWords,
}

/// A solver for Monta Palavras: a word list, and the options under which it is searched.
/// Make one and keep it: its first search indexes the list. Threads can share it.
///
/// ```
/// use pecinhas::Solver;
///
/// let best = Solver::classic().solve("yoqueiji")?;
/// assert_eq!((best.word(), best.score()), (Some("queijo"), 25));
/// assert_eq!(best.to_string(), "QUEIJO, palavra de 25 pontos\nSobraram: I, Y");
///
/// let solver = Solver::from_list("dado, lado")?.blanks(true).bonus(3);
/// assert_eq!(solver.solve("?ado")?.score(), 6);
/// # Ok::<(), pecinhas::Error>(())
/// ```
pub struct Solver {
    words: Lexicon,
    scoring: Scoring,
    blanks: bool,
    warnings: Vec<String>,
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Solver").field("words", &self.words.len()).finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver over the classic bank of 70 words.
    pub fn classic() -> Solver {
        Self::from_list(word_list::CLASSIC_BANK).expect("the classic bank is a word list")
    }

    /// A solver over the contents of a word list file. [`Solver::warnings`] tells what was left out.
    ///
    /// It may be UTF-8, UTF-16 with a byte-order mark, or Windows-1252. It may hold plain words, words
    /// with definitions, a table, a Hunspell dictionary, or arrays of strings in JSON or source code.
    pub fn from_list(contents: impl AsRef<[u8]>) -> Result<Solver, Error> {
        let list = word_list::WordList::read(contents).map_err(|error| match error {
            ListError::TooBig | ListError::TooManyWords => Error::ListTooBig,
            ListError::NotText => Error::NotText,
            ListError::Records | ListError::NoWords => Error::NoWords,
        })?;
        let (warnings, scoring) = (list_warnings(&list.report), Scoring::plain(scoring::Values::Classic));
        Ok(Solver { words: list.into_lexicon(), scoring, blanks: false, warnings })
    }

    /// What was left out of the list and why, as sentences for a person. Their wording may change.
    ///
    /// ```
    /// let solver = pecinhas::Solver::from_list("gato\npão de queijo\nmesa")?;
    /// assert_eq!(solver.solve("queijo")?.word(), None);
    /// assert!(solver.warnings()[0].contains("pão de queijo"));
    /// # Ok::<(), pecinhas::Error>(())
    /// ```
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Scores with another table than [`Values::Monta`].
    #[must_use]
    pub fn values(self, values: Values) -> Solver {
        Solver { scoring: Scoring { values: values.in_logic(), ..self.scoring }, ..self }
    }

    /// Doubles the letter at this position, counted from 1. At 0, the default, there is no bonus.
    #[must_use]
    pub fn bonus(self, position: usize) -> Solver {
        Solver { scoring: Scoring { bonus: NonZeroUsize::new(position), ..self.scoring }, ..self }
    }

    /// Lets `?` stand for any letter, and score 0.
    #[must_use]
    pub fn blanks(self, blanks: bool) -> Solver {
        Solver { blanks, ..self }
    }

    /// The highest score wins, then the shorter word, then the first in alphabetical order.
    pub fn solve(&self, rack: &str) -> Result<Solution, Error> {
        let rack = Rack::parse(rack, self.blanks).map_err(|TooLong| Error::TooLong)?;
        let best = rack::best_play(&self.words, &rack, self.scoring);
        Ok(Solution { leftovers: rack.leftovers(best.as_ref()), best })
    }
}

/// The best word of a rack. It is displayed as the result lines of the rules.
#[derive(Clone, Debug)]
pub struct Solution {
    best: Option<Play>,
    leftovers: Vec<Tile>,
}

impl Solution {
    /// In lower case, with accents. `None` if no word can be played.
    pub fn word(&self) -> Option<&str> {
        self.best.as_ref().map(|play| play.word.as_str())
    }

    /// The word's score, or 0 without one.
    pub fn score(&self) -> u32 {
        self.best.as_ref().map_or(0, Play::score)
    }

    /// The unused tiles: capitals from A to Z, then the others in typed order.
    pub fn leftovers(&self) -> Vec<String> {
        self.leftovers.iter().map(Tile::face).collect()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&lines::monta(self.best.as_ref(), &self.leftovers))
    }
}

/// A quick duel of Duelo. It is displayed as its verdict.
///
/// ```
/// use pecinhas::{Duel, Values};
///
/// let duel = Duel::new("COMPUTER", "science", Values::En)?;
/// assert_eq!(duel.scores(), [14, 11]);
/// assert_eq!(duel.to_string(), "Player 1 wins!");
/// # Ok::<(), pecinhas::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Duel {
    scores: [u32; 2],
}

impl Duel {
    /// Scores two words. Characters that are no letters score 0.
    pub fn new(first: &str, second: &str, values: Values) -> Result<Duel, Error> {
        let score = |text| {
            Tile::split(text, false)
                .map(|tiles| duelo::total(&tiles, values.in_logic()))
                .map_err(|TooLong| Error::TooLong)
        };
        Ok(Duel { scores: [score(first)?, score(second)?] })
    }

    /// The first player's score, then the second's.
    pub fn scores(&self) -> [u32; 2] {
        self.scores
    }
}

impl fmt::Display for Duel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&lines::duelo(Verdict::of(self.scores)))
    }
}

/// The clue of a guess in Palpite: a capital for a letter in its place, lower case for one that is
/// elsewhere, and `_` for one that is absent.
///
/// ```
/// use pecinhas::{ClueRule, clue};
///
/// assert_eq!(clue("remar", "falar", ClueRule::Simple)?, "_a_AR");
/// assert_eq!(clue("remar", "falar", ClueRule::Counted)?, "___AR");
/// # Ok::<(), pecinhas::Error>(())
/// ```
pub fn clue(secret: &str, guess: &str, rule: ClueRule) -> Result<String, Error> {
    let parse = |text| {
        Word::parse(text).map_err(|error| match error {
            WordError::Empty => Error::Empty,
            WordError::NotALetter(c) => Error::NotALetter(c),
            WordError::TooLong => Error::TooLong,
        })
    };
    let (secret, guess) = (parse(secret)?, parse(guess)?);
    if secret.len() != guess.len() {
        return Err(Error::WrongLength);
    }
    Ok(Clue::new(secret.letters(), guess.letters(), rule.in_logic()).to_string())
}
