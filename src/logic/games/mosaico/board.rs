//! The tiles on the board.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::placement::Placement;
use super::square::{Direction, SIZE, Square};
use super::tiles::Piece;

/// Any tiles on any squares: a board that a player set up need not be one that a game could reach.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    pieces: [[Option<Piece>; SIZE]; SIZE],
    /// By direction and line, the offsets that hold a tile.
    filled: [[u16; SIZE]; 2],
}

impl Board {
    #[inline]
    pub fn at(&self, square: Square) -> Option<Piece> {
        self.pieces[square.row()][square.column()]
    }

    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        self.pieces[square.row()][square.column()] = piece;
        for direction in Direction::BOTH {
            let (line, bit) =
                (&mut self.filled[direction as usize][square.line(direction)], 1 << square.offset(direction));
            *line = if piece.is_some() { *line | bit } else { *line & !bit };
        }
    }

    /// The board with a move's tiles on it. It checks nothing.
    pub fn with(&self, placement: &Placement) -> Board {
        let mut board = self.clone();
        placement.tiles().for_each(|(square, piece)| board.set(square, Some(piece)));
        board
    }

    pub fn is_empty(&self) -> bool {
        self.filled[0] == [0; SIZE]
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::all().filter_map(|square| Some((square, self.at(square)?)))
    }

    /// The unbroken run of tiles through a square; nothing if the square is empty.
    pub fn run_through(&self, square: Square, direction: Direction) -> Vec<(Square, Piece)> {
        if self.at(square).is_none() {
            return Vec::new();
        }
        let squares = self.reach(square, direction).map(|offset| Square::on(direction, square.line(direction), offset));
        squares.filter_map(|square| Some((square, self.at(square)?))).collect()
    }

    /// The offsets of a square and of the tiles that run up to it from either side.
    #[inline]
    pub(super) fn reach(&self, square: Square, direction: Direction) -> Range<usize> {
        let (filled, offset) = (u32::from(self.filled(direction, square.line(direction))), square.offset(direction));
        let before = (filled << 1 << (31 - offset)).leading_ones() as usize;
        let after = (filled >> (offset + 1)).trailing_ones() as usize;
        offset - before..offset + 1 + after
    }

    /// The offsets of a line that hold a tile. A line off the board has none.
    #[inline]
    pub(super) fn filled(&self, direction: Direction, line: usize) -> u16 {
        self.filled[direction as usize].get(line).copied().unwrap_or(0)
    }
}
