//! The games. Each owns its folder, and names no other.

pub mod duelo;
pub mod monta;
pub mod mosaico;
pub mod palpite;

use super::card::Card;

/// In the order of the home page.
pub(super) const CARDS: &[&Card] = &[&palpite::CARD, &monta::CARD, &duelo::CARD, &mosaico::CARD];
