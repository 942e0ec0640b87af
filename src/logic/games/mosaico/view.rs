//! What the player to move can see. The engine is given nothing else, so it cannot cheat.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::position::Position;
use super::tiles::{Face, RACK, Tiles};
use crate::logic::words::language::Language;

/// The game ends after this many turns in a row without a point.
pub const SCORELESS_TURNS: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct View {
    pub board: Board,
    pub rack: Tiles,
    /// The bag and the other rack, together.
    pub unseen: Tiles,
    /// The turns in a row that have scored nothing.
    pub scoreless: u8,
}

impl View {
    /// A position of a game played elsewhere, taken to be with the language's bag.
    pub fn of(position: Position, language: Language) -> View {
        let seen = position.board.tiles().map(|(_, piece)| piece.face()).chain(position.rack.iter());
        let unseen = Tiles::from_iter(Face::bag(language)).less(seen.collect());
        View { board: position.board, rack: position.rack, unseen, scoreless: 0 }
    }

    pub fn in_bag(&self) -> usize {
        self.unseen.len().saturating_sub(RACK)
    }

    pub fn can_exchange(&self) -> bool {
        self.in_bag() >= RACK
    }
}

/// The count of scoreless turns after one that scored so much.
pub(super) fn scoreless_after(scoreless: u8, score: u32) -> u8 {
    if score == 0 { scoreless.saturating_add(1) } else { 0 }
}
