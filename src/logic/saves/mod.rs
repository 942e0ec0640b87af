//! Everything that a player keeps: games, settings, and the export of both.
//!
//! Each game has a key of its own, so a move costs the same after ten years as on the first day,
//! two tabs never write over each other's games, and damage to one game touches no other.

mod export;
mod format;
mod id;
mod record;
mod stats;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

pub use export::{ImportError, Imported, MAX_IMPORT_BYTES};
use format::Unreadable;
pub use id::{GameId, Mode};
pub use record::{Game, Record};
pub use stats::{MOST_HINTS_CHARTED, Stats};

use crate::logic::checksum::crc32c;
use crate::logic::named::Named;
use crate::logic::words::language::Language;

const GAMES: &str = "g:";
const SETTINGS: &str = "set:";
const DAMAGED: &str = "damaged:";
/// Where this device left off, such as its current free game. These are not exported.
const BOOKMARKS: &str = "now:";

/// Text by key, which may refuse to be written.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether it was written.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    /// The keys that start with `prefix`, in any order.
    fn keys(&self, prefix: &str) -> Vec<String>;
    fn report(&self, trouble: Trouble);
}

/// What the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NotSaving,
    Damaged,
    Newer,
}

pub struct History<S> {
    store: S,
    /// What could not be stored, in key order. It lasts as long as the page, so that play goes on.
    unsaved: RefCell<Vec<(String, String)>>,
}

impl<S: Store> History<S> {
    pub fn new(store: S) -> Self {
        History { store, unsaved: RefCell::default() }
    }

    /// A damaged record is set aside, and a newer version's is left alone. Both are reported.
    pub fn load(&self, id: GameId) -> Option<Record> {
        let key = game_key(id);
        let text = self.get(&key)?;
        let record = Record::read(id, &text);
        match record {
            Ok(_) => {}
            Err(Unreadable::Newer) => self.store.report(Trouble::Newer),
            Err(Unreadable::Damaged) => {
                if self.store.set(&damaged_key(id, &text), &text) {
                    self.store.remove(&key);
                }
                self.store.report(Trouble::Damaged);
            }
        }
        record.ok()
    }

    /// What is stored but cannot be read is never written over.
    pub fn save(&self, id: GameId, record: &Record) {
        let key = game_key(id);
        let may_store = self.store.get(&key).is_none_or(|text| Record::read(id, &text).is_ok());
        self.put(&key, &record.write(), may_store);
    }

    /// The games of a mode, in the order of their serials.
    pub fn ids(&self, mode: Mode, language: Language) -> Vec<GameId> {
        let prefix = format!("{GAMES}{}:{}:", mode.name(), language.name());
        let keys = self.keys(&prefix);
        let mut serials: Vec<u64> = keys.iter().filter_map(|key| Some(game_id(key)?.serial)).collect();
        serials.sort_unstable();
        serials.into_iter().map(|serial| GameId { mode, language, serial }).collect()
    }

    /// The free game that was dealt last, on any number of boards.
    pub fn latest(&self, mode: Mode, language: Language) -> Option<GameId> {
        let first_of_its_kind = if mode.boards() > 0 { Mode::PalpiteFree(1) } else { mode };
        let keys = self.keys(&[GAMES, first_of_its_kind.name()].concat());
        keys.iter().filter_map(|key| game_id(key)).filter(|id| id.language == language).max_by_key(|id| id.serial)
    }

    pub fn setting(&self, name: &str) -> Option<String> {
        self.get(&[SETTINGS, name].concat())
    }

    pub fn set_setting(&self, name: &str, value: &str) {
        self.put(&[SETTINGS, name].concat(), value, true);
    }

    pub fn bookmark(&self, name: &str) -> Option<String> {
        self.get(&[BOOKMARKS, name].concat())
    }

    pub fn set_bookmark(&self, name: &str, value: &str) {
        self.put(&[BOOKMARKS, name].concat(), value, true);
    }

    pub fn erase(&self) {
        self.unsaved.borrow_mut().clear();
        self.store.keys("").iter().for_each(|key| self.store.remove(key));
    }

    fn unsaved_place(&self, key: &str) -> Result<usize, usize> {
        self.unsaved.borrow().binary_search_by(|(other, _)| other.as_str().cmp(key))
    }

    fn get(&self, key: &str) -> Option<String> {
        match self.unsaved_place(key) {
            Ok(place) => Some(self.unsaved.borrow()[place].1.clone()),
            Err(_) => self.store.get(key),
        }
    }

    fn put(&self, key: &str, value: &str, may_store: bool) {
        let place = self.unsaved_place(key).inspect(|&place| drop(self.unsaved.borrow_mut().remove(place)));
        if !(may_store && self.store.set(key, value)) {
            let (Ok(place) | Err(place)) = place;
            self.unsaved.borrow_mut().insert(place, (key.to_owned(), value.to_owned()));
            if may_store {
                self.store.report(Trouble::NotSaving);
            }
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.store.keys(prefix);
        for (key, _) in self.unsaved.borrow().iter() {
            if key.starts_with(prefix) && self.store.get(key).is_none() {
                keys.push(key.clone());
            }
        }
        keys
    }
}

fn game_key(id: GameId) -> String {
    format!("{GAMES}{id}")
}

/// The checksum keeps two damaged records of one game apart.
fn damaged_key(id: GameId, text: &str) -> String {
    format!("{DAMAGED}{id}:{}", crc32c(text.as_bytes()))
}

fn game_id(key: &str) -> Option<GameId> {
    GameId::parse(key.strip_prefix(GAMES)?)
}
