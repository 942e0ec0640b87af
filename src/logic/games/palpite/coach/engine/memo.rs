//! What the search has learned about sets of secrets that it may meet again.
//!
//! Keys are whole sets and not hashes of them, so that no collision can spoil a proof.

use rustc_hash::FxHashMap;

use super::bounds::Verdict;
use super::demands::Demands;
use super::table::SecretId;

/// Past roughly this size the memo starts afresh, which costs time and nothing else.
const MAX_BYTES: usize = if cfg!(target_family = "wasm") { 12 << 20 } else { 256 << 20 };
/// A generous estimate of what a fact takes beyond itself: its share of the map and its strategy.
const OVERHEAD_BYTES: usize = 160;

/// What limits the play from a position on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    pub guesses_left: u8,
    pub demands: Demands,
}

impl Terms {
    /// Whether every strategy that obeys `other` obeys these terms too.
    fn are_no_harder_than(&self, other: &Self) -> bool {
        self.guesses_left >= other.guesses_left && self.demands.is_within(&other.demands)
    }
}

#[derive(Default)]
pub struct Memo {
    facts: FxHashMap<Box<[SecretId]>, Vec<(Terms, Verdict)>>,
    bytes: usize,
}

impl Memo {
    /// The most that is known of `set` under `terms`.
    ///
    /// Harder terms never make a set cheaper. So a cost under easier terms is a lower bound here,
    /// and a strategy made for harder terms is the best here if it meets that bound.
    pub fn recall(&self, set: &[SecretId], terms: &Terms) -> Option<Verdict> {
        let facts = self.facts.get(set)?;
        let easier = facts.iter().filter(|fact| fact.0.are_no_harder_than(terms));
        let bound = easier.map(|fact| fact.1.cost()).max()?;
        let solved = facts.iter().find(|(theirs, verdict)| {
            matches!(verdict, Verdict::Solved(strategy) if strategy.total <= bound) && terms.are_no_harder_than(theirs)
        });
        Some(solved.map_or(Verdict::AtLeast(bound), |fact| fact.1.clone()))
    }

    /// Keeps a verdict, in place of an earlier one for the same set and terms.
    pub fn record(&mut self, set: &[SecretId], terms: &Terms, verdict: Verdict) {
        if self.bytes > MAX_BYTES {
            *self = Self::default();
        }
        let facts = self.facts.entry(set.into()).or_insert_with(|| Vec::with_capacity(1));
        if let Some(fact) = facts.iter_mut().find(|fact| fact.0 == *terms) {
            fact.1 = verdict;
        } else {
            facts.push((*terms, verdict));
            self.bytes += size_of::<(Terms, Verdict)>() + size_of_val(set) + OVERHEAD_BYTES;
        }
    }
}
