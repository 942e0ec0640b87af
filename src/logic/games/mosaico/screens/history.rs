//! The saved matches, and the statistics that follow from them.

use std::cmp::Reverse;
use std::rc::Rc;

use crate::logic::games::mosaico::engine::Level;
use crate::logic::games::mosaico::modes::MODES;
use crate::logic::games::mosaico::{Ending, Match, Opponent, Turn};
use crate::logic::named::Named;
use crate::logic::saves::{GameId, Saves};
use crate::logic::words::language::Language;

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub id: GameId,
    pub played: Rc<Match>,
    /// In seconds since 1970.
    pub started: u64,
}

fn load(ids: impl Iterator<Item = GameId>, saves: &Saves) -> Vec<Listed> {
    let read = |id| saves.load(id).map(|record| Listed { id, played: Rc::new(record.game), started: record.started });
    ids.filter_map(read).collect()
}

/// Those in which it is her turn come first, and then the newest. Finished ones are not replayed.
pub fn under_way(saves: &Saves) -> Vec<Listed> {
    let entries = MODES.iter().flat_map(|mode| saves.under_way(mode.name, mode.version));
    let mut listed = load(entries.filter_map(|(id, _)| GameId::parse(&id, MODES)), saves);
    listed.retain(|listed| !listed.played.is_over());
    listed.sort_by_key(|listed| Reverse((listed.played.awaits_move_here(), listed.started)));
    listed
}

/// Newest first.
pub fn finished(language: Language, saves: &Saves) -> Vec<Listed> {
    let mut listed = load(MODES.iter().flat_map(|&mode| saves.ids(mode, language)), saves);
    listed.retain(|listed| listed.played.is_over());
    listed.sort_by_key(|listed| Reverse(listed.started));
    listed
}

/// Of her own finished matches. Those on a shared device are nobody's.
#[derive(Clone, Debug, PartialEq)]
pub struct Statistics {
    /// For each level and for friends by link, the wins and the games.
    pub against: Vec<(Opponent, usize, usize)>,
    /// Of the games that nobody resigned.
    pub mean_score: Option<i32>,
    pub best_score: Option<i32>,
    pub best_turn: Option<Turn>,
}

impl Statistics {
    pub fn of(finished: &[Listed]) -> Statistics {
        let own = || finished.iter().map(|listed| &*listed.played).filter(|played| played.owner().is_some());
        let against = |opponent| {
            let games = || own().filter(move |played| played.opponent == opponent);
            (opponent, games().filter(|played| played.game.winner() == Some(played.own)).count(), games().count())
        };
        let whole = own().filter(|played| !matches!(played.game.ending(), Some(Ending::Resigned(_))));
        let scores: Vec<i32> = whole.map(|played| played.game.score(played.own)).collect();
        Statistics {
            against: Level::all().map(Opponent::Computer).chain([Opponent::Link]).map(against).collect(),
            mean_score: scores.iter().sum::<i32>().checked_div(scores.len() as i32),
            best_score: scores.iter().copied().max(),
            best_turn: own()
                .filter_map(|played| Some(played.best_turn(played.own)?.1))
                .max_by_key(|turn| turn.score())
                .cloned(),
        }
    }
}
