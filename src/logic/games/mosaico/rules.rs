//! Where tiles may be laid, the words that they form, and what those score.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::layout::{Layout, LayoutName};
use super::placement::Placement;
use super::refusal::Refusal;
use super::square::{Direction, Square};
use super::tiles::{Face, Piece, RACK, Tiles};
use crate::logic::words::letter::Letter;
use crate::logic::words::scoring::Values;
use crate::logic::words::word::Word;

/// All that differs from one board game to another. Any setting is valid, so the solver edits them freely.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub layout: Layout,
    /// By [`Letter::index`].
    pub values: [u8; Letter::COUNT],
    /// What laying all seven tiles adds.
    pub bonus: u8,
}

/// What a placement makes on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formed {
    /// The word along the move, then those that cross it, in reading order.
    pub words: Vec<FormedWord>,
    /// 0 unless it lays seven tiles.
    pub bonus: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormedWord {
    pub start: Square,
    pub direction: Direction,
    pub pieces: Vec<Piece>,
    pub score: u32,
}

impl Rules {
    pub fn new(layout: LayoutName, values: Values) -> Rules {
        let mut table = [0; Letter::COUNT];
        Letter::all().for_each(|letter| table[letter.index()] = values.of(letter) as u8);
        Rules { layout: layout.layout(), values: table, bonus: 50 }
    }

    #[inline]
    pub fn value(&self, face: Face) -> u32 {
        face.letter().map_or(0, |letter| self.values[letter.index()].into())
    }

    pub fn total(&self, tiles: Tiles) -> u32 {
        tiles.iter().map(|face| self.value(face)).sum()
    }

    /// Checks where the tiles are, and scores their words. It asks no dictionary and no rack.
    pub fn form(&self, board: &Board, placement: &Placement) -> Result<Formed, Refusal> {
        if let Some((square, _)) = placement.tiles().find(|&(square, _)| board.at(square).is_some()) {
            return Err(Refusal::Taken(square));
        }
        let after = board.with(placement);
        if let Some(gap) = placement.extent().find(|&square| after.at(square).is_none()) {
            return Err(Refusal::Gap(gap));
        }
        let along = (placement.first(), placement.direction());
        let crossing = placement.tiles().map(|(square, _)| (square, placement.direction().other()));
        let runs = [along].into_iter().chain(crossing).map(|(square, way)| (after.run_through(square, way), way));
        let runs: Vec<_> = runs.filter(|(run, _)| run.len() > 1).collect();
        if board.is_empty() {
            if after.at(Square::CENTRE).is_none() {
                return Err(Refusal::OffCentre);
            }
            if runs.is_empty() {
                return Err(Refusal::LoneTile);
            }
        } else if runs.iter().flat_map(|(run, _)| run).all(|&(square, _)| board.at(square).is_none()) {
            return Err(Refusal::Apart);
        }
        Ok(Formed {
            words: runs.iter().map(|(run, direction)| self.score_word(board, run, *direction)).collect(),
            bonus: if placement.len() == RACK { self.bonus.into() } else { 0 },
        })
    }

    fn score_word(&self, before: &Board, run: &[(Square, Piece)], direction: Direction) -> FormedWord {
        let (mut sum, mut factor) = (0, 1);
        for &(square, piece) in run {
            let premium = if before.at(square).is_none() { self.layout.at(square) } else { Default::default() };
            sum += self.value(piece.face()) * premium.letter_factor();
            factor *= premium.word_factor();
        }
        FormedWord { start: run[0].0, direction, pieces: run.iter().map(|tile| tile.1).collect(), score: sum * factor }
    }
}

impl Formed {
    pub fn score(&self) -> u32 {
        self.words.iter().map(|word| word.score).sum::<u32>() + self.bonus
    }

    /// Refuses the move unless every word passes.
    pub fn check_words(&self, is_word: impl Fn(&[Letter]) -> bool) -> Result<(), Refusal> {
        let mut wrong = Vec::new();
        for letters in self.words.iter().map(FormedWord::letters).filter(|letters| !is_word(letters)) {
            wrong.extend(Word::from_letters(&letters).filter(|word| !wrong.contains(word)));
        }
        if wrong.is_empty() { Ok(()) } else { Err(Refusal::NotWords(wrong)) }
    }
}

impl FormedWord {
    pub fn letters(&self) -> Vec<Letter> {
        self.pieces.iter().map(|piece| piece.letter()).collect()
    }
}
