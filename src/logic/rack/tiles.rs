//! A rack, and a word laid out with its tiles.

use std::fmt;

use crate::logic::random::Random;
use crate::logic::words::language::Language;
use crate::logic::words::letter::{Letter, LetterCounts};
use crate::logic::words::scoring::Scoring;
use crate::logic::words::tile::{Tile, TooLong};
use crate::logic::words::word::Word;

/// Tiles, in the order in which they were typed or dealt. It is displayed as in `casa?`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rack(Vec<Tile>);

/// A word with the tile that each of its letters uses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub word: Word,
    pub tiles: Vec<LaidTile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LaidTile {
    /// Where the tile is in the rack.
    pub index: usize,
    pub blank: bool,
    /// Its value, before any bonus.
    pub value: u32,
    pub doubled: bool,
}

/// The rack has no tile left for this letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissingTile(pub Letter);

impl Rack {
    pub fn new(tiles: Vec<Tile>) -> Rack {
        Rack(tiles)
    }

    pub fn parse(text: &str, blanks: bool) -> Result<Rack, TooLong> {
        Tile::split(text, blanks).map(Rack)
    }

    /// Reads a dealt rack as it is displayed: nothing but letters and blanks.
    pub fn from_faces(text: &str) -> Option<Rack> {
        let tile = |face| if face == Tile::BLANK { Some(Tile::Blank) } else { Letter::fold(face).map(Tile::Letter) };
        text.chars().map(tile).collect::<Option<_>>().map(Rack)
    }

    /// Draws `size` tiles from the language's full bag.
    pub fn draw(language: Language, size: usize, blanks: bool, random: &mut Random) -> Rack {
        let mut bag = language.bag();
        Rack(
            std::iter::from_fn(|| random.take(&mut bag))
                .filter(|tile| blanks || *tile != Tile::Blank)
                .take(size)
                .collect(),
        )
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.0
    }

    pub fn letter_counts(&self) -> LetterCounts {
        let mut counts = [0; Letter::COUNT];
        self.0.iter().filter_map(Tile::letter).for_each(|letter| counts[letter.index()] += 1);
        counts
    }

    pub fn blanks(&self) -> usize {
        self.0.iter().filter(|tile| **tile == Tile::Blank).count()
    }

    /// Lays a word out for its highest score: real tiles are spent first, starting with the bonus position.
    pub fn play(&self, word: &Word, scoring: Scoring) -> Result<Play, MissingTile> {
        let mut used = vec![false; self.0.len()];
        let mut tiles = vec![LaidTile { index: 0, blank: true, value: 0, doubled: false }; word.len()];
        let bonus = scoring.bonus_index().filter(|&position| position < word.len());
        for position in bonus.into_iter().chain((0..word.len()).filter(|&position| Some(position) != bonus)) {
            let letter = word.letters()[position];
            let unused = |wanted: Tile| (0..self.0.len()).find(|&index| !used[index] && self.0[index] == wanted);
            let index = unused(Tile::Letter(letter)).or_else(|| unused(Tile::Blank)).ok_or(MissingTile(letter))?;
            used[index] = true;
            let tile = &self.0[index];
            let doubled = Some(position) == bonus;
            tiles[position] =
                LaidTile { index, blank: *tile == Tile::Blank, value: scoring.values.of_tile(tile), doubled };
        }
        Ok(Play { word: word.clone(), tiles })
    }

    /// The tiles that a play leaves: letters from A to Z, then the others in the rack's order.
    pub fn leftovers(&self, play: Option<&Play>) -> Vec<Tile> {
        let mut unused: Vec<Option<&Tile>> = self.0.iter().map(Some).collect();
        play.iter().flat_map(|play| &play.tiles).for_each(|laid| unused[laid.index] = None);
        let mut leftovers = Vec::new();
        for group in Letter::all().map(Some).chain([None]) {
            leftovers.extend(unused.iter().flatten().filter(|tile| tile.letter() == group).map(|&tile| tile.clone()));
        }
        leftovers
    }
}

impl fmt::Display for Rack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|tile| f.write_str(&tile.face().to_ascii_lowercase()))
    }
}

impl Play {
    pub fn score(&self) -> u32 {
        self.tiles.iter().map(|tile| tile.value << u32::from(tile.doubled)).sum()
    }
}

/// A test's rack, with blanks.
#[cfg(test)]
pub fn rack(text: &str) -> Rack {
    Rack::parse(text, true).unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::words::scoring::Values;
    use crate::logic::words::word::word;

    #[test]
    fn real_tiles_are_spent_and_the_blank_is_left() {
        let rack = rack("?CASA");
        let play = rack.play(&word("casa"), Scoring::plain(Values::Classic)).unwrap();
        assert_eq!((play.score(), rack.leftovers(Some(&play))), (6, vec![Tile::Blank]));
    }

    #[test]
    fn a_refusal_names_the_missing_tile() {
        let refusal = rack("dao").play(&word("dado"), Scoring::plain(Values::Classic));
        assert_eq!(refusal, Err(MissingTile(Letter::fold('d').unwrap())));
    }
}
