//! The ways to play Duelo, and how a saved match of each stands.

use super::saved::replay;
use super::{ROUNDS, Seat, Verdict};
use crate::logic::saves::{Fields, Mode, Outcome, Stage};
use crate::logic::words::language::Language;

pub const MATCH: Mode = Mode { name: "duelo", is_daily: false, version: 1, outcome };

pub const MODES: &[Mode] = &[MATCH];

fn outcome(language: Language, fields: &Fields) -> Option<Outcome> {
    let game = replay(language, fields)?;
    let (stage, brief) = match (game.verdict(), game.own_seat()) {
        (None, _) => (Stage::Begun, "…"),
        (Some(Verdict::Winner(winner)), Some(own)) if winner == own => (Stage::Won, "✓"),
        (Some(Verdict::Winner(_)), Some(_)) => (Stage::Lost, "✕"),
        (Some(_), _) => (Stage::Ended, "="),
    };
    let merit = game.total(game.own_seat().unwrap_or(Seat::First), ROUNDS) as i32;
    Some(Outcome { stage, merit, tally: 0, brief: brief.into() })
}
