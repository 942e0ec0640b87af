//! Typed text as tiles: one for each character, as a person sees it.

use unicode_segmentation::UnicodeSegmentation;

use super::letter::{self, Letter};
use super::word::{MAX_TYPED, Word};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tile {
    Letter(Letter),
    /// Stands for any letter, and scores 0.
    Blank,
    /// A digit, a sign, an emoji: anything else that was typed.
    Other(String),
}

/// The text has more than [`MAX_TYPED`] characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLong;

/// Room for [`MAX_TYPED`] of the longest emoji. Longer text is refused without being read.
pub const MAX_TYPED_BYTES: usize = 64 * MAX_TYPED;

impl Tile {
    pub const BLANK: char = '?';

    /// Splits text into tiles. White space is no tile, and `?` is a blank only if `blanks` is set.
    pub fn split(text: &str, blanks: bool) -> Result<Vec<Tile>, TooLong> {
        if text.len() > MAX_TYPED_BYTES {
            return Err(TooLong);
        }
        let mut tiles = Vec::new();
        for character in text.graphemes(true) {
            let character = character.trim_matches(letter::is_space);
            if character.is_empty() {
                continue;
            }
            tiles.push(match Word::parse(character).as_ref().map(Word::letters) {
                Ok(&[letter]) => Tile::Letter(letter),
                _ if blanks && character.chars().eq([Self::BLANK]) => Tile::Blank,
                _ => Tile::Other(character.to_owned()),
            });
        }
        if tiles.len() > MAX_TYPED { Err(TooLong) } else { Ok(tiles) }
    }

    pub fn letter(&self) -> Option<Letter> {
        match self {
            Tile::Letter(letter) => Some(*letter),
            _ => None,
        }
    }

    /// What is written on the tile: a capital without its accent, `?`, or the character as typed.
    pub fn face(&self) -> String {
        match self {
            Tile::Letter(letter) => letter.upper().into(),
            Tile::Blank => Self::BLANK.into(),
            Tile::Other(text) => text.clone(),
        }
    }

    /// The tiles' faces, as in `B, <, >`.
    pub fn list(tiles: &[Tile]) -> String {
        tiles.iter().map(Tile::face).collect::<Vec<_>>().join(", ")
    }
}

impl From<Letter> for Tile {
    fn from(letter: Letter) -> Tile {
        Tile::Letter(letter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faces(text: &str) -> Vec<String> {
        Tile::split(text, false).unwrap().iter().map(Tile::face).collect()
    }

    #[test]
    fn a_tile_is_a_character_as_a_person_sees_it() {
        assert_eq!(faces("\u{feff}e\u{301} 👍🏽\r\n👨‍👩‍👧🇧🇷ç\u{200b}я"), ["E", "👍🏽", "👨‍👩‍👧", "🇧🇷", "C", "я"]);
    }

    #[test]
    fn the_limit_counts_tiles() {
        assert_eq!(faces(&"👍🏽".repeat(MAX_TYPED)).len(), MAX_TYPED);
        assert_eq!(Tile::split(&"a".repeat(MAX_TYPED + 1), false), Err(TooLong));
    }
}
