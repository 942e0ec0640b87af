//! The search for the words that begin on one square of a lane.
//!
//! It follows letters, not tiles, so it meets each word once. Only then does it try the ways to lay the word.

use super::hand::{Hand, Slots, without_one};
use super::index::{Index, Node};
use super::lane::{Lane, Span};
use super::prefixes::Prefixes;
use crate::logic::games::mosaico::placement::Placement;
use crate::logic::games::mosaico::rules::Rules;
use crate::logic::games::mosaico::square::{SIZE, members};
use crate::logic::games::mosaico::tiles::{Piece, RACK};

/// A legal move that lays tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found {
    pub placement: Placement,
    pub score: u32,
    /// Its score, and the worth of what it leaves.
    pub worth: f32,
}

pub trait Collector {
    /// A move that is worth less is not wanted.
    fn floor(&self) -> f32;
    fn add(&mut self, found: Found);
}

pub struct Walk<'a, C> {
    index: &'a Index,
    rules: &'a Rules,
    hand: &'a Hand,
    lane: &'a Lane,
    collector: &'a mut C,
    start: usize,
    /// The set of the ends whose span can reach the floor, and those spans.
    ends: u32,
    spans: [Span; SIZE + 1],
    /// By offset, the letters laid so far.
    letters: [u8; SIZE + 1 + RACK],
    steps: u64,
}

/// A word that is being laid with tiles.
struct Laying {
    offsets: u16,
    count: usize,
    /// For each new tile, its letter, and what it adds to the score if it is no blank.
    tiles: [(usize, u32); RACK],
    pieces: [Piece; RACK],
}

impl<'a, C: Collector> Walk<'a, C> {
    pub fn new(index: &'a Index, rules: &'a Rules, hand: &'a Hand, lane: &'a Lane, collector: &'a mut C) -> Self {
        Walk {
            index,
            rules,
            hand,
            lane,
            collector,
            start: 0,
            ends: 0,
            spans: Default::default(),
            letters: Default::default(),
            steps: 0,
        }
    }

    /// Returns the steps that it took.
    pub fn run(mut self, start: usize, prefixes: &mut Prefixes) -> u64 {
        let (lane, floor) = (self.lane, self.collector.floor());
        lane.each_span(start, self.hand, self.rules.bonus.into(), |span| {
            self.ends |= u32::from(span.bound >= floor) << span.end;
            self.spans[span.end] = span;
        });
        self.start = start;
        let contact = start + lane.free_from(start);
        let (allowed, lengths) = (lane.spots[contact].allowed, (self.ends >> contact) as u16);
        let prefixes = prefixes.of_length(contact - start, self.index, self.hand);
        for prefix in prefixes {
            if (prefix.node.letters & allowed != 0) & (prefix.node.lengths & lengths != 0) {
                self.letters[start..start + RACK].copy_from_slice(&prefix.letters);
                self.arrive(prefix.node, contact, prefix.left);
            }
        }
        self.steps + prefixes.len() as u64 / 8
    }

    /// Passes over the tiles from `offset` on, takes the word if it ends there, and goes on if a longer one can.
    #[inline(always)]
    fn arrive(&mut self, mut node: Node, mut offset: usize, left: Slots) {
        self.steps += 1;
        while self.lane.has_tile(offset) {
            let letter = self.lane.spots[offset].allowed.trailing_zeros() as usize;
            let Some(next) = self.index.follow(node, letter) else { return };
            (node, offset) = (next, offset + 1);
        }
        let lengths = u32::from(node.lengths) & self.ends >> offset;
        if lengths & 1 != 0 {
            self.take_word(offset);
        }
        let choices = node.letters & self.lane.spots[offset].allowed & self.hand.playable(left);
        if (lengths > 1) & (choices != 0) {
            self.branch(node, offset, left, choices);
        }
    }

    fn branch(&mut self, node: Node, offset: usize, left: Slots, choices: u32) {
        for letter in members(choices) {
            self.letters[offset] = letter as u8;
            self.arrive(self.index.child(node, letter), offset + 1, self.hand.spend(left, letter));
        }
    }

    fn take_word(&mut self, end: usize) {
        let span = self.spans[end];
        let offsets = (((1 << end) - (1 << self.start)) & !self.lane.filled) as u16;
        let mut laying = Laying { offsets, count: span.laid, tiles: Default::default(), pieces: Default::default() };
        let mut most = span.fixed;
        for (tile, offset) in laying.tiles.iter_mut().zip(members(offsets)) {
            let letter = usize::from(self.letters[offset]);
            let points = u32::from(self.rules.values[letter]) * self.lane.spots[offset].weight(span.word_factor);
            *tile = (letter, points);
            most += if self.hand.holding(letter) != 0 { points } else { 0 };
        }
        self.steps += 2;
        if most as f32 + self.hand.best_leave[span.laid] >= self.collector.floor() {
            self.lay(&mut laying, 0, self.hand.full, span.fixed);
        }
    }

    /// Lays the word from its tile `from` on, in every way: a blank may stand for any letter, even one on the rack.
    fn lay(&mut self, laying: &mut Laying, from: usize, mut left: Slots, mut score: u32) {
        self.steps += 1;
        for next in from..laying.count {
            let (letter, points) = laying.tiles[next];
            let (own, blanks) = (left & self.hand.holding(letter), left & self.hand.blanks);
            if blanks != 0 {
                laying.pieces[next] = Piece::of_index(letter, true);
                self.lay(laying, next + 1, without_one(left, blanks), score);
            }
            if own == 0 {
                return;
            }
            laying.pieces[next] = Piece::of_index(letter, false);
            (left, score) = (without_one(left, own), score + points);
        }
        let worth = score as f32 + self.hand.leave(left);
        if worth >= self.collector.floor() {
            let placement = Placement::along(self.lane.direction, self.lane.line, laying.offsets, laying.pieces);
            self.collector.add(Found { placement, score, worth });
        }
    }
}
