//! A saved game: a puzzle, its moves, and when they were made.

use std::cmp::Reverse;

use crate::logic::games::duelo::{Match, Seat, Verdict};
use crate::logic::games::monta::Monta;
use crate::logic::games::palpite::Palpite;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Palpite(Palpite),
    Monta(Monta),
    Duelo(Match),
}

impl Game {
    pub fn is_over(&self) -> bool {
        match self {
            Game::Palpite(game) => game.is_over(),
            Game::Monta(game) => game.is_over(),
            Game::Duelo(game) => game.is_over(),
        }
    }

    /// Whether this device's owner won.
    pub fn is_won(&self) -> bool {
        match self {
            Game::Palpite(game) => game.is_won(),
            Game::Monta(game) => game.is_won(),
            Game::Duelo(game) => game.own_seat().is_some_and(|seat| game.verdict() == Some(Verdict::Winner(seat))),
        }
    }

    pub fn move_count(&self) -> usize {
        match self {
            Game::Palpite(game) => game.guesses().len(),
            Game::Monta(game) => game.moves().len(),
            Game::Duelo(game) => game.turns(Seat::First).len() + game.turns(Seat::Second).len(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// In seconds since 1970, like `finished`.
    pub started: u64,
    /// Set if, and only if, the game is over.
    pub finished: Option<u64>,
    /// A daily puzzle that was begun on its own date, by the player's calendar.
    pub on_its_day: bool,
}

impl Record {
    /// What `earlier`, if there is one, becomes when the game reaches this state.
    pub fn after(earlier: Option<&Record>, game: Game, now: u64, on_its_day: bool) -> Record {
        Record {
            started: earlier.map_or(now, |earlier| earlier.started),
            finished: game.is_over().then(|| earlier.and_then(|earlier| earlier.finished).unwrap_or(now)),
            on_its_day: earlier.map_or(on_its_day, |earlier| earlier.on_its_day),
            game,
        }
    }

    /// Of two games of one puzzle, a finished one is kept, then the earlier finished, then the one
    /// with more moves. The rest makes the order total, so that merges agree in any order.
    pub fn outranks(&self, other: &Record) -> bool {
        let rank = |record: &Record| {
            let moves = record.game.move_count();
            (record.finished.map(Reverse), moves, record.on_its_day, Reverse(record.started), record.write())
        };
        rank(self) > rank(other)
    }
}
