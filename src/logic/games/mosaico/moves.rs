//! What a player can do in a turn.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::notation::Written;
use super::placement::Placement;
use super::square::Square;
use super::tiles::{Piece, Tiles};

/// Its text needs no board, and so suits a save: `8D WO.d`, `-ABC`, `-` for a pass, and `x` for resigning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Lay(Placement),
    Exchange(Tiles),
    Pass,
    Resign,
}

impl Move {
    pub fn parse(text: &str) -> Option<Move> {
        match (text, text.strip_prefix('-')) {
            ("x", _) => Some(Move::Resign),
            ("-", _) => Some(Move::Pass),
            (_, Some(tiles)) => Tiles::parse_rack(tiles).ok().filter(|tiles| !tiles.is_empty()).map(Move::Exchange),
            (_, None) => {
                let (start, word) = text.split_once(' ')?;
                Placement::new(&Written::parse(start, word).ok()?.spelt_tiles()).ok().map(Move::Lay)
            }
        }
    }

    /// What it takes from the rack.
    pub fn tiles(self) -> Tiles {
        match self {
            Move::Lay(placement) => placement.faces().collect(),
            Move::Exchange(tiles) => tiles,
            Move::Pass | Move::Resign => Tiles::default(),
        }
    }

    /// What it puts on the board.
    pub fn laid(self) -> impl Iterator<Item = (Square, Piece)> {
        let placement = if let Move::Lay(placement) = self { Some(placement) } else { None };
        placement.into_iter().flat_map(Placement::tiles)
    }

    /// The squares that it fills.
    pub fn squares(self) -> Vec<Square> {
        self.laid().map(|(square, _)| square).collect()
    }

    /// What stays on the rack.
    pub fn leave(self, rack: Tiles) -> Tiles {
        rack.less(self.tiles())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Lay(placement) => f.write_str(&Written::alone(placement).dotted()),
            Move::Exchange(tiles) => write!(f, "-{tiles}"),
            Move::Pass => f.write_str("-"),
            Move::Resign => f.write_str("x"),
        }
    }
}
