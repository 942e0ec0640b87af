//! Marks a match by link whose invitation or result has not yet been shared or copied.

use crate::logic::saves::{GameId, Saves};

pub fn set(id: GameId, is_unsent: bool, saves: &Saves) {
    saves.set_bookmark(&bookmark(id), if is_unsent { "1" } else { "" });
}

pub fn get(id: GameId, saves: &Saves) -> bool {
    saves.bookmark(&bookmark(id)).is_some()
}

fn bookmark(id: GameId) -> String {
    format!("unsent:{id}")
}
