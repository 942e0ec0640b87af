//! What the player has chosen. `src/shell/page/visit.js` makes the same choices before the first paint.

use strum::{IntoStaticStr, VariantArray};

use super::changes::{self, Change};
use super::storage::history;
use super::{address, dom, shell};
use crate::logic::named::Named;
use crate::logic::words::language::Language;

const PAGE_LANGUAGE: &str = "lang";
const WORDS_LANGUAGE: &str = "words";
const THEME: &str = "theme";

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

pub fn get<T: Named>(name: &str) -> Option<T> {
    T::from_name(&history().setting(name)?)
}

pub fn set(name: &str, value: &str) {
    history().set_setting(name, value);
    changes::announce(Change::Storage);
}

/// The address's `?lang`, or else the player's choice, the browser's language, or Portuguese.
pub fn page_language() -> Language {
    let window = dom::window();
    let search = window.location().search().unwrap_or_default();
    let asked = search.split(['?', '&']).find_map(|pair| Language::from_name(pair.strip_prefix("lang=")?));
    let of_tag = |tag: String| Language::from_name(&tag.split('-').next()?.to_ascii_lowercase());
    let browser = || window.navigator().languages().iter().find_map(|tag| of_tag(tag.as_string()?));
    asked.or_else(|| get(PAGE_LANGUAGE)).or_else(browser).unwrap_or(Language::Pt)
}

pub fn set_page_language(language: Language) {
    // A `?lang` left in the address would overrule the choice.
    address::rewrite(&address::absolute(&address::current()));
    set(PAGE_LANGUAGE, language.name());
}

pub fn words_language() -> Language {
    get(WORDS_LANGUAGE).unwrap_or_else(page_language)
}

pub fn set_words_language(language: Language) {
    set(WORDS_LANGUAGE, language.name());
}

/// Whether the words have been settled, as any first game of the dictionary does.
pub fn has_played() -> bool {
    get::<Language>(WORDS_LANGUAGE).is_some()
}

/// After a first game, the words stop following the page, so that switching it hides no streak.
pub fn settle_words_language(language: Language) {
    if !has_played() {
        history().set_setting(WORDS_LANGUAGE, language.name());
        shell::keep_offline(language.name());
    }
}

pub fn theme() -> Theme {
    get(THEME).unwrap_or(Theme::System)
}

pub fn set_theme(theme: Theme) {
    set(THEME, theme.name());
}
