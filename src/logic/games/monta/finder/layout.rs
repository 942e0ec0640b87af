//! A word laid out with tiles from the rack and letters from the board.

use std::num::NonZeroUsize;

use super::pattern::Pattern;
use crate::logic::rack::Rack;
use crate::logic::words::scoring::Scoring;
use crate::logic::words::tile::Tile;
use crate::logic::words::word::Word;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Laid {
    pub squares: Vec<Square>,
    pub leftovers: Vec<Tile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    /// With its accent.
    pub capital: char,
    pub origin: Origin,
    /// Before any bonus.
    pub value: u32,
    pub doubled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Board,
    Rack { index: usize, blank: bool },
}

impl Laid {
    /// With no word, every tile is left over.
    pub fn nothing(rack: &Rack) -> Laid {
        Laid { squares: Vec::new(), leftovers: rack.leftovers(None) }
    }

    /// `None` if the word cannot be played.
    pub fn word(word: &Word, rack: &Rack, pattern: &Pattern, scoring: Scoring) -> Option<Laid> {
        let bonus = scoring.bonus_index();
        let start = pattern.place(word.letters(), bonus)?;
        let square = |(position, (capital, &letter))| Square {
            capital,
            origin: Origin::Board,
            value: scoring.values.of(letter),
            doubled: Some(position) == bonus,
        };
        let mut squares: Vec<Square> = word.capitals().zip(word.letters()).enumerate().map(square).collect();

        // The rack plays what the board doesn't supply, as if that were a word by itself.
        let open: Vec<usize> = (0..word.len()).filter(|&position| !pattern.supplies(start, position)).collect();
        let rest = Word::from_letters(&open.iter().map(|&position| word.letters()[position]).collect::<Vec<_>>())?;
        let bonus =
            open.iter().position(|&position| Some(position) == bonus).and_then(|index| NonZeroUsize::new(index + 1));
        let play = rack.play(&rest, Scoring { bonus, ..scoring }).ok()?;
        for (position, tile) in open.into_iter().zip(&play.tiles) {
            let origin = Origin::Rack { index: tile.index, blank: tile.blank };
            squares[position] = Square { origin, value: tile.value, ..squares[position] };
        }
        Some(Laid { squares, leftovers: rack.leftovers(Some(&play)) })
    }

    pub fn uses(&self, rack_index: usize) -> bool {
        self.squares.iter().any(|square| matches!(square.origin, Origin::Rack { index, .. } if index == rack_index))
    }
}
