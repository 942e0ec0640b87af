//! The address bar.

use wasm_bindgen::JsValue;

use super::dom::window;
use crate::logic::link::Address;
use crate::logic::named::Named;
use crate::logic::words::language::Language;

pub fn current() -> Address {
    Address::parse(&window().location().hash().unwrap_or_default())
}

/// The language that `?lang` asks the page to be in.
pub fn asked_language() -> Option<Language> {
    let search = window().location().search().unwrap_or_default();
    search.split(['?', '&']).find_map(|pair| Language::from_name(pair.strip_prefix("lang=")?))
}

/// The whole address, for sending. It leaves out `?lang`, so that each reader gets their own.
pub fn absolute(address: &Address) -> String {
    let location = window().location();
    format!("{}{}{address}", location.origin().unwrap_or_default(), location.pathname().unwrap_or_default())
}

/// Goes to another screen, as a link does.
pub fn go_to(address: &Address) {
    let _ = window().location().set_hash(&address.to_string());
}

/// Changes the address without a new entry in the history, and without leaving the screen.
pub fn rewrite(address: &str) {
    // Safari throws if this is called too often, and then the address merely lags.
    let _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(address)));
}
