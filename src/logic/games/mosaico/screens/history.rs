//! The saved matches, and the statistics that follow from them.

use std::cmp::Reverse;
use std::rc::Rc;

use super::put_away::is_away;
use crate::logic::games::mosaico::modes::MODES;
use crate::logic::games::mosaico::{Ending, Match, Opponent, Turn};
use crate::logic::saves::{GameId, Saves};
use crate::logic::words::language::Language;

#[derive(Clone, Debug, PartialEq)]
pub struct SavedMatch {
    pub id: GameId,
    pub played: Rc<Match>,
    /// In seconds since 1970.
    pub started: u64,
}

fn load(ids: impl Iterator<Item = GameId>, saves: &Saves) -> Vec<SavedMatch> {
    let read =
        |id| saves.load(id).map(|record| SavedMatch { id, played: Rc::new(record.game), started: record.started });
    ids.filter_map(read).collect()
}

/// Those in which it is her turn come first, and then the newest. Finished ones are not replayed.
fn unfinished(saves: &Saves) -> impl Iterator<Item = SavedMatch> {
    let ids = MODES.iter().flat_map(|mode| saves.under_way(mode.name, mode.version));
    let mut saved = load(ids.filter_map(|id| GameId::parse(&id, MODES)), saves);
    saved.sort_by_key(|saved| Reverse((saved.played.awaits_move_here(), saved.started)));
    saved.into_iter().filter(|saved| !saved.played.is_over())
}

pub fn under_way(saves: &Saves) -> Vec<SavedMatch> {
    unfinished(saves).filter(|saved| !is_away(saved.id, &saved.played, saves)).collect()
}

pub fn put_away(saves: &Saves) -> Vec<SavedMatch> {
    unfinished(saves).filter(|saved| is_away(saved.id, &saved.played, saves)).collect()
}

/// Newest first.
pub fn finished(language: Language, saves: &Saves) -> Vec<SavedMatch> {
    let mut saved = load(MODES.iter().flat_map(|&mode| saves.ids(mode, language)), saves);
    saved.retain(|saved| saved.played.is_over());
    saved.sort_by_key(|saved| Reverse(saved.started));
    saved
}

/// Of her own finished matches. Those on a shared device are nobody's.
#[derive(Clone, Debug, PartialEq)]
pub struct Statistics {
    /// For each opponent that she has met, the wins and the games.
    pub against: Vec<(Opponent, usize, usize)>,
    /// Of the games that nobody resigned.
    pub mean_score: Option<i32>,
    pub best_score: Option<i32>,
    pub best_turn: Option<Turn>,
}

impl Statistics {
    pub fn of(finished: &[SavedMatch]) -> Statistics {
        let own = || finished.iter().map(|saved| &*saved.played).filter(|played| played.owner().is_some());
        let against = |opponent| {
            let games = || own().filter(move |played| played.opponent == opponent);
            (opponent, games().filter(|played| played.game.winner() == Some(played.own)).count(), games().count())
        };
        let whole = own().filter(|played| !matches!(played.game.ending(), Some(Ending::Resigned(_))));
        let scores: Vec<i32> = whole.map(|played| played.game.score(played.own)).collect();
        Statistics {
            against: Opponent::all().map(against).filter(|&(_, _, games)| games > 0).collect(),
            mean_score: scores.iter().sum::<i32>().checked_div(scores.len() as i32),
            best_score: scores.iter().copied().max(),
            best_turn: own()
                .filter_map(|played| Some(played.best_turn(played.own)?.1))
                .max_by_key(|turn| turn.score())
                .cloned(),
        }
    }
}
