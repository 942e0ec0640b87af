//! Palpite.

mod card;

pub(super) use card::CARD;
