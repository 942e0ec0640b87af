//! The ways to play Palpite, and how a saved game of each stands.

use super::game::Palpite;
use crate::logic::saves::{Fields, Mode, Outcome, Stage, items};
use crate::logic::screen::Daily;
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;

pub const SINGLE: Daily = Daily { mode: mode("palpite", true), path: "palpite" };
pub const DOUBLE: Daily = Daily { mode: mode("palpite-2", true), path: "palpite/dupla" };
pub const QUAD: Daily = Daily { mode: mode("palpite-4", true), path: "palpite/quadra" };
pub const FREE_SINGLE: Mode = mode("palpite-free", false);
pub const FREE_DOUBLE: Mode = mode("palpite-free-2", false);
pub const FREE_QUAD: Mode = mode("palpite-free-4", false);
pub const FRIEND: Mode = mode("palpite-friend", false);

pub const DAILIES: &[Daily] = &[SINGLE, DOUBLE, QUAD];
pub const FREE_MODES: &[Mode] = &[FREE_SINGLE, FREE_DOUBLE, FREE_QUAD];
pub const MODES: &[Mode] = &[SINGLE.mode, DOUBLE.mode, QUAD.mode, FREE_SINGLE, FREE_DOUBLE, FREE_QUAD, FRIEND];

/// The move that gives up.
pub(super) const GIVE_UP: &str = "!";

const fn mode(name: &'static str, is_daily: bool) -> Mode {
    Mode { name, is_daily, version: 1, outcome }
}

pub fn boards(mode: Mode) -> usize {
    mode.name.rsplit_once('-').and_then(|(_, count)| count.parse().ok()).unwrap_or(1)
}

fn outcome(_: Language, fields: &Fields) -> Option<Outcome> {
    let words = |field| items(field).filter(|&item| item != GIVE_UP).map(Word::parse).collect::<Result<Vec<_>, _>>();
    let (secrets, guesses) = (words(&fields.puzzle).ok()?, words(&fields.moves).ok()?);
    let (used, allowed) = (guesses.len(), Palpite::guesses_for(secrets.len()));
    let (stage, brief) = if secrets.iter().all(|secret| guesses.iter().any(|guess| guess.same_letters(secret))) {
        (Stage::Won, format!("{used}/{allowed}"))
    } else if used == allowed || fields.moves.ends_with(GIVE_UP) {
        (Stage::Lost, "✕".into())
    } else {
        (Stage::Begun, "…".into())
    };
    let merit = if stage == Stage::Won { -(used as i32) } else { used as i32 };
    (!secrets.is_empty() && used <= allowed).then_some(Outcome { stage, merit, tally: used, brief })
}
