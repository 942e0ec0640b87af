//! The quick duel: two typed words, and no dictionary.

use crate::logic::words::scoring::Values;
use crate::logic::words::tile::Tile;

/// The sum of the letters. Other characters score 0.
pub fn total(tiles: &[Tile], values: Values) -> u32 {
    tiles.iter().map(|tile| values.of_tile(tile)).sum()
}
