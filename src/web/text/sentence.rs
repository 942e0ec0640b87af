//! A text in both languages, and filling it in.

use std::fmt::{self, Display, Write as _};

use crate::logic::words::language::Language;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Text(&'static [&'static str; 2]);

/// A choice that has a name on the page.
pub trait Label: Copy {
    fn label(self) -> Text;
}

impl Text {
    pub const fn new(both: &'static [&'static str; 2]) -> Text {
        assert!(values_used(both[0]) == values_used(both[1]), "the translations use different values");
        Text(both)
    }

    pub fn get(self, language: Language) -> &'static str {
        let [portuguese, english] = self.0;
        match language {
            Language::Pt => portuguese,
            Language::En => english,
        }
    }

    /// Fills in `{0}`, `{1}`… `[tile|tiles]` is the singular if the value before it is 1, and else the plural.
    pub fn with(self, language: Language, values: &[&dyn Display]) -> String {
        let (mut text, mut last) = (String::new(), String::new());
        let mut rest = self.get(language);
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

/// A number of tenths, displayed with the language's decimal mark.
pub struct Tenths(pub usize, pub Language);

impl Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let &Tenths(tenths, language) = self;
        write!(f, "{}{}{}", tenths / 10, text!(",", ".").get(language), tenths % 10)
    }
}
