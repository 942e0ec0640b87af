//! Addresses, and the tokens in which games travel. A link carries the puzzle and the moves, never a
//! score or a seed. `docs/saves.md` gives the layout.

mod address;
mod bits;
pub mod token;

pub use address::{Address, Page};
pub use bits::Bits;
pub use token::LinkError;
