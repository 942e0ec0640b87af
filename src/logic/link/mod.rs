//! Addresses, and the games that travel in them. A link carries the puzzle and the moves, never a score or a seed.
//! `docs/saves.md` gives the layout.

mod challenge;
mod duel;
mod route;
#[cfg(test)]
mod tests;
mod token;

pub use challenge::Challenge;
pub use duel::{Received, match_id, read_match, receive_match, write_match};
pub use route::{Address, Route};
use token::Bits;

use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::logic::words::word::Word;

const VERSION: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    /// Made by a later version of the app.
    Newer,
}

#[derive(Clone, Copy)]
enum Kind {
    Challenge,
    Match,
}

fn begin(kind: Kind, language: Language) -> Bits {
    let mut bits = Bits::default();
    bits.write(VERSION, 4);
    bits.write(kind as usize, 2);
    bits.write(usize::from(language == Language::En), 1);
    bits
}

fn open<T>(token: &str, kind: Kind, read: fn(&mut Bits, Language) -> Option<T>) -> Result<T, LinkError> {
    let mut bits = Bits::open(token).ok_or(LinkError::Damaged)?;
    match (bits.read(4), bits.read(2), bits.read(1)) {
        (Some(version), ..) if version > VERSION => Err(LinkError::Newer),
        (Some(VERSION), Some(found), Some(language)) if found == kind as usize => {
            read(&mut bits, [Language::Pt, Language::En][language]).ok_or(LinkError::Damaged)
        }
        _ => Err(LinkError::Damaged),
    }
}

/// Five bits hold a letter's index, or one of these.
const LETTER_BITS: usize = 5;
const BLANK: usize = 26;
/// Five more bits follow: a Latin-1 letter's distance from `à`.
const ACCENTED: usize = 27;
/// Sixteen more bits follow: any other accented letter.
const RARE: usize = 28;
const WORD_END: usize = 31;
const LATIN1_LETTERS: usize = 'à' as usize;

/// `None` is written as a word without letters.
fn write_word(bits: &mut Bits, word: Option<&Word>) {
    for code in word.map_or("", Word::as_str).chars().map(|c| c as usize) {
        let (head, tail, width) = match code {
            0..0x80 => (code - usize::from(b'a'), 0, 0),
            LATIN1_LETTERS..0x100 => (ACCENTED, code - LATIN1_LETTERS, 5),
            _ => (RARE, code, 16),
        };
        bits.write(head, LETTER_BITS);
        bits.write(tail, width);
    }
    bits.write(WORD_END, LETTER_BITS);
}

fn read_word(bits: &mut Bits) -> Option<Option<Word>> {
    let mut text = String::new();
    loop {
        text.push(match bits.read(LETTER_BITS)? {
            WORD_END if text.is_empty() => return Some(None),
            WORD_END => return Word::parse(&text).ok().map(Some),
            ACCENTED => char::from_u32((LATIN1_LETTERS + bits.read(5)?) as u32)?,
            RARE => char::from_u32(bits.read(16)? as u32)?,
            index => Letter::from_index(index)?.lower(),
        });
    }
}
