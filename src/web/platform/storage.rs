//! `localStorage`, and what browsers do to it.

use js_sys::Object;
use wasm_bindgen::prelude::*;

use super::dom;
use crate::logic::saves::Storage;

/// Other sites may share this origin.
const PREFIX: &str = "pecinhas:";

pub struct LocalStorage(Option<web_sys::Storage>);

impl LocalStorage {
    pub fn open() -> LocalStorage {
        LocalStorage(dom::window().local_storage().ok().flatten())
    }

    pub fn is_blocked(&self) -> bool {
        self.0.is_none()
    }
}

impl Storage for LocalStorage {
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
        // One string crosses into wasm far faster than thousands of keys do.
        let keys = String::from(Object::keys::<JsValue>(storage.unchecked_ref()).join("\n"));
        keys.lines().filter(|key| key.starts_with(&prefix)).map(|key| key[PREFIX.len()..].to_owned()).collect()
    }
}

fn user_agent() -> String {
    dom::window().navigator().user_agent().unwrap_or_default()
}

/// Asks the browser never to evict the saves. Firefox would put the question to the player, so it isn't asked.
pub fn ask_to_persist() {
    if !user_agent().contains("Firefox")
        && let Some(manager) = dom::property(&dom::window().navigator(), "storage")
    {
        dom::call(&manager, "persist", &JsValue::UNDEFINED);
    }
}

/// Where Safari runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Safari {
    Mobile,
    Desktop,
}

/// Safari, and so every browser on an iPhone, clears a site that is unused for a week, unless it is installed.
pub fn clears_unused_sites() -> Option<Safari> {
    let (agent, navigator) = (user_agent(), dom::window().navigator());
    let is_installed = dom::property(&navigator, "standalone").is_some();
    // An iPad says that it is a Mac, but no Mac has a touch screen.
    let is_desktop = agent.contains("Macintosh") && navigator.max_touch_points() == 0;
    (agent.contains("Safari/") && !agent.contains("Chrome/") && !is_installed).then_some(if is_desktop {
        Safari::Desktop
    } else {
        Safari::Mobile
    })
}
