//! The two sides of any duel, and which of them wins.

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn other(self) -> Seat {
        Self::BOTH[1 - self.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Winner(Seat),
    Tie,
}

impl Verdict {
    pub fn of([first, second]: [u32; 2]) -> Verdict {
        match first.cmp(&second) {
            Ordering::Greater => Verdict::Winner(Seat::First),
            Ordering::Less => Verdict::Winner(Seat::Second),
            Ordering::Equal => Verdict::Tie,
        }
    }
}
