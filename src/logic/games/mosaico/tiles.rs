//! Tiles: in a hand or the bag, on the board, and several together.

use std::fmt::{self, Write as _};

use serde::{Deserialize, Serialize};

use crate::logic::words::language::Language;
use crate::logic::words::letter::{self, Letter};
use crate::logic::words::tile::Tile;

/// The tiles in a full rack.
pub const RACK: usize = 7;

/// A [`Tile`] of the bag, which is a letter or a blank, in one byte. It is displayed as `A` or `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Face(u8);

impl Face {
    pub const BLANK: Face = Face(Letter::COUNT as u8);
    pub const COUNT: usize = Letter::COUNT + 1;

    /// A to Z, then the blank.
    pub fn all() -> impl Iterator<Item = Face> {
        (0..Self::COUNT as u8).map(Face)
    }

    /// Reads a letter in any case, or `?`.
    pub fn parse(c: char) -> Option<Face> {
        if c == Tile::BLANK { Some(Face::BLANK) } else { Letter::fold(c).map(Face::from) }
    }

    pub(super) fn parse_all(text: &str) -> Result<Vec<Face>, RackError> {
        visible(text).map(|c| Face::parse(c).ok_or(RackError::NotATile(c))).collect()
    }

    /// Every tile of the language's bag.
    pub fn bag(language: Language) -> Vec<Face> {
        language.bag().iter().map(|tile| tile.letter().map_or(Face::BLANK, Face::from)).collect()
    }

    #[inline]
    pub fn letter(self) -> Option<Letter> {
        Letter::from_index(self.index())
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl From<Letter> for Face {
    fn from(letter: Letter) -> Face {
        Face(letter.index() as u8)
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char(self.letter().map_or(Tile::BLANK, Letter::upper))
    }
}

/// A tile on the board, where a blank has its letter. It is displayed as a capital, or in lower case if it is a blank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Piece(u8);

impl Piece {
    const BLANK: u8 = 32;

    pub fn new(letter: Letter, blank: bool) -> Piece {
        Piece::of_index(letter.index(), blank)
    }

    #[inline]
    pub(super) fn of_index(letter: usize, blank: bool) -> Piece {
        Piece(letter as u8 | if blank { Self::BLANK } else { 0 })
    }

    pub fn parse(c: char) -> Option<Piece> {
        Letter::fold(c).map(|letter| Piece::new(letter, letter::to_lower(c) == c))
    }

    pub fn letter(self) -> Letter {
        Letter::from_index(self.index()).expect("a piece is made from a letter")
    }

    /// Its letter's index.
    #[inline]
    pub(super) fn index(self) -> usize {
        (self.0 & !Self::BLANK).into()
    }

    #[inline]
    pub fn is_blank(self) -> bool {
        self.0 & Self::BLANK != 0
    }

    /// The tile that it was in the rack.
    #[inline]
    pub fn face(self) -> Face {
        if self.is_blank() { Face::BLANK } else { Face(self.0) }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char(if self.is_blank() { self.letter().lower() } else { self.letter().upper() })
    }
}

/// Tiles in no order: a rack, an exchange, or all that are unseen. They are displayed as in `AEIRST?`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tiles([u8; Face::COUNT]);

/// Why a text is no rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RackError {
    NotATile(char),
    /// It has this many tiles, which is more than [`RACK`].
    TooMany(usize),
}

impl Tiles {
    /// Reads up to seven tiles.
    pub fn parse_rack(text: &str) -> Result<Tiles, RackError> {
        let faces = Face::parse_all(text)?;
        if faces.len() > RACK { Err(RackError::TooMany(faces.len())) } else { Ok(faces.into_iter().collect()) }
    }

    pub fn count(&self, face: Face) -> usize {
        self.0[face.index()].into()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Tiles::default()
    }

    /// Each tile, from A to Z and then the blanks.
    pub fn iter(self) -> impl Iterator<Item = Face> {
        Face::all().flat_map(move |face| std::iter::repeat_n(face, self.count(face)))
    }

    /// What is left without these tiles, or the first of them that is missing.
    pub fn spend(mut self, faces: impl IntoIterator<Item = Face>) -> Result<Tiles, Face> {
        for face in faces {
            self.0[face.index()] = self.0[face.index()].checked_sub(1).ok_or(face)?;
        }
        Ok(self)
    }

    pub fn plus(self, other: Tiles) -> Tiles {
        Tiles(std::array::from_fn(|face| self.0[face].saturating_add(other.0[face])))
    }

    /// What is left without as many of the other tiles as it has.
    pub fn less(self, other: Tiles) -> Tiles {
        Tiles(std::array::from_fn(|face| self.0[face].saturating_sub(other.0[face])))
    }

    pub fn with(mut self, faces: impl IntoIterator<Item = Face>) -> Tiles {
        faces.into_iter().for_each(|face| self.0[face.index()] = self.0[face.index()].saturating_add(1));
        self
    }
}

impl FromIterator<Face> for Tiles {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Tiles {
        Tiles::default().with(faces)
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|face| face.fmt(f))
    }
}

/// The characters of a text, without combining accents and what pasted text carries unseen.
pub(super) fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !letter::is_accent(c) && !letter::is_invisible(c))
}
