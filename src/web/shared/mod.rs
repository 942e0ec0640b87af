//! What the games have in common: saving, the calendar, statistics, and what follows a game.

mod after_game;
mod archive;
mod dictionary;
mod progress;
mod session;
mod stats;

pub use after_game::{AfterGame, share_heading};
pub use archive::archive;
pub use dictionary::{Checked, check, familiar_words, meaning, missing_tile, wiktionary};
pub use progress::Progress;
pub use session::{Session, Source, daily, is_fresh};
pub use stats::{safari_note, stats};

use super::text::{Text, common as t};
use crate::logic::link::LinkError;

pub fn link_problem(error: LinkError) -> Text {
    match error {
        LinkError::Damaged => t::DAMAGED_LINK,
        LinkError::Newer => t::NEWER_LINK,
    }
}
