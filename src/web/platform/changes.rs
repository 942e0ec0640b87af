//! Tells the screens that something outside them has changed.

use std::cell::RefCell;

use yew::Callback;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A download of word data moved on, ended or failed.
    Words,
    /// Another tab wrote to storage, or this one changed a preference or met trouble with it.
    Storage,
    /// The date on the player's calendar.
    Day,
    Address,
}

thread_local! {
    static WATCHERS: RefCell<Vec<Callback<Change>>> = const { RefCell::new(Vec::new()) };
}

/// Changes arrive until this is dropped.
pub struct Watch(Callback<Change>);

pub fn watch(callback: Callback<Change>) -> Watch {
    WATCHERS.with_borrow_mut(|watchers| watchers.push(callback.clone()));
    Watch(callback)
}

impl Drop for Watch {
    fn drop(&mut self) {
        WATCHERS.with_borrow_mut(|watchers| watchers.retain(|watcher| *watcher != self.0));
    }
}

pub fn announce(change: Change) {
    for watcher in WATCHERS.with_borrow(Vec::clone) {
        watcher.emit(change);
    }
}
