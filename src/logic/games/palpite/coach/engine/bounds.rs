//! The least that a set of secrets can cost, where the cost is the sum of their guesses.
//!
//! A proof rests on these bounds alone, so each comes with its reason.

use super::strategy::Strategy;

/// The cost of a set that cannot be solved in the guesses left. Sums that include it saturate, so
/// it is also the limit that refuses nothing else.
pub const IMPOSSIBLE: u32 = u32::MAX;

/// What is known of a set of secrets.
#[derive(Clone)]
pub enum Verdict {
    /// This strategy is the cheapest.
    Solved(Strategy),
    /// No strategy costs less than this.
    AtLeast(u32),
}

impl Verdict {
    pub fn cost(&self) -> u32 {
        match self {
            Self::Solved(strategy) => strategy.total,
            Self::AtLeast(cost) => *cost,
        }
    }
}

/// The next guess can be right for one secret only. Every other secret takes at least two.
pub fn floor(secrets: usize) -> u32 {
    2 * secrets as u32 - 1
}

/// The least that a set can cost when it starts with a given guess.
///
/// All `n` secrets pay for the guess, and each of its `k` groups then pays its [`floor`], which
/// makes `n + (2n - k)`. That is `2n` plus the clashes, `n - k`. A guess that may be the secret
/// saves the one guess of its own group. The bound is exact when no group has more than two.
pub fn floor_after_guess(secrets: usize, clashes: u32, may_win: bool) -> u32 {
    2 * secrets as u32 + clashes - u32::from(may_win)
}
