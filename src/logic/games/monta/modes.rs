//! The ways to play Monta Palavras, and how a saved game of each stands.

use super::saved::replay;
use crate::logic::saves::{Fields, Mode, Outcome, Stage};
use crate::logic::screen::Daily;
use crate::logic::words::language::Language;

pub const DAILY: Daily = Daily { mode: Mode { name: "monta", is_daily: true, version: 1, outcome }, path: "monta" };
pub const FREE: Mode = Mode { name: "monta-free", is_daily: false, ..DAILY.mode };

pub const MODES: &[Mode] = &[DAILY.mode, FREE];

fn outcome(language: Language, fields: &Fields) -> Option<Outcome> {
    let game = replay(language, fields)?;
    let (stage, brief) = match (game.is_over(), game.is_won()) {
        (false, _) => (Stage::Begun, "…"),
        (true, false) => (Stage::Lost, "✕"),
        (true, true) => (Stage::Won, if game.score() > game.puzzle().goal() { "★" } else { "✓" }),
    };
    Some(Outcome { stage, merit: game.score() as i32, tally: game.hints_used(), brief: brief.into() })
}
