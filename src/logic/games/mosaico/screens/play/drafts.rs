//! Each seat's rack order and unsent tiles. They are settings, so that an export carries them.

use crate::logic::games::mosaico::Player;
use crate::logic::saves::{GameId, Saves};

fn name(id: GameId, player: Player) -> String {
    format!("tiles:{id}:{}", player.index() + 1)
}

pub fn read(id: GameId, player: Player, saves: &Saves) -> String {
    saves.setting(&name(id, player)).unwrap_or_default()
}

pub fn keep(id: GameId, player: Player, draft: &str, saves: &Saves) {
    saves.set_setting(&name(id, player), draft);
}

pub fn forget(id: GameId, saves: &Saves) {
    Player::BOTH.into_iter().for_each(|player| saves.remove_setting(&name(id, player)));
}
