//! A rack, tabulated for the search. What is left of it is a set of its seven slots, so every question is a look-up.

use crate::logic::games::mosaico::rules::Rules;
use crate::logic::games::mosaico::square::members;
use crate::logic::games::mosaico::tiles::{Face, RACK, Tiles};
use crate::logic::words::letter::Letter;

/// A set of a rack's slots.
pub type Slots = u8;

const SUBSETS: usize = 1 << RACK;
const ANY_LETTER: u32 = (1 << Letter::COUNT) - 1;

pub struct Hand {
    pub len: usize,
    pub full: Slots,
    pub blanks: Slots,
    /// By letter, the slots that hold it.
    holding: [Slots; Letter::COUNT],
    /// By what is left: the letters that it can lay, and its worth as a leave.
    playable: [u32; SUBSETS],
    leaves: [f32; SUBSETS],
    /// By the count of tiles laid: the most that their values add up to, and the best leave.
    pub highest: [u32; RACK + 1],
    pub best_leave: [f32; RACK + 1],
}

impl Hand {
    /// `leave` is given tiles in order, from A to the blank.
    pub fn new(rack: Tiles, rules: &Rules, leave: impl Fn(&[Face]) -> f32) -> Hand {
        let faces: Vec<Face> = rack.iter().take(RACK).collect();
        let mut hand = Hand {
            len: faces.len(),
            full: (1 << faces.len()) - 1,
            blanks: 0,
            holding: [0; Letter::COUNT],
            playable: [0; SUBSETS],
            leaves: [0.0; SUBSETS],
            highest: [0; RACK + 1],
            best_leave: [f32::NEG_INFINITY; RACK + 1],
        };
        for (slot, face) in faces.iter().enumerate() {
            *face.letter().map_or(&mut hand.blanks, |letter| &mut hand.holding[letter.index()]) |= 1 << slot;
        }
        let mut kept = Vec::with_capacity(RACK);
        for left in 0..=hand.full {
            kept.clear();
            kept.extend(members(left).map(|slot| faces[slot]));
            let (letters, worth) =
                (kept.iter().map(|face| face.letter().map_or(ANY_LETTER, Letter::bit)), leave(&kept));
            hand.playable[usize::from(left)] = letters.fold(0, |set, letters| set | letters);
            hand.leaves[usize::from(left)] = worth;
            let best = &mut hand.best_leave[hand.len - kept.len()];
            *best = best.max(worth);
        }
        let mut values: Vec<u32> = faces.iter().map(|&face| rules.value(face)).collect();
        values.sort_unstable();
        for (count, value) in values.into_iter().rev().enumerate() {
            hand.highest[count + 1] = hand.highest[count] + value;
        }
        hand
    }

    #[inline]
    pub fn playable(&self, left: Slots) -> u32 {
        self.playable[usize::from(left) % SUBSETS]
    }

    #[inline]
    pub fn leave(&self, left: Slots) -> f32 {
        self.leaves[usize::from(left) % SUBSETS]
    }

    /// The slots whose tile is this letter itself.
    #[inline]
    pub fn holding(&self, letter: usize) -> Slots {
        self.holding[letter]
    }

    /// What is left after laying a playable letter: with its own tile if there is one, or else with a blank.
    #[inline]
    pub fn spend(&self, left: Slots, letter: usize) -> Slots {
        let own = left & self.holding[letter];
        without_one(left, if own != 0 { own } else { left & self.blanks })
    }
}

/// Takes out the first of `among`.
#[inline]
pub fn without_one(left: Slots, among: Slots) -> Slots {
    left ^ (among & among.wrapping_neg())
}
