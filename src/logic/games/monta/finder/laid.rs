//! A word laid out with tiles from the rack and letters from the board.

use std::num::NonZeroUsize;

use super::pattern::Pattern;
use crate::logic::rack::{LaidTile, Play, Rack};
use crate::logic::words::letter::Letter;
use crate::logic::words::scoring::Scoring;
use crate::logic::words::tile::Tile;
use crate::logic::words::word::Word;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Laid {
    pub play: Play,
    /// The positions that the board supplies. Their tiles have no index in the rack.
    pub on_board: Vec<usize>,
    /// The indexes of the rack's tiles that it takes.
    pub used: Vec<usize>,
    pub leftovers: Vec<Tile>,
}

impl Laid {
    /// `None` if the word cannot be played.
    pub fn word(word: &Word, rack: &Rack, pattern: &Pattern, scoring: Scoring) -> Option<Laid> {
        let (letters, bonus) = (word.letters(), scoring.bonus_index());
        let start = pattern.place(letters, bonus)?;
        let (on_board, open): (Vec<_>, Vec<_>) = (0..word.len()).partition(|&at| pattern.supplies(start, at));

        // The rack plays what the board doesn't supply, as if that were a word by itself.
        let rest: Vec<Letter> = open.iter().map(|&at| letters[at]).collect();
        let rest_bonus = open.iter().position(|&at| Some(at) == bonus).and_then(|index| NonZeroUsize::new(index + 1));
        let from_rack = rack.play(&Word::from_letters(&rest)?, Scoring { bonus: rest_bonus, ..scoring }).ok()?;
        let (used, leftovers) =
            (from_rack.tiles.iter().map(|tile| tile.index).collect(), rack.leftovers(Some(&from_rack)));

        let mut tiles = from_rack.tiles;
        for &at in &on_board {
            let value = scoring.values.of(letters[at]);
            tiles.insert(at, LaidTile { index: 0, blank: false, value, doubled: Some(at) == bonus });
        }
        Some(Laid { play: Play { word: word.clone(), tiles }, on_board, used, leftovers })
    }
}
