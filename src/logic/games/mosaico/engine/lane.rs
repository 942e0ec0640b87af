//! One row or column, prepared for one rack: what each square allows, and what a word along it can score.

use super::hand::Hand;
use super::index::Index;
use crate::logic::games::mosaico::board::Board;
use crate::logic::games::mosaico::rules::Rules;
use crate::logic::games::mosaico::square::{Direction, SIZE, Square, members};
use crate::logic::games::mosaico::tiles::RACK;

pub struct Lane {
    pub direction: Direction,
    pub line: usize,
    /// Sets of offsets: those with a tile; and those, with or without one, that join a word to the board.
    pub filled: u32,
    pub contacts: u32,
    /// The last is past the edge, and allows nothing.
    pub spots: [Spot; SIZE + 1],
}

#[derive(Clone, Copy, Default)]
pub struct Spot {
    /// The letter of its tile, or else the rack's letters that make a word across the lane.
    pub allowed: u32,
    /// The value of its tile, or else of the tiles across the lane.
    points: u32,
    /// The highest value of a tile that it allows, where a word crosses.
    highest: u32,
    letter_factor: u32,
    word_factor: u32,
    /// The word factor if a word crosses here, or else 0.
    cross_factor: u32,
}

impl Spot {
    /// How many times a new tile here counts, in a word that is multiplied by `word_factor`.
    #[inline]
    pub fn weight(&self, word_factor: u32) -> u32 {
        self.letter_factor * (word_factor + self.cross_factor)
    }
}

/// Squares of a lane that a word could cover exactly.
#[derive(Clone, Copy, Default)]
pub struct Span {
    /// One past its last offset.
    pub end: usize,
    pub laid: usize,
    pub word_factor: u32,
    /// What it scores whatever is laid: the tiles already there, and the bonus.
    pub fixed: u32,
    /// No move on it is worth more.
    pub bound: f32,
}

impl Lane {
    /// `None` if no move can lie along it.
    pub fn new(
        index: &Index,
        rules: &Rules,
        board: &Board,
        hand: &Hand,
        direction: Direction,
        line: usize,
    ) -> Option<Lane> {
        let filled = board.filled(direction, line);
        let crossed = (board.filled(direction, line.wrapping_sub(1)) | board.filled(direction, line + 1)) & !filled;
        let mut contacts = u32::from(filled | crossed);
        if line == Square::CENTRE.line(direction) && board.is_empty() {
            let is_twin = direction == Direction::Down && rules.layout.is_same_both_ways();
            contacts = u32::from(!is_twin) << Square::CENTRE.offset(direction);
        }
        if contacts == 0 {
            return None;
        }
        let mut spots = [Spot::default(); SIZE + 1];
        for (offset, spot) in spots[..SIZE].iter_mut().enumerate() {
            let square = Square::on(direction, line, offset);
            if let Some(piece) = board.at(square) {
                (spot.allowed, spot.points) = (1 << piece.index(), rules.value(piece.face()));
                continue;
            }
            let premium = rules.layout.at(square);
            (spot.letter_factor, spot.word_factor) = (premium.letter_factor(), premium.word_factor());
            spot.allowed = hand.playable(hand.full);
            if crossed >> offset & 1 != 0 {
                (spot.allowed, spot.points) = cross(index, rules, board, square, direction.other(), spot.allowed);
                let own = members(spot.allowed).filter(|&letter| hand.holding(letter) != 0);
                spot.highest = own.map(|letter| rules.values[letter].into()).max().unwrap_or(0);
                spot.cross_factor = spot.word_factor;
            }
        }
        Some(Lane { direction, line, filled: filled.into(), contacts, spots })
    }

    #[inline]
    pub fn has_tile(&self, offset: usize) -> bool {
        self.filled >> offset & 1 != 0
    }

    /// The squares from `start` to the first contact. No tile is on or beside them.
    #[inline]
    pub fn free_from(&self, start: usize) -> usize {
        (self.contacts >> start).trailing_zeros() as usize
    }

    /// The offsets where a word could begin, with so many tiles to reach the board.
    pub fn starts(&self, tiles: usize) -> impl Iterator<Item = usize> {
        members(!(self.filled << 1) & ((1 << SIZE) - 1)).filter(move |&start| self.free_from(start) <= tiles)
    }

    #[inline]
    pub fn each_span(&self, start: usize, hand: &Hand, bonus: u32, mut visit: impl FnMut(Span)) {
        let (mut laid, mut doubled, mut tripled, mut word_factor) = (0, 0, 0, 1);
        let (mut through, mut crossing, mut most_crossing, mut is_crossed) = (0, 0, 0, false);
        let shortest = (start + self.free_from(start) + 1).max(start + 2);
        for (offset, spot) in self.spots.iter().enumerate().skip(start) {
            if self.has_tile(offset) {
                through += spot.points;
            } else if laid == hand.len || spot.allowed == 0 {
                return;
            } else {
                laid += 1;
                doubled += usize::from(spot.letter_factor >= 2);
                tripled += usize::from(spot.letter_factor == 3);
                word_factor *= spot.word_factor;
                crossing += spot.points * spot.cross_factor;
                most_crossing += spot.highest * spot.letter_factor * spot.cross_factor;
                is_crossed |= spot.cross_factor != 0;
            }
            let end = offset + 1;
            // One tile that makes words both ways is the row's move.
            let is_repeat = laid == 1 && is_crossed && self.direction == Direction::Down;
            if end >= shortest && laid > 0 && !self.has_tile(end) && !is_repeat {
                let fixed = through * word_factor + crossing + if laid == RACK { bonus } else { 0 };
                // At best, the highest tiles fall on the triple letters, and the next on the double ones.
                let most = (hand.highest[laid] + hand.highest[doubled] + hand.highest[tripled]) * word_factor;
                let bound = (fixed + most + most_crossing) as f32 + hand.best_leave[laid];
                visit(Span { end, laid, word_factor, fixed, bound });
            }
        }
    }
}

/// Which of `letters` make a word through an empty square, and the value of that word's other tiles.
fn cross(
    index: &Index,
    rules: &Rules,
    board: &Board,
    square: Square,
    direction: Direction,
    letters: u32,
) -> (u32, u32) {
    let (reach, at) = (board.reach(square, direction), square.offset(direction));
    let pieces = |offsets: std::ops::Range<usize>| {
        offsets.filter_map(|offset| board.at(Square::on(direction, square.line(direction), offset)))
    };
    let follow = |node, offsets| pieces(offsets).try_fold(node, |node, piece| index.follow(node, piece.index()));
    let Some(before) = follow(index.root(), reach.start..at) else {
        return (0, 0);
    };
    let makes_word =
        |&letter: &usize| follow(index.child(before, letter), at + 1..reach.end).is_some_and(|node| node.ends_word());
    let allowed = members(before.letters & letters).filter(makes_word).map(|letter| 1 << letter).sum();
    (allowed, pieces(reach.clone()).map(|piece| rules.value(piece.face())).sum())
}
