//! Writing to a storage that may be full or blocked, and that other tabs share.

use std::cell::RefCell;

use super::keys::{EXPENDABLE_NOTES, GAME, NOTES, TRIES};

/// Text by key, which may refuse to be written.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether it was written.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    /// The keys that start with `prefix`, in any order.
    fn keys(&self, prefix: &str) -> Vec<String>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub key: String,
    /// `None` removes the key.
    pub value: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

/// What a large write must leave free, in characters, so that play is still saved: some weeks of games.
const RESERVE: usize = 20_000;

/// A change that storage refused.
struct Unsaved {
    change: Change,
    /// What storage held at the time. If that differs later, another tab has written.
    over: Option<String>,
}

/// Storage, and over it what could not be stored yet. That lasts as long as the page, so that play goes on.
pub struct Store {
    storage: Box<dyn Storage>,
    unsaved: RefCell<Vec<Unsaved>>,
}

impl Store {
    pub fn new(storage: impl Storage + 'static) -> Store {
        Store { storage: Box::new(storage), unsaved: RefCell::default() }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.unsaved.borrow().iter().find(|unsaved| unsaved.change.key == key) {
            Some(unsaved) => unsaved.change.value.clone(),
            None => self.storage.get(key),
        }
    }

    /// A key that was just removed may still be listed.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage.keys(prefix);
        let unsaved = self.unsaved.borrow();
        let new = unsaved.iter().filter(|unsaved| unsaved.over.is_none() && unsaved.change.key.starts_with(prefix));
        keys.extend(new.map(|unsaved| unsaved.change.key.clone()));
        keys
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.borrow().is_empty()
    }

    /// Writes what it can, in order. Nothing is removed after a refusal, as that may be the only copy.
    pub fn commit(&self, changes: Vec<Change>) {
        let (mut unsaved, mut refused) = (self.unsaved.borrow_mut(), false);
        for change in changes {
            unsaved.retain(|older| older.change.key != change.key);
            if (refused && change.value.is_none()) || !(self.write(&change) || self.write_in_freed_room(&change)) {
                refused = true;
                unsaved.push(Unsaved { over: self.storage.get(&change.key), change });
            }
        }
    }

    /// Her own games come before what others have sent, of which the oldest goes first.
    fn write_in_freed_room(&self, change: &Change) -> bool {
        let oldest = || self.storage.keys(&[NOTES, EXPENDABLE_NOTES].concat()).into_iter().min();
        while let Some(key) = (change.key.starts_with(GAME) || change.key.starts_with(TRIES)).then(oldest).flatten() {
            self.storage.remove(&key);
            if self.write(change) {
                return true;
            }
        }
        false
    }

    /// Tries the unsaved changes again. Where another tab has written since, a game is kept beside
    /// that tab's as another try, and anything else gives way.
    pub fn catch_up(&self) {
        let mut changes = Vec::new();
        let mut displaced = Vec::new();
        for Unsaved { change, over } in self.unsaved.take() {
            let stored = self.storage.get(&change.key);
            if stored == over {
                changes.push(change);
            } else if let Some(id) = change.key.strip_prefix(GAME).or(change.key.strip_prefix(TRIES)) {
                displaced.push((format!("{TRIES}{id}"), [change.value.clone(), stored]));
            }
        }
        self.commit(changes);
        for (key, tries) in displaced {
            let lines: Vec<String> = self.get(&key).into_iter().chain(tries.into_iter().flatten()).collect();
            self.commit(vec![Change { key, value: Some(lines.join("\n")) }]);
        }
    }

    /// Writes every change and leaves room for play, or else writes none.
    pub fn commit_whole(&self, changes: Vec<Change>) -> Result<(), NoRoom> {
        if changes.is_empty() {
            return Ok(());
        }
        let reserve = Change { key: "reserve".into(), value: Some(" ".repeat(RESERVE)) };
        let mut undo = Vec::new();
        let fits = [&reserve].into_iter().chain(&changes).all(|change| {
            undo.push(Change { key: change.key.clone(), value: self.storage.get(&change.key) });
            self.write(change)
        });
        if !fits {
            undo.iter().rev().for_each(|change| _ = self.write(change));
        }
        self.storage.remove(&reserve.key);
        if fits {
            self.unsaved.borrow_mut().retain(|unsaved| changes.iter().all(|change| change.key != unsaved.change.key));
        }
        if fits { Ok(()) } else { Err(NoRoom) }
    }

    pub fn erase(&self) {
        self.unsaved.take();
        self.storage.keys("").iter().for_each(|key| self.storage.remove(key));
    }

    fn write(&self, Change { key, value }: &Change) -> bool {
        match value {
            Some(value) => self.storage.set(key, value),
            None => {
                self.storage.remove(key);
                true
            }
        }
    }
}
