//! What home can tell of the saved matches. It is in the first download, and so replays nothing.

use crate::logic::escape::unescape;
use crate::logic::link::Address;
use crate::logic::saves::{Fields, Saves, items};

pub const HERE_NAME: &str = "mosaico";
pub const BY_LINK_NAME: &str = "mosaico-link";
/// Of the records.
pub const VERSION: u32 = 1;

/// A setting, so that it is exported with the matches. Without it, home need not list years of keys to find none.
pub const HAS_PLAYED: &str = "mosaico-played";

/// A match in which it is her turn.
#[derive(Debug, PartialEq, Eq)]
pub struct Reminder {
    pub address: Address,
    /// The friend's name, which may be empty, in a match by link.
    pub friend: Option<String>,
}

/// Every friend who waits for her move, and then the latest match on this device.
pub fn reminders(saves: &Saves) -> Vec<Reminder> {
    if saves.setting(HAS_PLAYED).is_none() {
        return Vec::new();
    }
    let reminder = |id: &str, friend| Reminder { address: Address::new(["mosaico/jogo/", id].concat()), friend };
    let mut reminders = Vec::new();
    for (id, entry) in saves.under_way(BY_LINK_NAME, VERSION) {
        reminders.extend(waiting_friend(&entry.game).map(|friend| reminder(&id, Some(friend))));
    }
    let here = saves.under_way(HERE_NAME, VERSION);
    reminders.extend(here.iter().max_by_key(|(_, entry)| entry.started).map(|(id, _)| reminder(id, None)));
    reminders
}

fn waiting_friend(fields: &Fields) -> Option<String> {
    let to_move = items(fields.moves.split('/').next()?).count() % 2;
    let mut options = fields.options.split(' ');
    let is_her_turn = options.nth(1)? == ["1", "2"][to_move];
    options.nth(1 - to_move).filter(|_| is_her_turn).map(unescape)
}
