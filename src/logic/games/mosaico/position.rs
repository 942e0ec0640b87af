//! A board and a rack, in CGP: `15/15/15/15/15/15/15/6CAsA5/15/15/15/15/15/15/15 AEIRST?`.

use std::fmt::{self, Write as _};

use super::board::Board;
use super::square::{Direction, SIZE, Square};
use super::tiles::{Piece, RackError, Tiles, visible};
use crate::logic::words::letter;

/// A full board with every later field of CGP takes under half of this.
pub const MAX_POSITION_BYTES: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    /// The mover's. It is empty if the text had only a `/` in its place.
    pub rack: Tiles,
}

/// Rows are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionError {
    TooLong,
    /// The board has this many rows.
    Rows(usize),
    RowLength {
        row: usize,
        squares: usize,
    },
    NotATile {
        row: usize,
        found: char,
    },
    NoRack,
    Rack(RackError),
}

impl Position {
    /// The other rack, and any later fields, are ignored.
    pub fn parse(text: &str) -> Result<Position, PositionError> {
        if text.len() > MAX_POSITION_BYTES {
            return Err(PositionError::TooLong);
        }
        // A spreadsheet quotes a cell that it saves.
        let text = text.trim_matches(|c| c == '"' || letter::is_space(c));
        let mut fields = text.split_whitespace();
        let rows: Vec<&str> = fields.next().unwrap_or_default().split('/').collect();
        if rows.len() != SIZE {
            return Err(PositionError::Rows(rows.len()));
        }
        let mut board = Board::default();
        for (row, text) in rows.into_iter().enumerate() {
            read_row(&mut board, row, text)?;
        }
        let racks = fields.next().ok_or(PositionError::NoRack)?;
        let rack = Tiles::parse_rack(racks.split('/').next().unwrap_or_default()).map_err(PositionError::Rack)?;
        Ok(Position { board, rack })
    }
}

fn read_row(board: &mut Board, row: usize, text: &str) -> Result<(), PositionError> {
    let (mut column, mut empty) = (0_usize, 0_usize);
    for c in visible(text) {
        if let Some(digit) = c.to_digit(10) {
            empty = empty.saturating_mul(10).saturating_add(digit as usize);
            continue;
        }
        let piece = Piece::parse(c).ok_or(PositionError::NotATile { row: row + 1, found: c })?;
        column = column.saturating_add(std::mem::take(&mut empty));
        if let Some(square) = Square::new(row, column) {
            board.set(square, Some(piece));
        }
        column = column.saturating_add(1);
    }
    match column.saturating_add(empty) {
        SIZE => Ok(()),
        squares => Err(PositionError::RowLength { row: row + 1, squares }),
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in 0..SIZE {
            let squares: [_; SIZE] =
                std::array::from_fn(|column| self.board.at(Square::on(Direction::Across, row, column)));
            for group in squares.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match group[0] {
                    Some(piece) => piece.fmt(f)?,
                    None => write!(f, "{}", group.len())?,
                }
            }
            f.write_char(if row + 1 < SIZE { '/' } else { ' ' })?;
        }
        if self.rack.is_empty() { f.write_char('/') } else { self.rack.fmt(f) }
    }
}
