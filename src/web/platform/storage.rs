//! The player's history, kept in `localStorage`.

use std::cell::{Cell, RefCell};

use js_sys::{JsString, Object};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use super::changes::{self, Change};
use super::dom;
use crate::logic::saves::{History, Store, Trouble};

/// Other sites may share this origin.
const PREFIX: &str = "pecinhas:";

thread_local! {
    static HISTORY: &'static History<LocalStorage> = Box::leak(Box::new(History::new(LocalStorage::open())));
    static TROUBLES: RefCell<Vec<Trouble>> = const { RefCell::new(Vec::new()) };
    static ASKED_TO_PERSIST: Cell<bool> = const { Cell::new(false) };
}

pub fn history() -> &'static History<LocalStorage> {
    HISTORY.with(|history| *history)
}

/// What has gone wrong since the page opened.
pub fn troubles() -> Vec<Trouble> {
    TROUBLES.with_borrow(Vec::clone)
}

/// It is empty where the browser blocks storage.
pub struct LocalStorage(Option<Storage>);

impl LocalStorage {
    fn open() -> LocalStorage {
        let storage = dom::window().local_storage().ok().flatten();
        if storage.is_none() {
            TROUBLES.set(vec![Trouble::NotSaving]);
        }
        LocalStorage(storage)
    }
}

impl Store for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&[PREFIX, key].concat()).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(&[PREFIX, key].concat(), value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(&[PREFIX, key].concat());
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        let prefix = [PREFIX, prefix].concat();
        let keys = Object::keys::<JsValue>(storage.unchecked_ref()).into_iter();
        let wanted = keys.filter(|key| key.unchecked_ref::<JsString>().starts_with(&prefix, 0));
        wanted.filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned())).collect()
    }

    fn report(&self, trouble: Trouble) {
        if !troubles().contains(&trouble) {
            TROUBLES.with_borrow_mut(|troubles| troubles.push(trouble));
            changes::announce(Change::Storage);
        }
    }
}

fn user_agent() -> String {
    dom::window().navigator().user_agent().unwrap_or_default()
}

/// Asks the browser never to evict the history. Firefox would put the question to the player, so it isn't asked.
pub fn ask_to_persist() {
    if !ASKED_TO_PERSIST.replace(true)
        && !user_agent().contains("Firefox")
        && let Some(manager) = dom::property(&dom::window().navigator(), "storage")
    {
        dom::call(&manager, "persist", &JsValue::UNDEFINED);
    }
}

/// Safari, and so every browser on an iPhone, clears a site that is unused for a week, unless it is installed.
pub fn is_cleared_when_unused() -> bool {
    let agent = user_agent();
    let installed = dom::property(&dom::window().navigator(), "standalone").is_some();
    agent.contains("Safari/") && !agent.contains("Chrome/") && !installed
}
