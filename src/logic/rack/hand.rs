//! A rack in a player's hands: some tiles laid out as a word, the others resting in any order.

use super::tiles::{MissingTile, Rack};
use crate::logic::random::Random;
use crate::logic::words::letter::Letter;
use crate::logic::words::tile::Tile;
use crate::logic::words::word::Word;

/// Where a tile lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Word(usize),
    Rack(usize),
}

/// Tiles are known by their index in the rack as it was dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    rack: Rack,
    /// Every tile's resting place. A tile that is in the word keeps its place, so nothing else moves.
    resting: Vec<usize>,
    /// The word's tiles, each with the letter that it stands for.
    laid: Vec<(usize, Letter)>,
}

impl Hand {
    pub fn new(rack: Rack) -> Hand {
        Hand { resting: (0..rack.tiles().len()).collect(), laid: Vec::new(), rack }
    }

    /// The resting order and the laid tiles, as in `2 0 1/0s 2o`.
    pub fn draft(&self) -> String {
        let resting: Vec<String> = self.resting.iter().map(usize::to_string).collect();
        let laid: Vec<String> = self.laid.iter().map(|(tile, letter)| format!("{tile}{}", letter.lower())).collect();
        format!("{}/{}", resting.join(" "), laid.join(" "))
    }

    /// Reads a draft, if it fits the rack.
    pub fn from_draft(rack: Rack, draft: &str) -> Option<Hand> {
        let (resting, laid) = draft.split_once('/')?;
        let resting: Vec<usize> = resting.split(' ').map(|tile| tile.parse().ok()).collect::<Option<_>>()?;
        let count = rack.tiles().len();
        if resting.len() != count || !(0..count).all(|tile| resting.contains(&tile)) {
            return None;
        }
        let mut hand = Hand { rack, resting, laid: Vec::new() };
        for item in laid.split_terminator(' ') {
            let mut characters = item.chars();
            let letter = Letter::fold(characters.next_back()?)?;
            let tile: usize = characters.as_str().parse().ok()?;
            let fits = hand.rack.tiles().get(tile)?.letter().is_none_or(|face| face == letter);
            if !fits || matches!(hand.spot(tile), Spot::Word(_)) {
                return None;
            }
            hand.laid.push((tile, letter));
        }
        Some(hand)
    }

    pub fn rack(&self) -> &Rack {
        &self.rack
    }

    pub fn word(&self) -> Option<Word> {
        Word::from_letters(&self.laid.iter().map(|&(_, letter)| letter).collect::<Vec<_>>())
    }

    /// Every tile, in the order of their resting places.
    pub fn resting(&self) -> &[usize] {
        &self.resting
    }

    pub fn laid_count(&self) -> usize {
        self.laid.len()
    }

    pub fn spot(&self, tile: usize) -> Spot {
        match self.laid.iter().position(|&(laid, _)| laid == tile) {
            Some(position) => Spot::Word(position),
            None => Spot::Rack(self.resting_place(tile)),
        }
    }

    fn resting_place(&self, tile: usize) -> usize {
        self.resting.iter().position(|&resting| resting == tile).unwrap_or(0)
    }

    /// The letter that a tile shows. A blank has one only while it is in the word.
    pub fn letter(&self, tile: usize) -> Option<Letter> {
        match self.spot(tile) {
            Spot::Word(position) => Some(self.laid[position].1),
            Spot::Rack(_) => self.rack.tiles().get(tile)?.letter(),
        }
    }

    /// Adds a letter to the word, with a real tile if one is left, or else a blank.
    pub fn type_letter(&mut self, letter: Letter) -> Result<(), MissingTile> {
        let tile =
            self.resting_tile(letter.into()).or_else(|| self.resting_tile(Tile::Blank)).ok_or(MissingTile(letter))?;
        self.laid.push((tile, letter));
        Ok(())
    }

    /// Adds a resting blank to the word, as the letter that the player chose for it.
    pub fn lay_blank(&mut self, tile: usize, letter: Letter) {
        if self.letter(tile).is_none() && tile < self.resting.len() {
            self.laid.push((tile, letter));
        }
    }

    /// Swaps each laid blank for a resting tile of its letter, as scoring does, so that the tiles add up to the score.
    pub fn spend_real_tiles(&mut self) {
        for position in 0..self.laid.len() {
            let (tile, letter) = self.laid[position];
            if let (Tile::Blank, Some(real)) = (&self.rack.tiles()[tile], self.resting_tile(letter.into())) {
                self.laid[position].0 = real;
            }
        }
    }

    fn resting_tile(&self, wanted: Tile) -> Option<usize> {
        let mut tiles = self.resting.iter().copied();
        tiles.find(|&tile| self.rack.tiles()[tile] == wanted && matches!(self.spot(tile), Spot::Rack(_)))
    }

    /// Moves a tile, and the others make room. A resting blank has no letter, so it cannot join the word.
    pub fn move_to(&mut self, tile: usize, spot: Spot) {
        match (spot, self.letter(tile)) {
            (Spot::Word(position), Some(letter)) => {
                self.take_back(tile);
                self.laid.insert(position.min(self.laid.len()), (tile, letter));
            }
            (Spot::Word(_), None) => {}
            (Spot::Rack(place), _) => {
                self.take_back(tile);
                self.resting.remove(self.resting_place(tile));
                self.resting.insert(place.min(self.resting.len()), tile);
            }
        }
    }

    pub fn take_back(&mut self, tile: usize) {
        self.laid.retain(|&(laid, _)| laid != tile);
    }

    pub fn take_back_last(&mut self) {
        self.laid.pop();
    }

    pub fn clear(&mut self) {
        self.laid.clear();
    }

    pub fn shuffle(&mut self, random: &mut Random) {
        random.shuffle(&mut self.resting);
    }
}

#[cfg(test)]
mod tests {
    use super::super::tiles::rack;
    use super::*;
    use crate::logic::words::word::word;

    fn typed(tiles: &str, text: &str) -> Hand {
        let mut hand = Hand::new(rack(tiles));
        word(text).letters().iter().for_each(|&letter| hand.type_letter(letter).unwrap());
        hand
    }

    #[test]
    fn typing_spends_real_tiles_before_blanks() {
        let mut hand = typed("?dao", "dado");
        assert_eq!([0, 1].map(|tile| hand.spot(tile)), [Spot::Word(2), Spot::Word(0)]);
        let z = Letter::fold('z').unwrap();
        assert_eq!(hand.type_letter(z), Err(MissingTile(z)));
    }

    #[test]
    fn tiles_move_within_and_between_the_word_and_the_rack() {
        let mut hand = typed("amor", "amo");
        hand.move_to(3, Spot::Word(0));
        assert_eq!(hand.word(), Some(word("ramo")));
        hand.move_to(0, Spot::Word(9));
        hand.move_to(2, Spot::Word(1));
        assert_eq!(hand.word(), Some(word("roma")));
        hand.move_to(3, Spot::Rack(0));
        hand.take_back_last();
        assert_eq!((hand.word(), hand.spot(3), hand.spot(0)), (Some(word("om")), Spot::Rack(0), Spot::Rack(1)));
    }
}
