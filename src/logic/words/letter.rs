//! The 26 letters, and the folding of case and accents into them.

use std::fmt::{self, Write as _};

/// One of A to Z. Case and accents are gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

/// A number for each letter, indexed by [`Letter::index`].
pub type LetterCounts = [u16; Letter::COUNT];

impl Letter {
    pub const COUNT: usize = 26;

    pub fn all() -> impl Iterator<Item = Letter> {
        (0..Self::COUNT as u8).map(Letter)
    }

    pub fn from_index(index: usize) -> Option<Letter> {
        (index < Self::COUNT).then_some(Letter(index as u8))
    }

    /// The letter that a character folds to: `á`, `A` and `a` are all A.
    pub fn fold(c: char) -> Option<Letter> {
        let base = if c.is_ascii() { c as u8 } else { accented(c)?.base };
        base.is_ascii_alphabetic().then(|| Letter(base.to_ascii_lowercase() - b'a'))
    }

    /// The letter of one byte of a lexicon, which is in lower-case Latin-1.
    #[inline]
    pub fn from_latin1(byte: u8) -> Option<Letter> {
        Self::from_index(usize::from(LATIN1[usize::from(byte)]))
    }

    /// 0 for A, 25 for Z.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// This letter's bit in a set of letters.
    #[inline]
    pub fn bit(self) -> u32 {
        1 << self.0
    }

    pub fn lower(self) -> char {
        char::from(b'a' + self.0)
    }

    pub fn upper(self) -> char {
        char::from(b'A' + self.0)
    }

    pub fn count_in(self, letters: &[Letter]) -> usize {
        letters.iter().filter(|&&letter| letter == self).count()
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char(self.upper())
    }
}

/// An accented letter: `lower` is `unmarked` with the combining `mark` on it.
struct Accented {
    lower: u16,
    upper: u16,
    unmarked: u16,
    mark: u16,
    base: u8,
}

/// Derived from `unicode-normalization` by `build.rs`, because that crate is too heavy for the page.
const ACCENTED: &[Accented] = include!(concat!(env!("OUT_DIR"), "/accented.rs"));

static LATIN1: [u8; 256] = {
    let mut table = [u8::MAX; 256];
    let mut i = 0;
    while i < Letter::COUNT {
        table[b'a' as usize + i] = i as u8;
        i += 1;
    }
    i = 0;
    while i < ACCENTED.len() {
        if ACCENTED[i].lower < 256 {
            table[ACCENTED[i].lower as usize] = ACCENTED[i].base - b'a';
        }
        i += 1;
    }
    table
};

fn accented(c: char) -> Option<&'static Accented> {
    let code = u16::try_from(c).ok()?;
    ACCENTED.iter().find(|row| row.lower == code || row.upper == code)
}

fn change_case(c: char, ascii: char, pick: fn(&Accented) -> u16) -> char {
    if c.is_ascii() {
        return ascii;
    }
    accented(c).and_then(|row| char::from_u32(pick(row).into())).unwrap_or(c)
}

/// A letter in lower case, with its accent. The standard library's case tables are too heavy for the page.
pub fn to_lower(c: char) -> char {
    change_case(c, c.to_ascii_lowercase(), |row| row.lower)
}

/// A letter as a capital, with its accent.
pub fn to_upper(c: char) -> char {
    change_case(c, c.to_ascii_uppercase(), |row| row.upper)
}

/// A lower-case letter with a combining accent on it, or the letter alone if no character is both.
pub fn compose(letter: char, mark: char) -> char {
    ACCENTED
        .iter()
        .find(|row| u32::from(row.unmarked) == u32::from(letter) && u32::from(row.mark) == u32::from(mark))
        .and_then(|row| char::from_u32(row.lower.into()))
        .unwrap_or(letter)
}

/// A combining accent, of the kind that sits on Latin letters.
pub fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}' | '\u{fe20}'..='\u{fe2f}')
}

/// What pasted text carries unseen: byte-order marks, soft hyphens, joiners and direction marks.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// A character that shows nothing.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    #[test]
    fn folding_agrees_with_unicode_for_every_character() {
        for c in '\0'..=char::MAX {
            let base = c.nfd().next().filter(char::is_ascii_alphabetic);
            assert_eq!(Letter::fold(c).map(Letter::upper), base.map(|b| b.to_ascii_uppercase()), "{c:?}");
            if base.is_some() {
                assert!(c.nfd().skip(1).all(is_accent), "{c:?}");
                let parts: String = c.nfd().collect::<String>().to_ascii_lowercase();
                assert_eq!(Some(to_lower(c)), parts.nfc().next(), "{c:?}");
                assert_eq!(parts.chars().reduce(compose), Some(to_lower(c)), "{c:?}");
                assert_eq!(Letter::fold(to_upper(c)), Letter::fold(c), "{c:?}");
            }
        }
    }

    #[test]
    fn capitals_keep_their_accents() {
        assert_eq!("açãoåik".chars().map(to_upper).collect::<String>(), "AÇÃOÅIK");
    }

    #[test]
    fn lexicon_bytes_are_lower_case_latin1() {
        for byte in 0..=u8::MAX {
            let c = char::from(byte);
            assert_eq!(Letter::from_latin1(byte), Letter::fold(c).filter(|_| c.is_lowercase()));
        }
    }
}
