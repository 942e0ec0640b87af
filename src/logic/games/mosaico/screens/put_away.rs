//! Putting away a match whose friend has stopped answering. The match itself is untouched, so the reply still fits it.

use crate::logic::games::mosaico::Match;
use crate::logic::saves::{GameId, Saves};

/// A setting, so that an export carries it.
fn name(id: GameId) -> String {
    format!("away:{id}")
}

/// It holds for that turn alone, so a reply brings the match back, whether by a link or by an import.
pub fn is_away(id: GameId, played: &Match, saves: &Saves) -> bool {
    saves.setting(&name(id)) == Some(played.game.turns().len().to_string())
}

pub(super) fn put_away(id: GameId, played: &Match, saves: &Saves) {
    saves.set_setting(&name(id), &played.game.turns().len().to_string());
}

pub(super) fn bring_back(id: GameId, saves: &Saves) {
    saves.remove_setting(&name(id));
}
