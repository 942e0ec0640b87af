//! Every sentence of the page, in Portuguese and English. A missing translation doesn't compile,
//! and neither does one that lacks a value which the other has.

/// Declares texts as `NAME: "Portuguese", "English";`.
macro_rules! texts {
    ($($name:ident: $pt:literal, $en:literal;)*) => {
        $(pub const $name: super::Text = super::Text::new(&[$pt, $en]);)*
    };
}

pub mod coach;
pub mod common;
pub mod duelo;
pub mod monta;
pub mod pages;
pub mod palpite;

use std::cell::Cell;
use std::fmt::{self, Display, Write as _};

use yew::Html;
use yew::html::IntoPropValue;
use yew::virtual_dom::VText;

use crate::logic::calendar::{Date, Month};
use crate::logic::games::palpite::Mark;
use crate::logic::saves::Mode;
use crate::logic::words::language::Language;
use crate::logic::words::scoring::Values;

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::Pt) };
}

pub fn language() -> Language {
    LANGUAGE.get()
}

pub fn set_language(language: Language) {
    LANGUAGE.set(language);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Text(&'static [&'static str; 2]);

impl Text {
    const fn new(both: &'static [&'static str; 2]) -> Text {
        assert!(values_used(both[0]) == values_used(both[1]), "the translations use different values");
        Text(both)
    }

    pub fn get(self) -> &'static str {
        self.0[language() as usize]
    }

    /// Fills in `{0}`, `{1}`… `[tile|tiles]` is the singular if the value before it is 1, and else the plural.
    pub fn with(self, values: &[&dyn Display]) -> String {
        let (mut text, mut last) = (String::new(), String::new());
        let mut rest = self.get();
        while let Some((before, opened)) = rest.split_once(['{', '[']) {
            let (inside, after) = opened.split_once(['}', ']']).unwrap_or((opened, ""));
            text += before;
            if let Some((one, many)) = inside.split_once('|') {
                text += if last == "1" { one } else { many };
            } else if let Some(value) = inside.parse().ok().and_then(|index: usize| values.get(index)) {
                last.clear();
                let _ = write!(last, "{value}");
                text += &last;
            }
            rest = after;
        }
        text + rest
    }

    /// One item of a text that is a list with `|` between its items.
    pub fn item(self, index: usize) -> &'static str {
        self.get().split('|').nth(index).unwrap_or("")
    }
}

/// A bit for each of `{0}` to `{9}`.
const fn values_used(text: &str) -> u32 {
    let (mut rest, mut used) = (text.as_bytes(), 0);
    while let [first, after @ ..] = rest {
        if let (b'{', [digit, ..]) = (*first, after) {
            used |= 1 << (*digit - b'0');
        }
        rest = after;
    }
    used
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.get())
    }
}

impl IntoPropValue<Html> for Text {
    fn into_prop_value(self) -> Html {
        VText::new(self.get()).into()
    }
}

pub fn mark(mark: Mark) -> &'static str {
    common::MARKS.item(mark as usize)
}

pub fn language_name(language: Language) -> String {
    ["Português", "English"][language as usize].to_owned()
}

pub fn values_name(values: Values) -> String {
    common::VALUE_TABLES.item(values as usize).to_owned()
}

pub fn mode(mode: Mode) -> String {
    let boards = common::BOARDS.item(mode.boards() / 2);
    match mode {
        Mode::Palpite(1) | Mode::Monta => common::DAILY.to_string(),
        Mode::Palpite(_) => boards.to_owned(),
        Mode::PalpiteFree(2..) => format!("{}: {boards}", common::FREE),
        Mode::PalpiteFree(_) | Mode::MontaFree => common::FREE.to_string(),
        Mode::PalpiteFriend => common::FRIEND.to_string(),
        Mode::Duelo => common::MATCH.to_string(),
    }
}

/// The game's name, as in `Palpite Dupla`.
pub fn game(mode: Mode) -> String {
    match mode {
        Mode::Monta | Mode::MontaFree => common::MONTA.to_string(),
        Mode::Duelo => common::DUELO.to_string(),
        _ if mode.boards() == 1 => common::PALPITE.to_string(),
        _ => format!("{} {}", common::PALPITE, common::BOARDS.item(mode.boards() / 2)),
    }
}

fn month_name(month: Month) -> &'static str {
    common::MONTHS.item(month.number as usize - 1)
}

pub fn month(month: Month) -> String {
    common::MONTH_OF_YEAR.with(&[&month_name(month), &month.year])
}

pub fn date(date: Date) -> String {
    common::DAY_OF_MONTH.with(&[&date.day(), &month_name(date.month())])
}
