//! The squares of the board, and the two directions of a word.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The squares in a row, and in a column.
pub const SIZE: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Direction {
    Across,
    Down,
}

impl Direction {
    pub const BOTH: [Direction; 2] = [Direction::Across, Direction::Down];

    pub fn other(self) -> Direction {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

/// A square, ordered as one reads. It is displayed by column and row, as in `H8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square {
    row: u8,
    column: u8,
}

impl Square {
    pub const CENTRE: Square = Square { row: 7, column: 7 };

    /// Both are counted from 0, at the top left.
    pub fn new(row: usize, column: usize) -> Option<Square> {
        (row < SIZE && column < SIZE).then(|| Square::on(Direction::Across, row, column))
    }

    pub fn all() -> impl Iterator<Item = Square> {
        (0..SIZE * SIZE).map(|index| Square::on(Direction::Across, index / SIZE, index % SIZE))
    }

    /// A line is a row or a column, and the offset runs along it.
    #[inline]
    pub(super) fn on(direction: Direction, line: usize, offset: usize) -> Square {
        debug_assert!(line < SIZE && offset < SIZE);
        match direction {
            Direction::Across => Square { row: line as u8, column: offset as u8 },
            Direction::Down => Square { row: offset as u8, column: line as u8 },
        }
    }

    #[inline]
    pub fn row(self) -> usize {
        self.row.into()
    }

    #[inline]
    pub fn column(self) -> usize {
        self.column.into()
    }

    /// The row or column that runs through it in this direction.
    #[inline]
    pub fn line(self, direction: Direction) -> usize {
        self.offset(direction.other())
    }

    /// How far it is along that line.
    #[inline]
    pub fn offset(self, direction: Direction) -> usize {
        match direction {
            Direction::Across => self.column(),
            Direction::Down => self.row(),
        }
    }

    /// The square so many steps on, or back, unless that is off the board.
    pub fn step(self, direction: Direction, steps: isize) -> Option<Square> {
        let offset = self.offset(direction).checked_add_signed(steps).filter(|&offset| offset < SIZE)?;
        Some(Square::on(direction, self.line(direction), offset))
    }

    pub(super) fn column_name(self) -> char {
        char::from(b'A' + self.column)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.column_name(), self.row + 1)
    }
}

/// The members of a set of small numbers, such as offsets or letters, from the lowest.
#[inline]
pub(super) fn members(set: impl Into<u32>) -> impl Iterator<Item = usize> {
    let mut rest = set.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(lowest)
    })
}
