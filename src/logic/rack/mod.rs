//! A rack of tiles, the hand that arranges them, and the search for its words.
//!
//! **How the search goes.** The word list is a tree of letters. The search walks down it from the
//! first letter, and follows a branch only if the rack still has a tile for it: a real tile if one
//! is left, or else a blank. Coming back up, it returns the tile. So it meets every playable word
//! once, and never looks at a word whose beginning cannot be played.
//!
//! **When points are counted.** As each tile is laid, so the score is ready at the end of a word.
//! A real tile adds its value, and a blank adds nothing. At the bonus position the letter's value is
//! added once more if the rack has a real tile of it at all, since that tile can be moved there.
//!
//! **Who wins.** The highest score, then the shorter word, then the first in alphabetical order.
//! When only the best word is wanted, a branch is dropped as soon as the tiles that its words could
//! still use cannot catch up with the best so far.

mod hand;
mod search;
mod tiles;

pub use hand::{Hand, Spot};
pub use search::{Scored, best_play, best_word, each_word, each_word_indexed, ranking, top_words};
pub use tiles::{LaidTile, MissingTile, Play, Rack};
