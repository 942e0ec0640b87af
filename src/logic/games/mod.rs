//! The games. Each owns its folder, and names no other.

pub mod duelo;
pub mod monta;
pub mod mosaico;
pub mod palpite;

use crate::logic::saves::Mode;

/// Every mode of every game, for exporting and importing.
pub fn modes() -> Vec<Mode> {
    [palpite::MODES, monta::MODES, duelo::MODES].concat()
}
