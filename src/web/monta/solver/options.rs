//! The rack and its options, as they stand in the form and in the address.

use crate::logic::games::monta::{MAX_DICTIONARY_BLANKS, MAX_DICTIONARY_TILES, within_dictionary_limits};
use crate::logic::link::{Address, Route};
use crate::logic::named::Named;
use crate::logic::rack::Rack;
use crate::logic::words::language::Language;
use crate::logic::words::scoring::{Scoring, Values};
use crate::web::platform::preferences;
use crate::web::text::{common, monta as t};

pub const LIST_SETTING: &str = "list";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum List {
    Classic,
    Whole(Language),
    Own,
    Examples,
}

impl strum::VariantArray for List {
    const VARIANTS: &[Self] =
        &[Self::Classic, Self::Whole(Language::Pt), Self::Whole(Language::En), Self::Own, Self::Examples];
}

impl From<List> for &'static str {
    fn from(choice: List) -> Self {
        match choice {
            List::Classic => "classica",
            List::Whole(Language::Pt) => "pt",
            List::Whole(Language::En) => "en",
            List::Own => "minha",
            List::Examples => "exemplos",
        }
    }
}

impl List {
    pub fn label(self) -> String {
        t::SOURCES.item(Self::all().position(|list| list == self).unwrap_or(0)).to_owned()
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Options {
    pub letters: String,
    pub list: List,
    pub values: Values,
    /// As typed.
    pub bonus: String,
    pub blanks: bool,
}

impl Options {
    pub fn example(letters: &str, list: List, bonus: &str) -> Options {
        Options {
            letters: letters.into(),
            list,
            values: Values::Monta,
            bonus: bonus.into(),
            blanks: letters.contains('?'),
        }
    }

    pub fn read(address: &Address) -> Options {
        let get = |name| address.get(name).unwrap_or_default();
        Options {
            letters: get("letras"),
            list: List::from_name(&get("lista")).or_else(|| preferences::get(LIST_SETTING)).unwrap_or(List::Classic),
            values: Values::from_name(&get("valores")).unwrap_or(Values::Monta),
            bonus: get("bonus"),
            blanks: get("curingas") == "1",
        }
    }

    pub fn address(&self) -> Address {
        let values = if self.values == Values::Monta { "" } else { self.values.name() };
        let parameters = [
            // Text far past the limit is refused anyway, and would only burden the address.
            (
                "letras",
                if self.letters.len() <= crate::logic::words::tile::MAX_TYPED_BYTES {
                    self.letters.as_str()
                } else {
                    ""
                },
            ),
            ("lista", self.list.name()),
            ("valores", values),
            ("bonus", self.bonus.trim()),
            ("curingas", if self.blanks { "1" } else { "" }),
        ];
        let given = parameters.into_iter().filter(|(_, value)| !value.is_empty());
        given.fold(Address::new(Route::Solver), |address, (name, value)| address.with(name, value))
    }

    /// The rack and its scoring, or what is wrong with them.
    pub fn check(&self) -> Result<(Rack, Scoring), String> {
        let rack = Rack::parse(&self.letters, self.blanks).map_err(|_| common::TOO_LONG.to_string())?;
        if matches!(self.list, List::Whole(_)) && !within_dictionary_limits(&rack) {
            return Err(t::DICTIONARY_LIMIT.with(&[&MAX_DICTIONARY_TILES, &MAX_DICTIONARY_BLANKS]));
        }
        let bonus = Some(self.bonus.trim()).filter(|bonus| !bonus.is_empty()).map(str::parse).transpose();
        Ok((rack, Scoring { values: self.values, bonus: bonus.map_err(|_| t::BAD_BONUS.to_string())? }))
    }
}
