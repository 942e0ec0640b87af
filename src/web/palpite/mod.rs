//! Palpite's screens.

mod board;
mod friend;
mod options;
mod play;
mod puzzle;
mod result;
mod summary;

pub use friend::{challenge, friend};
pub use play::play;
