//! What hard and strict modes demand of the next guess, in a form that tests a whole block.

use super::code::{ABSENT, Code, MAX_LENGTH, PLACED, Pattern};
use super::vector::{Block, LANES, Lanes};
use crate::logic::games::palpite::{Clue, Difficulty};

/// Everything that earlier clues demand. The default demands nothing.
///
/// Each field holds sets of letters, one bit a letter, and more bits always demand more.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Demands {
    /// By place: the letter that must be there.
    placed: [u32; MAX_LENGTH],
    /// By place: the letters that must not be there.
    barred: [u32; MAX_LENGTH],
    /// At index n: the letters that must appear more than n times.
    more_than: [u32; MAX_LENGTH],
    /// At index n: the letters that must appear at most n times.
    at_most: [u32; MAX_LENGTH],
}

impl Demands {
    /// These demands, and those that one more clue adds.
    pub fn after(mut self, guess: Code, clue: Pattern, difficulty: Difficulty) -> Self {
        if difficulty == Difficulty::Normal {
            return self;
        }
        let strict = difficulty == Difficulty::Strict;
        let letters = guess.ascii().iter().map(|letter| usize::from(letter - b'a'));
        let mut found = [0u8; 26];
        for (place, letter) in letters.clone().enumerate() {
            let digit = clue.digit(place);
            if digit == PLACED {
                self.placed[place] |= 1 << letter;
            } else if strict {
                self.barred[place] |= 1 << letter;
            }
            if digit != ABSENT {
                self.more_than[usize::from(found[letter])] |= 1 << letter;
                found[letter] += 1;
            }
        }
        if strict {
            for (_, letter) in letters.enumerate().filter(|&(at, _)| clue.digit(at) == ABSENT) {
                self.at_most[usize::from(found[letter])] |= 1 << letter;
            }
        }
        self
    }

    /// Whether `other` demands all of this, so that it allows no guess that this refuses.
    pub fn is_within(&self, other: &Self) -> bool {
        let extra = |ours: &[u32; MAX_LENGTH], theirs: &[u32; MAX_LENGTH]| {
            ours.iter().zip(theirs).fold(0, |bits, (ours, theirs)| bits | (ours & !theirs))
        };
        extra(&self.placed, &other.placed)
            | extra(&self.barred, &other.barred)
            | extra(&self.more_than, &other.more_than)
            | extra(&self.at_most, &other.at_most)
            == 0
    }

    /// The demands as a list of tests.
    pub fn filter(&self) -> Filter {
        let mut tests = Vec::new();
        let mut add = |sets: &[u32; MAX_LENGTH], test: fn(u8, u8) -> Test| {
            for (index, mut letters) in (0..).zip(*sets) {
                while letters != 0 {
                    tests.push(test(b'a' + letters.trailing_zeros() as u8, index));
                    letters &= letters - 1;
                }
            }
        };
        // The tests that refuse the most come first.
        add(&self.placed, |letter, place| Test::Placed { letter, place });
        add(&self.more_than, |letter, copies| Test::MoreThan { letter, copies });
        add(&self.at_most, |letter, copies| Test::AtMost { letter, copies });
        add(&self.barred, |letter, place| Test::Barred { letter, place });
        Filter(tests)
    }
}

#[derive(Clone, Copy)]
enum Test {
    Placed { letter: u8, place: u8 },
    Barred { letter: u8, place: u8 },
    MoreThan { letter: u8, copies: u8 },
    AtMost { letter: u8, copies: u8 },
}

/// Tells the guesses that meet some [`Demands`] from the rest.
pub struct Filter(Vec<Test>);

impl Filter {
    /// The lanes of the block that hold an allowed guess.
    #[inline]
    pub fn allowed(&self, block: &Block) -> Lanes {
        let at_most = |letter, copies| block.copies(letter).saturating_sub(Lanes::splat(copies)).simd_eq(Lanes::ZERO);
        let mut allowed = block.occupied();
        for &test in &self.0 {
            allowed &= match test {
                Test::Placed { letter, place } => block.has(letter, place.into()),
                Test::Barred { letter, place } => !block.has(letter, place.into()),
                Test::MoreThan { letter, copies } => !at_most(letter, copies),
                Test::AtMost { letter, copies } => at_most(letter, copies),
            };
            if allowed.none() {
                break;
            }
        }
        allowed
    }

    /// The allowed guesses, in their order.
    pub fn apply(&self, guesses: &[Code]) -> Vec<Code> {
        if self.0.is_empty() {
            return guesses.to_vec();
        }
        let mut kept = Vec::new();
        for block in guesses.chunks(LANES) {
            kept.extend(lanes_in(self.allowed(&Block::new(block))).map(|lane| block[lane]));
        }
        kept
    }
}

/// The numbers of the lanes that say yes.
#[inline]
pub fn lanes_in(lanes: Lanes) -> impl Iterator<Item = usize> {
    let mut bits = lanes.to_bitmask();
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lane)
    })
}

/// The words that a mode allows after these clues, in their order. Those that strict mode allows
/// are exactly the words that could be the secret.
pub fn allowed(words: &[Code], clues: &[Clue], difficulty: Difficulty) -> Vec<Code> {
    let demands = clues.iter().fold(Demands::default(), |demands, clue| {
        Code::of_clue(clue).map_or(demands, |guess| demands.after(guess, Pattern::from_clue(clue), difficulty))
    });
    demands.filter().apply(words)
}
