//! Searches that count their work, and the first guess of what they find.

use super::engine::{self, Code, Pass, Position, Progress};

/// More guesses than any game needs, for positions where no strategy is sure to win in time.
pub(super) const UNLIMITED: u8 = 99;

/// How hard to search. It counts work and not time, so every device gives the same advice.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub passes: &'static [Pass],
    pub work: u64,
}

impl Effort {
    /// For a first guess, which has the most secrets behind it and must be judged the soonest.
    pub const GLANCE: Effort = Effort { passes: &[Pass::Narrow(1)], work: 0 };
    pub const REVIEW: Effort = Effort { passes: &[Pass::Narrow(2), Pass::Narrow(12), Pass::Full], work: 8_000_000 };
    pub const ASSIST: Effort = Effort { work: 60_000_000, ..Self::REVIEW };
}

/// A guess, and the cost of the best strategy found that starts with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub guess: Code,
    /// The guesses that it takes to find each possible word, summed over those words.
    pub total: u32,
    /// Whether the search proved that nothing it could choose costs less.
    pub proven: bool,
}

/// The best plan found that never runs out of guesses.
pub(super) fn sure_plan(position: &Position, first: Option<Code>, effort: Effort) -> Option<Plan> {
    search(position, first, effort, effort.work)
}

pub(super) fn open_ended_plan(position: &Position, first: Option<Code>, effort: Effort) -> Plan {
    let position = Position { guesses_left: UNLIMITED, ..position.clone() };
    search(&position, first, effort, u64::MAX).expect("any pass solves a game with no last guess")
}

/// `patience` is the work after which to give up on finding any strategy.
fn search(position: &Position, first: Option<Code>, effort: Effort, patience: u64) -> Option<Plan> {
    let mut enough = |so_far: Progress| so_far.work > if so_far.total.is_some() { effort.work } else { patience };
    let outcome = engine::solve(position, first, effort.passes, &mut enough);
    outcome.strategy.map(|strategy| Plan { guess: strategy.guess, total: strategy.total, proven: outcome.proven })
}
