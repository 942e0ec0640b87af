//! Why a move cannot be made.

use super::square::Square;
use super::tiles::Face;
use crate::logic::words::word::Word;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    /// Nothing was laid, or picked for an exchange.
    NoTiles,
    /// More tiles than a rack holds.
    TooManyTiles,
    NotInLine,
    /// The square already has a tile.
    Taken(Square),
    /// The first empty square between the tiles.
    Gap(Square),
    /// The first move doesn't cover the centre.
    OffCentre,
    /// The first move has one tile, which makes no word.
    LoneTile,
    /// The move touches no tile of the board.
    Apart,
    /// The rack has no such tile, or too few.
    MissingTile(Face),
    /// Each word that the dictionary lacks, once.
    NotWords(Vec<Word>),
    /// An exchange needs seven tiles in the bag, which has only these.
    BagTooLow(usize),
}
