//! One sweep over all guesses, to shortlist those that might beat a limit.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bounds::{IMPOSSIBLE, floor_after_guess};
use super::demands::{Demands, lanes_in};
use super::groups::{Grouper, Repeats};
use super::table::{SecretId, Table};
use super::vector::{LANES, Lanes, pattern_at};

/// Up to this many secrets, comparing each pair of them in vectors beats counting guess by guess.
const MAX_PAIRWISE: usize = 200;

/// A guess worth trying. Prospects sort best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Prospect {
    /// No strategy that starts with the guess costs less.
    pub floor: u32,
    /// The pairs of secrets that it doesn't tell apart. This only breaks ties.
    pub pairs: u32,
    /// Its number in the table.
    pub guess: u32,
}

/// The outcome of a sweep.
pub struct Shortlist {
    /// The guesses whose floor is under the limit. A heap, because few are ever taken out.
    pub prospects: BinaryHeap<Reverse<Prospect>>,
    /// A cost that none of the other guesses can beat.
    pub rest: u32,
}

/// Lists the allowed guesses that might solve `set` for less than `limit`. Once it has more than
/// `wanted`, it may leave out those that sort after the first `wanted`.
pub fn scan<const PLANES: usize>(
    table: &Table<PLANES>,
    grouper: &mut Grouper,
    set: &[SecretId],
    demands: &Demands,
    mut limit: u32,
    wanted: usize,
) -> Shortlist {
    let filter = demands.filter();
    let rows: Vec<_> = set.iter().map(|&secret| table.row(secret)).collect();
    let mut clues = vec![[Lanes::ZERO; PLANES]; set.len()];
    let last_secret = usize::from(set[set.len() - 1]);
    let mut prospects = Vec::new();
    let mut rest = IMPOSSIBLE;
    for (index, block) in table.blocks.iter().enumerate() {
        let allowed = filter.allowed(block);
        if allowed.none() {
            continue;
        }
        // A guess matters if it is under the limit, or lowers the bound on the rest. One that
        // tells nothing apart never does: it spends a turn, and can only add demands.
        let first = index * LANES;
        let base = floor_after_guess(set.len(), 0, first <= last_secret);
        let Some(tolerated) = (limit.max(rest) - 1).checked_sub(base) else {
            continue;
        };
        let tolerated = tolerated.min(set.len() as u32 - 2);
        let mut note = |lane: usize, repeats: Repeats| {
            let guess = first + lane;
            let may_win = guess <= last_secret && set.binary_search(&(guess as SecretId)).is_ok();
            let floor = floor_after_guess(set.len(), repeats.clashes, may_win);
            if floor < limit {
                prospects.push(Prospect { floor, pairs: repeats.pairs, guess: guess as u32 });
            } else {
                rest = rest.min(floor);
            }
        };
        let column = rows.iter().map(|row| row[index]);
        if set.len() <= MAX_PAIRWISE {
            compare_pairs(column, &mut clues, allowed, tolerated as u8, &mut note);
        } else {
            clues.clear();
            clues.extend(column);
            for lane in lanes_in(allowed) {
                let repeats = grouper.repeats(clues.iter().map(|c| pattern_at(c, lane)), tolerated);
                if repeats.clashes <= tolerated {
                    note(lane, repeats);
                }
            }
        }
        if prospects.len() / 4 > wanted {
            let cut = *prospects.select_nth_unstable(wanted).1;
            prospects.truncate(wanted);
            rest = rest.min(cut.floor);
            limit = cut.floor + 1;
        }
    }
    Shortlist { prospects: prospects.into_iter().map(Reverse).collect(), rest }
}

/// Counts the repeats of a whole block at once, and notes the allowed lanes with few clashes.
/// Most blocks are given up early, when every lane has too many.
#[inline]
fn compare_pairs<const PLANES: usize>(
    column: impl Iterator<Item = [Lanes; PLANES]>,
    earlier: &mut [[Lanes; PLANES]],
    allowed: Lanes,
    tolerated: u8,
    note: &mut impl FnMut(usize, Repeats),
) {
    let one = Lanes::splat(1);
    // A lane drops out when it reaches zero.
    let mut lives = allowed & Lanes::splat(tolerated + 1);
    let mut pairs = Lanes::ZERO;
    for (index, clue) in column.enumerate() {
        let mut equals = Lanes::ZERO;
        for other in &earlier[..index] {
            let same = |plane: usize| clue[plane].simd_eq(other[plane]);
            equals -= (1..PLANES).fold(same(0), |lanes, plane| lanes & same(plane));
        }
        earlier[index] = clue;
        pairs = pairs.saturating_add(equals);
        lives = lives.saturating_sub(equals.min(one));
        if lives.simd_eq(Lanes::ZERO).all() {
            return;
        }
    }
    for lane in lanes_in(!lives.simd_eq(Lanes::ZERO)) {
        let clashes = (tolerated + 1 - lives.as_array()[lane]).into();
        note(lane, Repeats { clashes, pairs: pairs.as_array()[lane].into() });
    }
}
