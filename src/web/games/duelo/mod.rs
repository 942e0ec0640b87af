//! Duelo.

mod card;

pub(super) use card::CARD;
