//! The two contexts: what seldom changes, and what tells a screen to look again.

use std::rc::Rc;

use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

use crate::logic::calendar::Date;
use crate::logic::link::Address;
use crate::logic::saves::Mode;
use crate::logic::screen::{Effect, Preferences};
use crate::logic::words::language::Language;
use crate::web::card::{Card, Way};
use crate::web::platform::device::Device;

#[derive(PartialEq)]
pub struct Page {
    /// As it was when the screen opened.
    pub address: Address,
    pub preferences: Preferences,
    pub games: &'static [&'static Card],
    pub device: Rc<Device>,
}

impl Page {
    pub fn language(&self) -> Language {
        self.preferences.page
    }

    /// The language of the words on this screen: the link's, or else the player's.
    pub fn words(&self) -> Language {
        self.address.language().unwrap_or(self.preferences.words)
    }

    /// The game that this screen belongs to.
    pub fn game(&self) -> Option<&'static Card> {
        self.games.iter().copied().find(|card| self.address.is_within(card.root))
    }

    pub fn way(&self, mode: Mode) -> Option<&'static Way> {
        self.games.iter().find_map(|card| card.way(mode))
    }

    pub fn href(&self, address: Address) -> String {
        address.reached_from(&self.address).to_string()
    }

    /// Replaces the address, and shows its screen without moving the focus.
    pub fn show(&self) -> Callback<Address> {
        let device = self.device.clone();
        Callback::from(move |address| device.run(|world| world.effects.push(Effect::Show(address))))
    }

    /// Writes the setting of that name.
    pub fn set(&self, name: &'static str) -> Callback<&'static str> {
        let device = self.device.clone();
        Callback::from(move |value| device.run(|world| world.saves.set_setting(name, value)))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Revision {
    /// Counts the writes to storage, by any tab. This tab's drafts are not among them.
    pub saves: usize,
    pub downloads: usize,
    pub today: Date,
    pub is_visible: bool,
}

#[hook]
pub fn use_page() -> Rc<Page> {
    use_context().unwrap_throw()
}

/// The language of the page's own sentences.
#[hook]
pub fn use_language() -> Language {
    use_page().language()
}

#[hook]
pub fn use_revision() -> Revision {
    use_context().unwrap_throw()
}
