//! The rack and its options, as they stand in the form and in the address.

use strum::{IntoStaticStr, VariantArray};

use super::super::Route;
use super::pattern::{Anchor, Pattern};
use super::search::{Filter, Order, Tiles};
use crate::logic::link::Address;
use crate::logic::named::Named;
use crate::logic::rack::Rack;
use crate::logic::words::language::Language;
use crate::logic::words::scoring::{Scoring, Values};
use crate::logic::words::tile::{MAX_TYPED_BYTES, Tile};

/// With a whole dictionary, larger racks would list most of the language. A board's letters count too.
pub const MAX_DICTIONARY_TILES: usize = 30;
pub const MAX_DICTIONARY_BLANKS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, IntoStaticStr)]
pub enum List {
    #[default]
    #[strum(serialize = "classica")]
    Classic,
    #[strum(serialize = "pt")]
    Portuguese,
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "minha")]
    Own,
    #[strum(serialize = "exemplos")]
    Examples,
}

impl List {
    pub fn whole(language: Language) -> List {
        match language {
            Language::Pt => List::Portuguese,
            Language::En => List::English,
        }
    }

    /// The language of a whole dictionary.
    pub fn language(self) -> Option<Language> {
        Language::all().find(|&language| List::whole(language) == self)
    }

    /// The exercise's table has no K, W or Y, so English words get their own.
    fn values(self) -> Values {
        if self == List::English { Values::En } else { Values::Classic }
    }
}

/// One of the exercise's examples, with the list that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub letters: &'static str,
    pub list: List,
    pub bonus: &'static str,
}

pub const EXAMPLES: [Example; 7] = [
    Example { letters: "yoqueiji", list: List::Classic, bonus: "" },
    Example { letters: "yibttaaa", list: List::Examples, bonus: "" },
    Example { letters: "bttaaa", list: List::Examples, bonus: "" },
    Example { letters: "nadameu", list: List::Examples, bonus: "" },
    Example { letters: "nadalo", list: List::Examples, bonus: "" },
    Example { letters: "folgauv", list: List::Classic, bonus: "2" },
    Example { letters: "uv?", list: List::Classic, bonus: "" },
];

/// Why there can be no search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    NoTiles,
    NoList,
    TooLong,
    PastDictionaryLimits,
    BadBonus,
    BadPattern,
}

/// The texts are as typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub letters: String,
    pub board: String,
    pub anchor: Anchor,
    pub list: List,
    pub values: Values,
    pub bonus: String,
    pub blanks: bool,
    pub hides_rare: bool,
    pub order: Order,
    pub filter: Filter,
}

impl Options {
    /// `usual_list` is for an address that names none.
    pub fn read(address: &Address, usual_list: List) -> Options {
        let get = |name| address.get(name).unwrap_or_default();
        let list = List::from_name(&get("lista")).unwrap_or(usual_list);
        Options {
            letters: get("letras"),
            board: get("mesa"),
            anchor: Anchor::from_name(&get("lugar")).unwrap_or_default(),
            list,
            values: Values::from_name(&get("valores")).unwrap_or(list.values()),
            bonus: get("bonus"),
            blanks: get("curingas") == "1",
            hides_rare: get("raras") == "0",
            order: Order::from_name(&get("ordem")).unwrap_or_default(),
            filter: Filter {
                starts: get("comeca"),
                contains: get("contem"),
                ends: get("termina"),
                length: get("tamanho"),
            },
        }
    }

    pub fn address(&self) -> Address {
        let when = |is_given: bool, value| if is_given { value } else { "" };
        let parameters = [
            ("letras", self.letters.as_str()),
            ("lista", self.list.name()),
            ("valores", when(self.values != self.list.values(), self.values.name())),
            ("bonus", self.bonus.trim()),
            ("curingas", when(self.blanks, "1")),
            ("mesa", &self.board),
            ("lugar", when(self.anchor != Anchor::default(), self.anchor.name())),
            ("raras", when(self.hides_rare, "0")),
            ("ordem", when(self.order != Order::default(), self.order.name())),
            ("comeca", &self.filter.starts),
            ("contem", &self.filter.contains),
            ("termina", &self.filter.ends),
            ("tamanho", &self.filter.length),
        ];
        // Text far past the limit is refused anyway, and would only burden the address.
        let given = parameters.into_iter().filter(|(_, value)| (1..=MAX_TYPED_BYTES).contains(&value.len()));
        given.fold(Route::finder().address(), |address, (name, value)| address.with(name, value))
    }

    pub fn of_example(Example { letters, list, bonus }: Example) -> Options {
        let defaults = Options::read(&Route::finder().address(), list);
        Options { letters: letters.into(), bonus: bonus.into(), blanks: letters.contains(Tile::BLANK), ..defaults }
    }

    /// Whether the rack is an example whose word the classic bank lacks.
    pub fn needs_example_list(&self) -> bool {
        let is_typed = |example: &Example| self.letters.trim().eq_ignore_ascii_case(example.letters);
        EXAMPLES.iter().any(|example| example.list == List::Examples && is_typed(example))
    }

    pub fn has_unused_blanks(&self) -> bool {
        !self.blanks && self.letters.contains(Tile::BLANK)
    }

    /// The values that go with a change of list. Hers stay, unless the change is to English or from it.
    pub fn values_with(&self, list: List) -> Values {
        if list.values() == self.list.values() { self.values } else { list.values() }
    }

    pub fn check(&self) -> Result<Tiles, Problem> {
        let rack = Rack::parse(&self.letters, self.blanks).map_err(|_| Problem::TooLong)?;
        let pattern = Pattern::parse(&self.board, self.anchor).ok_or(Problem::BadPattern)?;
        let is_large = rack.tiles().len() + pattern.letters().count() > MAX_DICTIONARY_TILES;
        if self.list.language().is_some() && (is_large || rack.blanks() > MAX_DICTIONARY_BLANKS) {
            return Err(Problem::PastDictionaryLimits);
        }
        let bonus = Some(self.bonus.trim()).filter(|bonus| !bonus.is_empty()).map(str::parse).transpose();
        let scoring = Scoring { values: self.values, bonus: bonus.map_err(|_| Problem::BadBonus)? };
        if rack.tiles().is_empty() {
            return Err(Problem::NoTiles);
        }
        Ok(Tiles {
            rack: self.letters.clone(),
            blanks: self.blanks,
            board: self.board.clone(),
            anchor: self.anchor,
            scoring,
        })
    }
}
