//! Sorting a set of secrets into groups by their clue, with no allocation in the common case.

use std::ops::Range;

use super::code::{MAX_LENGTH, Pattern, WEIGHTS};
use super::table::SecretId;

/// How often clues repeat within a set of secrets.
#[derive(Clone, Copy, Default)]
pub struct Repeats {
    /// The secrets whose clue an earlier secret also gives: the set's size less its groups.
    pub clashes: u32,
    /// The pairs of secrets that share a clue. It equals `clashes` when no group passes two.
    pub pairs: u32,
}

/// A counter for each clue. All are zero between calls.
pub struct Grouper {
    counts: Vec<u16>,
    clues: Vec<Pattern>,
}

impl Grouper {
    pub fn new() -> Self {
        Self { counts: vec![0; WEIGHTS[MAX_LENGTH].into()], clues: Vec::new() }
    }

    /// Counts the repeats among `clues`, but gives up once the clashes pass `tolerated`.
    #[inline]
    pub fn repeats(&mut self, clues: impl Iterator<Item = Pattern>, tolerated: u32) -> Repeats {
        let mut repeats = Repeats::default();
        for clue in clues {
            let count = &mut self.counts[usize::from(clue.0)];
            repeats.clashes += u32::from(*count > 0);
            repeats.pairs += u32::from(*count);
            *count += 1;
            self.clues.push(clue);
            if repeats.clashes > tolerated {
                break;
            }
        }
        self.clear();
        repeats
    }

    /// Finds the groups of three secrets or more, which are the only ones that need a search.
    /// Returns their members, and each group's clue and range within them, in the set's order.
    #[inline]
    pub fn large_groups(
        &mut self,
        set: &[SecretId],
        clue_of: impl Fn(SecretId) -> Pattern,
    ) -> (Vec<SecretId>, Vec<(Pattern, Range<usize>)>) {
        // Once a group has its range, its counter holds the group's index, above this flag.
        const LISTED: u16 = 1 << 15;
        self.clues.extend(set.iter().map(|&secret| clue_of(secret)));
        for clue in &self.clues {
            self.counts[usize::from(clue.0)] += 1;
        }
        let mut members = vec![0; set.len()];
        let mut groups: Vec<(Pattern, Range<usize>)> = Vec::with_capacity(set.len() / 3);
        let mut next = 0;
        for (&secret, &clue) in set.iter().zip(&self.clues) {
            let count = &mut self.counts[usize::from(clue.0)];
            if *count < 3 {
                continue;
            }
            if *count < LISTED {
                groups.push((clue, next..next));
                next += usize::from(*count);
                *count = LISTED + (groups.len() - 1) as u16;
            }
            let range = &mut groups[usize::from(*count - LISTED)].1;
            members[range.end] = secret;
            range.end += 1;
        }
        self.clear();
        (members, groups)
    }

    #[inline]
    fn clear(&mut self) {
        for clue in self.clues.drain(..) {
            self.counts[usize::from(clue.0)] = 0;
        }
    }
}
