//! Letters that are already on a board, and that a word must run through.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::logic::words::letter::Letter;
use crate::logic::words::tile::Tile;

/// What people type for an empty square. A phone turns three full stops into one character.
const GAPS: [&str; 5] = ["_", ".", "-", "?", "*"];
const ELLIPSIS: char = '…';

/// Where in the word a pattern lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr)]
pub enum Anchor {
    #[default]
    #[strum(serialize = "qualquer")]
    Anywhere,
    #[strum(serialize = "comeco")]
    Start,
    #[strum(serialize = "fim")]
    End,
}

/// A run of squares, each with a board's letter or to be filled from the rack. An empty one fits every word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    squares: Vec<Option<Letter>>,
    anchor: Anchor,
}

impl Pattern {
    /// `None` if the text holds anything but letters and gaps.
    pub fn parse(text: &str, anchor: Anchor) -> Option<Pattern> {
        let square = |tile: Tile| match tile.letter() {
            None => GAPS.contains(&tile.face().as_str()).then_some(None),
            letter => Some(letter),
        };
        let tiles = Tile::split(&text.replace(ELLIPSIS, "..."), false).ok()?;
        Some(Pattern { squares: tiles.into_iter().map(square).collect::<Option<_>>()?, anchor })
    }

    pub fn is_empty(&self) -> bool {
        self.squares.is_empty()
    }

    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.squares.iter().flatten().copied()
    }

    /// Where the pattern starts in a word that takes at least one tile from the rack. Of several places, one
    /// with a board's letter on the bonus is best, as that letter is never a blank.
    pub fn place(&self, word: &[Letter], bonus: Option<usize>) -> Option<usize> {
        let last = word.len().checked_sub(self.squares.len()).filter(|_| word.len() > self.letters().count())?;
        let starts = match self.anchor {
            Anchor::Anywhere => 0..=last,
            Anchor::Start => 0..=0,
            Anchor::End => last..=last,
        };
        let fits = |&start: &usize| {
            self.squares.iter().zip(&word[start..]).all(|(square, &letter)| square.is_none_or(|fixed| fixed == letter))
        };
        starts.filter(fits).min_by_key(|&start| !bonus.is_some_and(|bonus| self.supplies(start, bonus)))
    }

    /// Whether the letter at a position of the word is the board's, when the pattern starts at `start`.
    pub fn supplies(&self, start: usize, position: usize) -> bool {
        position.checked_sub(start).and_then(|index| self.squares.get(index)).is_some_and(Option::is_some)
    }
}
