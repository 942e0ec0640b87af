//! The coach's worker, and what the screens say to it.

use serde::{Deserialize, Serialize};

use super::assistant::{Advice, advise};
use super::evidence::Evidence;
use super::played::Played;
use super::review::{Figures, Turn, own_game, review};
use super::sheet::Sheet;
use super::vocabulary::Vocabulary;
use crate::logic::games::palpite::{Difficulty, Palpite};
use crate::logic::words::language::Language;
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::roster::Roster;
use crate::logic::worker::Worker;

/// Its files are a book and, once [`Reply::NeedsAllWords`] has asked for them, the roster of that
/// length and the lexicon of the blocked words.
pub struct Coach(Vocabulary);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Review(Played),
    /// Only the skill and the luck of a game, which may be anyone's.
    Figures(Played),
    /// `rows` is a [`Sheet`]'s text. `book` tells the same rows in other words apart, for the screen.
    Advice {
        rows: String,
        boards: usize,
        difficulty: Difficulty,
        book: (Language, usize),
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// A row of a review. They come in order, ahead of [`Reply::OwnGame`].
    Turn(usize, Turn),
    OwnGame(Played),
    Figures(Figures),
    Advice(Advice),
    NeedsAllWords,
    /// The game breaks the rules, or its words are not of the book's length.
    Unfit,
}

impl Worker for Coach {
    const NAME: &str = "coach";

    type Request = Request;
    type Reply = Reply;

    fn open(files: Vec<Vec<u8>>) -> Option<Coach> {
        let mut files = files.into_iter();
        let mut vocabulary = Vocabulary::read(str::from_utf8(&files.next()?).ok()?)?;
        if let (Some(all), Some(blocked)) = (files.next(), files.next()) {
            vocabulary.widen(Roster::new(&all), &Lexicon::open(blocked).ok()?);
        }
        Some(Coach(vocabulary))
    }

    fn answer(&mut self, request: Request, progress: &mut dyn FnMut(Reply)) -> Reply {
        let vocabulary = &self.0;
        match request {
            Request::Review(played) => self.with_game(&played, |game| {
                review(vocabulary, &Evidence::of(game))
                    .enumerate()
                    .for_each(|(row, turn)| progress(Reply::Turn(row, turn)));
                Reply::OwnGame(Played::of(&own_game(vocabulary, game)))
            }),
            Request::Figures(played) => self.with_game(&played, |game| {
                Reply::Figures(Figures::of(&review(vocabulary, &Evidence::of(game)).collect::<Vec<_>>()))
            }),
            Request::Advice { rows, boards, difficulty, .. } => self.advise(&Sheet::read(&rows, boards), difficulty),
        }
    }
}

impl Coach {
    fn with_game(&self, played: &Played, answer: impl FnOnce(&Palpite) -> Reply) -> Reply {
        match played.game().filter(|game| game.word_length() == self.0.length()) {
            Some(game) if game.secrets().iter().any(|secret| self.0.may_lack(secret)) => Reply::NeedsAllWords,
            Some(game) => answer(&game),
            None => Reply::Unfit,
        }
    }

    fn advise(&self, sheet: &Sheet, difficulty: Difficulty) -> Reply {
        let evidence = Evidence { boards: (0..sheet.boards()).map(|board| sheet.clues(board)).collect(), difficulty };
        if sheet.word_length().is_some_and(|length| length != self.0.length()) {
            Reply::Unfit
        } else if evidence.open().any(|(_, clues)| self.0.falls_short(clues)) {
            Reply::NeedsAllWords
        } else {
            Reply::Advice(advise(&self.0, &evidence))
        }
    }
}
