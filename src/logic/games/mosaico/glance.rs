//! What home can tell of the saved matches. It is in the first download, and so replays nothing.

use crate::logic::escape::unescape;
use crate::logic::link::Address;
use crate::logic::saves::{Fields, Saves, items};

pub const HERE_NAME: &str = "mosaico";
pub const BY_LINK_NAME: &str = "mosaico-link";
/// Of the records.
pub const VERSION: u32 = 1;

/// Notes that hold the id of every match under way, so that home need not list years of keys to find them.
const BEGUN: &str = "mosaico-begun";

/// A match in which it is her turn.
#[derive(Debug, PartialEq, Eq)]
pub struct Reminder {
    pub address: Address,
    /// The friend's name, which may be empty, in a match by link.
    pub friend: Option<String>,
}

/// Every friend who waits for her move, and then the latest match on this device.
pub fn reminders(saves: &Saves) -> Vec<Reminder> {
    let reminder = |id: &str, friend| Reminder { address: Address::new(["mosaico/jogo/", id].concat()), friend };
    let (mut reminders, mut here) = (Vec::new(), Vec::new());
    for id in saves.notes(BEGUN) {
        match saves.unfinished(&id, VERSION) {
            Some(entry) if id.starts_with(BY_LINK_NAME) => {
                reminders.extend(waiting_friend(&entry.game).map(|friend| reminder(&id, Some(friend))));
            }
            Some(entry) => here.push((entry.started, id)),
            None => {}
        }
    }
    reminders.extend(here.iter().max_by_key(|(started, _)| started).map(|(_, id)| reminder(id, None)));
    reminders
}

/// For after a new match is saved. It also forgets those that have ended.
pub fn note_matches(saves: &Saves) {
    saves.set_notes(BEGUN, [HERE_NAME, BY_LINK_NAME].iter().flat_map(|mode| saves.under_way(mode, VERSION)).collect());
}

fn waiting_friend(fields: &Fields) -> Option<String> {
    let to_move = items(fields.moves.split('/').next()?).count() % 2;
    let mut options = fields.options.split(' ');
    let is_her_turn = options.nth(1)? == ["1", "2"][to_move];
    options.nth(1 - to_move).filter(|_| is_her_turn).map(unescape)
}
