//! The ways to play Duelo, and how a saved match of each stands.

use super::saved::replay;
use super::{Rules, Seat, Verdict};
use crate::logic::saves::{Fields, Mode, Outcome, Stage};
use crate::logic::screen::Daily;
use crate::logic::words::language::Language;

pub const MATCH: Mode = Mode { name: "duelo", is_daily: false, version: Rules::LATEST.version(), outcome };
pub const DAILY: Daily = Daily { mode: Mode { name: "duelo-daily", is_daily: true, ..MATCH }, path: "duelo/hoje" };

pub const MODES: &[Mode] = &[DAILY.mode, MATCH];

/// The statistics chart the rounds won.
fn outcome(language: Language, fields: &Fields) -> Option<Outcome> {
    let game = replay(language, fields)?;
    let (stage, brief) = match (game.verdict(), game.own_seat()) {
        (None, _) => (Stage::Begun, "…"),
        (Some(Verdict::Winner(winner)), Some(own)) if winner == own => (Stage::Won, "✓"),
        (Some(Verdict::Winner(_)), Some(_)) => (Stage::Lost, "✕"),
        (Some(_), _) => (Stage::Ended, "="),
    };
    let own = game.own_seat().unwrap_or(Seat::First);
    Some(Outcome { stage, merit: game.totals()[own.index()] as i32, tally: game.rounds_won(own), brief: brief.into() })
}
