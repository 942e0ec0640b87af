//! Monta Palavras.

mod card;
mod finder;

pub(super) use card::CARD;
pub use finder::FINDER;
