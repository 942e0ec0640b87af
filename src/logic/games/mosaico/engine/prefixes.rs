//! The beginnings of words that a rack can make by itself.
//!
//! A word starts on free squares until it meets the board, and those first letters are the same wherever it starts.
//! So they are found once for a rack, and no graph that runs backwards from the board is needed.

use super::hand::{Hand, Slots};
use super::index::{Index, Node};
use crate::logic::games::mosaico::square::members;
use crate::logic::games::mosaico::tiles::RACK;

#[derive(Clone, Copy)]
pub struct Prefix {
    pub node: Node,
    pub left: Slots,
    pub letters: [u8; RACK],
}

/// By length. The longer ones are found only if they are asked for.
pub struct Prefixes(Vec<Vec<Prefix>>);

impl Prefixes {
    pub fn new(index: &Index, hand: &Hand) -> Prefixes {
        Prefixes(vec![vec![Prefix { node: index.root(), left: hand.full, letters: [0; RACK] }]])
    }

    pub fn of_length(&mut self, length: usize, index: &Index, hand: &Hand) -> &[Prefix] {
        for last in self.0.len() - 1..length {
            let mut longer = Vec::with_capacity(2 * self.0[last].len());
            for prefix in &self.0[last] {
                for letter in members(prefix.node.letters & hand.playable(prefix.left)) {
                    let mut letters = prefix.letters;
                    letters[last] = letter as u8;
                    longer.push(Prefix {
                        node: index.child(prefix.node, letter),
                        left: hand.spend(prefix.left, letter),
                        letters,
                    });
                }
            }
            self.0.push(longer);
        }
        &self.0[length]
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }
}
