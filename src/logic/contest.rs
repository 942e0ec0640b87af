//! What the family table asks of a daily game: to tell its moves briefly, to replay another's, and to judge both alike.

use super::link::Address;
use super::saves::{Fields, GameId};
use super::screen::Daily;
use super::words::word::Word;

/// What a perfect game earns.
pub const MOST_POINTS: u8 = 10;

/// A word that was played, or `None` for a move without one: a pass, or a hint.
pub type Step = Option<Word>;

pub struct Contest {
    pub daily: Daily,
    /// Stands before its line in the day's message.
    pub symbol: &'static str,
    /// The name of its schedule's file, as [`super::screen::World::file`] takes it.
    pub schedule: &'static str,
    /// The scheduled game before any move, from that file's text.
    pub deal: fn(GameId, &str) -> Option<Fields>,
    /// A dealt game, played to its end with these steps. `None` if they are illegal.
    pub replay: fn(GameId, &Fields, &[Step]) -> Option<Fields>,
    pub judge: fn(GameId, &Fields) -> Option<Performance>,
    /// How another site's shared result names the same kind of game, so that its streak can be brought here.
    pub elsewhere: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Performance {
    /// From 1, for taking part, to [`MOST_POINTS`].
    pub points: u8,
    /// A few characters that spoil nothing.
    pub brief: String,
    /// Nothing more can be played, so another's moves give nothing away.
    pub is_over: bool,
    /// The moves that the result depends on.
    pub rows: Vec<Row>,
    /// A part of the page, and the address at which it draws its opinion of this game.
    pub opinion: Option<(&'static str, Address)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub step: Step,
    pub shown: Shown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shown {
    /// Each board's, which is empty once that board is solved.
    Clues(Vec<Vec<Shade>>),
    Points(u32),
    Hint,
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Absent,
    Elsewhere,
    Placed,
}

impl PartialEq for Contest {
    fn eq(&self, other: &Contest) -> bool {
        self.daily == other.daily
    }
}

impl Performance {
    pub fn steps(&self) -> Vec<Step> {
        self.rows.iter().map(|row| row.step.clone()).collect()
    }
}
