//! The ways to play Mosaico, and how a saved match of each stands.

use super::glance::{BY_LINK_NAME, HERE_NAME, VERSION};
use super::saved::replay;
use crate::logic::saves::{Fields, Mode, Outcome, Stage};
use crate::logic::words::language::Language;

/// Against the computer, or someone at the same device.
pub const HERE: Mode = Mode { name: HERE_NAME, is_daily: false, version: VERSION, outcome };
pub const BY_LINK: Mode = Mode { name: BY_LINK_NAME, ..HERE };

pub const MODES: &[Mode] = &[HERE, BY_LINK];

/// Of two tries at one game, the longer counts.
fn outcome(language: Language, fields: &Fields) -> Option<Outcome> {
    let played = replay(language, fields)?;
    let (stage, brief) = match played.game.winner().zip(played.owner()) {
        _ if !played.is_over() => (Stage::Begun, "…"),
        Some((winner, owner)) if winner == owner => (Stage::Won, "✓"),
        Some(_) => (Stage::Lost, "✕"),
        None => (Stage::Ended, "="),
    };
    Some(Outcome { stage, merit: played.game.turns().len() as i32, tally: 0, brief: brief.into() })
}
