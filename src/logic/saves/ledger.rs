//! Games, settings and bookmarks, as one step of a screen sees them.

use std::cell::RefCell;

use super::id::{GameId, Mode};
use super::keys::{BOOKMARK, DAMAGED, GAME, SETTING, TRIES};
use super::record::{Entry, Fields, Record, Unreadable};
use super::store::{Change, Store};
use super::tries::{self, Try};
use crate::logic::calendar::Date;
use crate::logic::checksum::crc32c;
use crate::logic::named::Named;
use crate::logic::words::language::Language;

/// What the saves ask of a game.
pub trait Game: Clone + PartialEq {
    fn write(&self) -> Fields;
    /// Replays the moves, so that an impossible game is never loaded. It asks no dictionary.
    fn read(id: GameId, fields: &Fields) -> Option<Self>;
    /// Whether it has its result, as its mode's outcome must also say.
    fn is_decided(&self) -> bool;
}

/// It reads the store and never writes to it: changes are collected, for the caller to commit.
pub struct Saves<'a> {
    store: &'a Store,
    pub today: Date,
    // Reading may meet a damaged record and set it aside, so these grow behind a shared reference.
    changes: RefCell<Vec<Change>>,
    unreadable: RefCell<Vec<Unreadable>>,
}

impl<'a> Saves<'a> {
    pub fn new(store: &'a Store, today: Date) -> Saves<'a> {
        Saves { store, today, changes: RefCell::default(), unreadable: RefCell::default() }
    }

    /// What to write, and what the player should be told of.
    pub fn close(self) -> (Vec<Change>, Vec<Unreadable>) {
        (self.changes.take(), self.unreadable.take())
    }

    /// The try that counts, not replayed: the device's own, unless a finished one is better.
    /// A loss from elsewhere waits until its day is over, while the day is still open here.
    pub fn counted(&self, id: GameId) -> Option<Try> {
        let own = self.own_try(id);
        // A game that is under way at midnight can still be won on the next day.
        let is_under_way = own.as_ref().is_some_and(|own| own.entry.on_its_day && own.entry.finished.is_none());
        let is_open = id.date().is_some_and(|date| date >= self.today.plus(-i32::from(is_under_way)));
        let competes =
            |other: &Try| (own.is_none() || other.entry.finished.is_some()) && !(is_open && other.ends_streak());
        let others = self.get(&key(TRIES, id)).unwrap_or_default();
        let others: Vec<Try> = others.lines().filter_map(|line| Try::read(id, line)).filter(competes).collect();
        others.into_iter().chain(own).reduce(|best, next| if next.rank() > best.rank() { next } else { best })
    }

    /// A damaged record is set aside, and a newer version's is left alone. Both are reported.
    pub(super) fn own_try(&self, id: GameId) -> Option<Try> {
        let line = self.get(&key(GAME, id))?;
        match Entry::parse(&line, id.mode.version).and_then(|entry| Try::new(id, entry).ok_or(Unreadable::Damaged)) {
            Ok(own) => return Some(own),
            Err(Unreadable::Newer) => self.unreadable.borrow_mut().push(Unreadable::Newer),
            Err(Unreadable::Damaged) => self.set_aside(id, &line),
        }
        None
    }

    fn set_aside(&self, id: GameId, line: &str) {
        self.unreadable.borrow_mut().push(Unreadable::Damaged);
        self.put(damaged_key(id, line), Some(line.to_owned()));
        let is_damaged =
            |other: &str| other == line || Try::read(id, other).is_some_and(|read| read.entry.to_string() == line);
        if self.get(&key(GAME, id)).is_some_and(|own| is_damaged(&own)) {
            self.put(key(GAME, id), None);
        }
        if let Some(others) = self.get(&key(TRIES, id)) {
            let others: Vec<&str> = others.lines().filter(|other| !is_damaged(other)).collect();
            self.put(key(TRIES, id), Some(others.join("\n")));
        }
    }

    /// The try that counts, replayed.
    pub fn load<G: Game>(&self, id: GameId) -> Option<Record<G>> {
        loop {
            let entry = self.counted(id)?.entry;
            match G::read(id, &entry.game).filter(|game| game.is_decided() == entry.finished.is_some()) {
                Some(game) => return Some(entry.holding(game)),
                None => self.set_aside(id, &entry.to_string()),
            }
        }
    }

    /// Destroys nothing: a stored try that this record doesn't go on from is kept beside it.
    pub fn save<G: Game>(&self, id: GameId, record: &Record<G>) {
        self.save_line(id, record.holding(record.game.write()).to_string());
    }

    fn save_line(&self, id: GameId, line: String) {
        let is_newer = self.own_try(id).is_none() && self.get(&key(GAME, id)).is_some();
        let all = tries::distinct(id, [self.lines(id), vec![line.clone()]].concat());
        self.put(key(TRIES, id), (all != [line.as_str()]).then(|| all.join("\n")));
        if !is_newer {
            self.put(key(GAME, id), Some(line));
        }
    }

    /// Every stored try.
    pub(super) fn lines(&self, id: GameId) -> Vec<String> {
        let others = self.get(&key(TRIES, id)).unwrap_or_default();
        others.lines().map(str::to_owned).chain(self.get(&key(GAME, id))).collect()
    }

    /// The games of a mode, in the order of their serials.
    pub fn ids(&self, mode: Mode, language: Language) -> Vec<GameId> {
        let mut serials: Vec<u64> = Vec::new();
        for kind in [GAME, TRIES] {
            let prefix = format!("{kind}{}:{}:", mode.name, language.name());
            serials.extend(self.keys(&prefix).iter().filter_map(|key| key[prefix.len()..].parse::<u64>().ok()));
        }
        serials.sort_unstable();
        serials.dedup();
        serials.into_iter().map(|serial| GameId { mode, language, serial }).collect()
    }

    /// The game with the highest serial, which for free play is the last one dealt.
    pub fn latest(&self, modes: &[Mode], language: Language) -> Option<GameId> {
        let ids = self.keys(GAME).into_iter().filter_map(|key| GameId::parse(&key[GAME.len()..], modes));
        ids.filter(|id| id.language == language).max_by_key(|id| id.serial)
    }

    /// The ids, as text, of a mode's unfinished games.
    pub fn under_way(&self, mode: &str, version: u32) -> Vec<String> {
        let mut ids: Vec<String> =
            self.keys(&[GAME, mode, ":"].concat()).iter().map(|key| key[GAME.len()..].into()).collect();
        ids.retain(|id| self.unfinished(id, version).is_some());
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// It needs none of the game's code.
    pub fn unfinished(&self, id: &str, version: u32) -> Option<Entry> {
        Entry::parse(&self.get(&[GAME, id].concat())?, version).ok().filter(|entry| entry.finished.is_none())
    }

    pub fn setting(&self, name: &str) -> Option<String> {
        self.get(&[SETTING, name].concat())
    }

    /// A setting that is one of an enum's names.
    pub fn choice<T: Named>(&self, name: &str) -> Option<T> {
        T::from_name(&self.setting(name)?)
    }

    pub fn set_setting(&self, name: &str, value: &str) {
        self.put([SETTING, name].concat(), Some(value.to_owned()));
    }

    pub fn remove_setting(&self, name: &str) {
        self.put([SETTING, name].concat(), None);
    }

    pub fn bookmark(&self, name: &str) -> Option<String> {
        self.get(&[BOOKMARK, name].concat())
    }

    /// An empty value removes it.
    pub fn set_bookmark(&self, name: &str, value: &str) {
        self.put([BOOKMARK, name].concat(), (!value.is_empty()).then(|| value.to_owned()));
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        match self.changes.borrow().iter().rfind(|change| change.key == key) {
            Some(change) => change.value.clone(),
            None => self.store.get(key),
        }
    }

    /// Writing what is already there is no change, so that nothing is redrawn for it.
    pub(super) fn put(&self, key: String, value: Option<String>) {
        if self.get(&key) != value {
            self.changes.borrow_mut().push(Change { key, value });
        }
    }

    /// A key may be listed twice, or after its removal.
    pub(super) fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.store.keys(prefix);
        keys.extend(
            self.changes.borrow().iter().map(|change| change.key.clone()).filter(|key| key.starts_with(prefix)),
        );
        keys
    }
}

impl Change {
    /// It writes over any other try, so it is only for a storage that is known to hold none.
    pub fn new_game(id: GameId, entry: &Entry) -> Change {
        Change { key: key(GAME, id), value: Some(entry.to_string()) }
    }

    pub fn setting(name: &str, value: &str) -> Change {
        Change { key: [SETTING, name].concat(), value: Some(value.to_owned()) }
    }

    /// Whether only its own screen cares, as for a draft.
    pub fn is_bookmark(&self) -> bool {
        self.key.starts_with(BOOKMARK)
    }

    pub fn is_game(&self) -> bool {
        self.key.starts_with(GAME)
    }
}

pub(super) fn key(kind: &str, id: GameId) -> String {
    format!("{kind}{id}")
}

/// The checksum keeps two damaged records of one game apart.
pub(super) fn damaged_key(id: GameId, line: &str) -> String {
    format!("{DAMAGED}{id}:{}", crc32c(line.as_bytes()))
}
