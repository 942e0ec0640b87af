//! Monta Palavras.

mod card;

pub(super) use card::CARD;
