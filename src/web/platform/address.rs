//! The address bar.

use wasm_bindgen::JsValue;

use super::changes::{self, Change};
use super::dom::window;
use super::preferences;
use crate::logic::link::{Address, Route};
use crate::logic::named::Named;
use crate::logic::words::language::Language;

/// The parameter by which a link carries the language of its words.
const WORDS: &str = "palavras";

pub fn current() -> Address {
    Address::parse(&window().location().hash().unwrap_or_default())
}

fn linked_language() -> Option<Language> {
    Language::from_name(&current().get(WORDS)?)
}

/// The language of the words on this screen: the link's, or else the player's.
pub fn words_language() -> Language {
    linked_language().unwrap_or_else(preferences::words_language)
}

/// A link to another screen. The screens of a game stay in the language that it was opened in.
pub fn href(route: Route) -> String {
    let in_game = !matches!(route, Route::Home | Route::Rules | Route::Settings | Route::Credits);
    match linked_language().filter(|_| in_game) {
        Some(language) => in_language(route, language),
        None => Address::new(route),
    }
    .to_string()
}

pub fn in_language(route: Route, language: Language) -> Address {
    Address::new(route).with(WORDS, language.name())
}

/// The whole address, for sending. It leaves out `?lang`, so that each reader gets their own.
pub fn absolute(address: &Address) -> String {
    let location = window().location();
    format!("{}{}{address}", location.origin().unwrap_or_default(), location.pathname().unwrap_or_default())
}

/// Changes the address without a new entry in the history, and without leaving the screen.
pub fn rewrite(address: &str) {
    // Safari throws if this is called too often, and then the address merely lags.
    let _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(address)));
}

/// Like [`rewrite`], for a screen that is drawn from its address.
pub fn show(route: Route) {
    rewrite(&href(route));
    changes::announce(Change::Address);
}
