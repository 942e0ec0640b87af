//! Guesses on several boards at once. There are too many combinations of secrets to search, so a
//! guess is worth what it reveals on each board, and something more for each chance of solving one.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::engine::{Code, bits_revealed};
use super::possible::Possible;
use super::skill::Skill;
use super::vocabulary::{Tier, Vocabulary};

/// Solving a board saves a guess, and a good guess reveals about this many bits.
const BITS_PER_HIT: f64 = 6.0;
/// With no guess to spare, what is revealed only breaks ties.
const BITS_PER_NEEDED_HIT: f64 = 1000.0;

pub(super) struct Spread<'a> {
    pub vocabulary: &'a Vocabulary,
    /// None of them is without words.
    pub boards: &'a [Possible<'a>],
    pub must_hit: bool,
}

impl Spread<'_> {
    /// The guesses that are worth anything, the best first. A word that is known must be played sooner or
    /// later, and its clues are free, so it goes ahead of all others. Of equals, the likelier comes first.
    pub fn ranked(&self) -> Vec<Code> {
        let rare: BTreeSet<&Code> =
            self.boards.iter().filter(|board| board.are_rare).flat_map(|board| &board.words).collect();
        let guesses: Vec<Code> = self.vocabulary.words(Tier::Familiar).iter().chain(rare).copied().collect();
        let mut ranked: Vec<(usize, Code)> = self.worths(&guesses).into_iter().zip(guesses).collect();
        ranked.retain(|&(worth, _)| worth > 0);
        let is_known = |guess| self.boards.iter().any(|board| board.words == [guess]);
        ranked.sort_by_cached_key(|&(worth, guess)| Reverse((is_known(guess), worth)));
        ranked.into_iter().map(|(_, guess)| guess).collect()
    }

    pub fn skill(&self, guess: Code, best: Code) -> Skill {
        let worths = self.worths(&[guess, best]);
        let overlooked = self.boards.iter().filter(|board| board.overlooks(guess));
        let allowance: usize = overlooked.map(|board| thousandths(self.hit_among(board.words.len()))).sum();
        Skill::share(worths[0] + allowance, worths[1])
    }

    /// In thousandths of a bit.
    fn worths(&self, guesses: &[Code]) -> Vec<usize> {
        let mut worths = vec![0; guesses.len()];
        for board in self.boards {
            let hit = self.hit_among(board.words.len());
            for ((worth, &guess), bits) in worths.iter_mut().zip(guesses).zip(bits_revealed(board.searched(), guesses))
            {
                *worth += thousandths(if board.has(guess) { bits + hit } else { bits });
            }
        }
        worths
    }

    fn hit_among(&self, words: usize) -> f64 {
        (if self.must_hit { BITS_PER_NEEDED_HIT } else { BITS_PER_HIT }) / words as f64
    }
}

fn thousandths(bits: f64) -> usize {
    (1000.0 * bits).round() as usize
}
