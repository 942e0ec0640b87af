//! The tiles that one move lays.

use serde::{Deserialize, Serialize};

use super::refusal::Refusal;
use super::square::{Direction, Square, members};
use super::tiles::{Face, Piece, RACK};

/// One to seven tiles in one line. Two that lay the same tiles on the same squares are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Placement {
    direction: Direction,
    line: u8,
    offsets: u16,
    /// In reading order; the unused ones have the default value.
    pieces: [Piece; RACK],
}

impl Placement {
    /// The tiles may come in any order.
    pub fn new(tiles: &[(Square, Piece)]) -> Result<Placement, Refusal> {
        let mut tiles = tiles.to_vec();
        tiles.sort();
        let &(first, _) = tiles.first().ok_or(Refusal::NoTiles)?;
        if tiles.len() > RACK {
            return Err(Refusal::TooManyTiles);
        }
        if let Some(pair) = tiles.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(Refusal::Taken(pair[0].0));
        }
        let in_line = |&direction: &Direction| tiles.iter().all(|tile| tile.0.line(direction) == first.line(direction));
        let direction = Direction::BOTH.into_iter().find(in_line).ok_or(Refusal::NotInLine)?;
        let offsets = tiles.iter().map(|(square, _)| 1 << square.offset(direction)).sum();
        let pieces = std::array::from_fn(|index| tiles.get(index).map_or_else(Piece::default, |tile| tile.1));
        Ok(Placement::along(direction, first.line(direction), offsets, pieces))
    }

    #[inline]
    pub(super) fn along(direction: Direction, line: usize, offsets: u16, pieces: [Piece; RACK]) -> Placement {
        // One tile has no direction of its own, so it is always kept as across.
        if direction == Direction::Down && offsets & (offsets - 1) == 0 {
            let row = offsets.trailing_zeros() as u8;
            return Placement { direction: Direction::Across, line: row, offsets: 1 << line, pieces };
        }
        Placement { direction, line: line as u8, offsets, pieces }
    }

    /// The direction of its line, which is across for one tile.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    pub fn first(&self) -> Square {
        Square::on(self.direction, self.line.into(), self.offsets.trailing_zeros() as usize)
    }

    #[allow(clippy::len_without_is_empty, reason = "a placement is never empty")]
    pub fn len(&self) -> usize {
        self.offsets.count_ones() as usize
    }

    /// In reading order.
    pub fn tiles(self) -> impl Iterator<Item = (Square, Piece)> {
        members(self.offsets).map(move |offset| Square::on(self.direction, self.line.into(), offset)).zip(self.pieces)
    }

    /// The tiles that it takes from the rack.
    pub fn faces(self) -> impl Iterator<Item = Face> {
        self.pieces.into_iter().take(self.len()).map(Piece::face)
    }

    /// Every square from its first tile to its last.
    pub fn extent(self) -> impl Iterator<Item = Square> {
        let offsets = self.offsets.trailing_zeros() as usize..=self.offsets.ilog2() as usize;
        offsets.map(move |offset| Square::on(self.direction, self.line.into(), offset))
    }
}
