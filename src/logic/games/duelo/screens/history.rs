//! Past and unfinished matches.

use std::cmp::Reverse;

use super::super::Match;
use super::super::modes::MATCH;
use super::unsent;
use crate::logic::named::Named;
use crate::logic::saves::{GameId, Saves};
use crate::logic::words::language::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Past {
    pub id: GameId,
    pub game: Match,
    /// In seconds since 1970.
    pub started: u64,
    /// Its link has yet to be sent.
    pub is_unsent: bool,
}

/// Those of both languages, newest first.
pub fn matches(saves: &Saves) -> Vec<Past> {
    let read = |id| {
        let record = saves.load(id)?;
        Some(Past { id, game: record.game, started: record.started, is_unsent: unsent::get(id, saves) })
    };
    let mut matches: Vec<Past> =
        Language::all().flat_map(|language| saves.ids(MATCH, language)).filter_map(read).collect();
    matches.sort_by_key(|past| Reverse(past.started));
    matches
}
