//! Mosaico: words crossed on a board of 15 by 15.
//!
//! A [`Game`] is a [`Puzzle`] and its [`Move`]s, and needs no dictionary to be replayed. The [`engine`] finds and
//! judges moves from a [`View`], which is what the player to move can see.

mod board;
mod board_match;
mod cursor;
pub mod engine;
mod game;
pub mod gcg;
pub mod glance;
mod layout;
pub mod link;
pub mod modes;
mod moves;
mod notation;
mod placement;
mod position;
mod puzzle;
mod refusal;
mod route;
mod rules;
mod saved;
pub mod screens;
pub mod search;
mod square;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod tiles;
mod view;
pub mod worker;

pub use board::Board;
pub use board_match::{Match, Opponent};
pub use cursor::Cursor;
pub use game::{Ending, Game, Player, Turn};
pub use layout::{Layout, LayoutName, Premium};
pub use moves::Move;
pub use notation::{NotationError, Written};
pub use placement::Placement;
pub use position::{MAX_POSITION_BYTES, Position, PositionError};
pub use puzzle::Puzzle;
pub use refusal::Refusal;
pub use route::Route;
pub use rules::{Formed, FormedWord, Rules};
pub use square::{Direction, SIZE, Square};
pub use tiles::{Face, Piece, RACK, RackError, Tiles};
pub use view::{SCORELESS_TURNS, View};
