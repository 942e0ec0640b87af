//! The ways to play Monta Palavras, and how a saved game of each stands.

use super::rank::Rank;
use super::saved::replay;
use crate::logic::saves::{Fields, Mode, Outcome, Stage};
use crate::logic::screen::Daily;
use crate::logic::words::language::Language;

pub const DAILY: Daily = Daily { mode: Mode { name: "monta", is_daily: true, version: 2, outcome }, path: "monta" };
pub const FREE: Mode = Mode { name: "monta-free", is_daily: false, ..DAILY.mode };

pub const MODES: &[Mode] = &[DAILY.mode, FREE];

/// More than a rack can hold, so that a point outweighs any collection.
const MOST_WORDS: usize = 10_000;

fn outcome(language: Language, fields: &Fields) -> Option<Outcome> {
    let game = replay(language, fields)?;
    let (stage, brief) = match game.rank() {
        Rank::Beyond => (Stage::Won, "★".into()),
        Rank::Goal => (Stage::Won, "✓".into()),
        _ if game.is_lost() => (Stage::Lost, "✕".into()),
        _ if game.is_over() => (Stage::Ended, format!("{}/{}", game.score(), game.puzzle().goal())),
        _ => (Stage::Begun, "…".into()),
    };
    let merit = game.score() as usize * MOST_WORDS + game.found().len();
    Some(Outcome { stage, merit: merit as i32, tally: game.hints_used(), brief })
}
