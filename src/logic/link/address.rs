//! The part of an address after its `#`. What a path means is for its game to say.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use crate::logic::escape::{escape, unescape};
use crate::logic::named::Named;
use crate::logic::words::language::Language;

/// The parameter by which a link carries the language of its words.
const WORDS: &str = "palavras";

/// The screens that belong to no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
pub enum Page {
    #[strum(serialize = "")]
    Home,
    #[strum(serialize = "regras")]
    Rules,
    #[strum(serialize = "ajustes")]
    Settings,
    #[strum(serialize = "creditos")]
    Credits,
    #[strum(serialize = "turma")]
    Table,
}

impl Page {
    pub fn address(self) -> Address {
        Address::new(self.name())
    }
}

/// A path with its parameters, as in `#/game/screen?name=value`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    path: String,
    query: String,
}

impl Address {
    pub fn new(path: impl Into<String>) -> Address {
        Address { path: path.into(), query: String::new() }
    }

    /// Forgives what chat apps do to a link: punctuation at its end, and a parameter added with `?` or `&`.
    pub fn parse(fragment: &str) -> Address {
        let fragment = fragment.trim_start_matches(['#', '/']).trim_end_matches(['.', ',', '!', ';', ')']);
        let (path, query) = fragment.split_once(['?', '&']).unwrap_or((fragment, ""));
        Address { path: path.trim_end_matches(['.', '/']).to_owned(), query: query.to_owned() }
    }

    /// The addresses in pasted text, whatever site they name and whatever surrounds them.
    pub fn all_in(text: &str) -> impl Iterator<Item = Address> {
        text.split("#/").skip(1).filter_map(|rest| rest.split(char::is_whitespace).next()).map(Address::parse)
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    /// The path's parts, for matching as a slice.
    pub fn segments(&self) -> Vec<&str> {
        self.path.split('/').collect()
    }

    /// Whether the path is `parent`, or lies below it.
    pub fn is_within(&self, parent: &str) -> bool {
        self.path.strip_prefix(parent).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }

    pub fn page(&self) -> Option<Page> {
        Page::from_name(&self.path)
    }

    pub fn get(&self, name: &str) -> Option<String> {
        let value = self.query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
        // A bare `?` is a blank tile, unless it begins another parameter.
        let value = value.split_once('=').and_then(|(before, _)| before.rsplit_once('?')).map_or(value, |cut| cut.0);
        Some(unescape(value))
    }

    pub fn with(mut self, name: &str, value: &str) -> Address {
        let joint = if self.query.is_empty() { "" } else { "&" };
        // Modes and months have hyphens, which are harmless but for the last character of a link.
        let value = if value.ends_with('-') { escape(value) } else { escape(value).replace("%2D", "-") };
        self.query.extend([joint, name, "=", &value]);
        self
    }

    /// The language of the words, if the address names one.
    pub fn language(&self) -> Option<Language> {
        Language::from_name(&self.get(WORDS)?)
    }

    pub fn in_language(self, language: Language) -> Address {
        self.with(WORDS, language.name())
    }

    /// This address as a link from another: the screens of a game stay in the language that it was opened in.
    pub fn reached_from(self, here: &Address) -> Address {
        match here.language() {
            Some(language) if self.page().is_none() && self.language().is_none() => self.in_language(language),
            _ => self,
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let joint = if self.query.is_empty() { "" } else { "?" };
        write!(f, "#/{}{joint}{}", self.path, self.query)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::logic::testing::seeded;

    const CHAT_TAILS: [&str; 4] = ["", ".", "?utm_source=chat", "&fbclid=1"];

    #[test]
    fn released_pages_keep_their_addresses() {
        for (text, page) in ["#/", "#/regras", "#/ajustes", "#/creditos", "#/turma"].into_iter().zip(Page::all()) {
            assert_eq!(page.address().to_string(), text);
            for tail in CHAT_TAILS {
                assert_eq!(Address::parse(&format!("{text}{tail}")).page(), Some(page), "{text}{tail}");
            }
        }
        assert_eq!(Address::parse("").page(), Some(Page::Home));
        assert_eq!(Address::parse("#%").page(), None);
    }

    #[test]
    fn a_bare_question_mark_is_a_blank() {
        assert_eq!(Address::parse("#/a?letras=casa?&curingas=1").get("letras").as_deref(), Some("casa?"));
    }

    #[test]
    fn links_are_found_in_a_pasted_message() {
        let message = "[09:12] Ana: olha (https://example.org/x/#/a/B-1).\r\nBia: https://example.org/#/c?d=e ok";
        assert_eq!(Address::all_in(message).map(|found| found.to_string()).collect::<Vec<_>>(), ["#/a/B-1", "#/c?d=e"]);
    }

    #[test]
    fn a_linked_language_follows_within_the_games_only() {
        let here = Address::parse("#/a?palavras=en");
        assert_eq!(Address::new("a/b").reached_from(&here).to_string(), "#/a/b?palavras=en");
        assert_eq!(Page::Settings.address().reached_from(&here).to_string(), "#/ajustes");
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn any_text_comes_back_whole_from_a_chat(text in "[-aZ2D0%| \n?&=#.ç👍]{0,12}") {
            let link = Address::new("a").with("b", "2").with("text", &text);
            for tail in CHAT_TAILS {
                prop_assert_eq!(Address::parse(&format!("{link}{tail}")).get("text"), Some(text.clone()));
            }
        }
    }
}
