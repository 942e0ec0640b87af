//! What every token starts with, and the words and names that tokens hold.

use super::bits::Bits;
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::logic::words::name::Name;
use crate::logic::words::word::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    /// Made by a later version of the app.
    Newer,
}

/// One kind of token. `docs/saves.md` lists the kinds' numbers.
#[derive(Clone, Copy)]
pub struct Format {
    pub kind: usize,
    /// The latest version that this build reads.
    pub version: usize,
}

/// What a token says of itself.
#[derive(Clone, Copy)]
pub struct Heading {
    pub version: usize,
    pub language: Language,
}

impl Format {
    pub fn begin(self, Heading { version, language }: Heading) -> Bits {
        let mut bits = Bits::default();
        bits.write(version, 4);
        bits.write(self.kind, 2);
        bits.write(usize::from(language == Language::En), 1);
        bits
    }

    pub fn open<T>(self, token: &str, read: fn(&mut Bits, Heading) -> Option<T>) -> Result<T, LinkError> {
        let mut bits = Bits::open(token).ok_or(LinkError::Damaged)?;
        match (bits.read(4), bits.read(2), bits.read(1)) {
            (_, Some(kind), _) if kind != self.kind => Err(LinkError::Damaged),
            (Some(version), ..) if version > self.version => Err(LinkError::Newer),
            (Some(version @ 1..), _, Some(language)) => {
                let language = if language == 1 { Language::En } else { Language::Pt };
                read(&mut bits, Heading { version, language }).ok_or(LinkError::Damaged)
            }
            _ => Err(LinkError::Damaged),
        }
    }
}

/// Five bits hold a letter's index, or one of these.
pub const LETTER_BITS: usize = 5;
pub const BLANK: usize = 26;
/// Five more bits follow: a Latin-1 letter's distance from `à`.
const ACCENTED: usize = 27;
/// Sixteen more bits follow: any other accented letter.
const RARE: usize = 28;
const WORD_END: usize = 31;
const LATIN1_LETTERS: usize = 'à' as usize;

/// `None` is written as a word without letters.
pub fn write_word(bits: &mut Bits, word: Option<&Word>) {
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

pub fn read_word(bits: &mut Bits) -> Option<Option<Word>> {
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

/// Every code point takes the bits of the widest, which keeps twenty emoji inside the link's limit.
pub fn write_name(bits: &mut Bits, name: &Name) {
    let codes = || name.as_str().chars().map(|c| c as usize);
    let width = codes().max().map_or(0, |widest| widest.ilog2() as usize + 1);
    bits.write(codes().count(), 5);
    bits.write(width, 5);
    codes().for_each(|code| bits.write(code, width));
}

pub fn read_name(bits: &mut Bits) -> Option<Name> {
    let (length, width) = (bits.read(5)?, bits.read(5)?);
    let text: String = (0..length).map(|_| char::from_u32(bits.read(width)? as u32)).collect::<Option<_>>()?;
    Name::new(&text)
}
