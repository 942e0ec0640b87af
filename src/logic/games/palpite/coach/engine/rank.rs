//! Ranking guesses by what they reveal: the entropy of their clue over the possible secrets.

use std::mem::take;

use super::code::{Code, WEIGHTS};
use super::vector::{Block, LANES, Secrets, pattern_at, planes};

/// Sums are kept in whole units of this fraction of a bit, so that they don't depend on the order
/// of their terms, and guesses that reveal the same tie exactly.
const UNITS_PER_BIT: f64 = (1 << 20) as f64;

/// A guess, and what it reveals on average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ranked {
    /// The guess.
    pub guess: Code,
    /// The entropy of its clue.
    pub bits: f64,
}

/// Every guess, the most revealing first. Ties keep the order of `guesses`.
pub fn rank(secrets: &[Code], guesses: &[Code]) -> Vec<Ranked> {
    in_order(&doubts_left(secrets, guesses), guesses, secrets.len())
}

/// The entropy of each guess's clue, in the order of `guesses`. It is empty if there are no secrets.
pub fn bits_revealed(secrets: &[Code], guesses: &[Code]) -> Vec<f64> {
    doubts_left(secrets, guesses).into_iter().map(to_bits(secrets.len())).collect()
}

fn doubts_left(secrets: &[Code], guesses: &[Code]) -> Vec<u64> {
    match secrets.first().map(|first| planes(first.length())) {
        None => Vec::new(),
        Some(1) => doubts::<1>(secrets, guesses),
        Some(_) => doubts::<2>(secrets, guesses),
    }
}

/// Turns the doubt that a guess leaves, summed over all `secrets`, into what it reveals on average.
fn to_bits(secrets: usize) -> impl Fn(u64) -> f64 {
    let count = secrets as f64;
    let before = count.log2();
    move |doubt| (before - doubt as f64 / UNITS_PER_BIT / count).max(0.0)
}

/// For each size of a group of secrets with one clue, the doubt that its members are left in:
/// `size × log2(size)` bits in all.
pub fn doubt_by_size(secrets: usize) -> Vec<u64> {
    let doubt = |size: f64| (size * size.max(1.0).log2() * UNITS_PER_BIT).round() as u64;
    (0..=secrets).map(|size| doubt(size as f64)).collect()
}

/// Sorts guesses by the doubt that they leave, summed over all `secrets`.
pub fn in_order(doubts: &[u64], guesses: &[Code], secrets: usize) -> Vec<Ranked> {
    let mut order: Vec<(u64, usize)> = doubts.iter().copied().zip(0..guesses.len()).collect();
    order.sort_unstable();
    let bits = to_bits(secrets);
    order.into_iter().map(|(doubt, index)| Ranked { guess: guesses[index], bits: bits(doubt) }).collect()
}

fn doubts<const PLANES: usize>(secrets: &[Code], guesses: &[Code]) -> Vec<u64> {
    let doubt = doubt_by_size(secrets.len());
    let patterns = usize::from(WEIGHTS[secrets[0].length()]);
    let mut prepared = Secrets::<PLANES>::new(secrets);
    let mut clues = Vec::with_capacity(secrets.len());
    // Each lane counts on its own, so no increment waits for the one before it. One plane gets a
    // row for every byte, which spares the hot loop its bounds checks.
    let rows = if PLANES == 1 { 256 } else { patterns };
    let mut sizes = vec![[0u32; LANES]; rows];
    let sizes = &mut sizes[..rows];
    let mut doubts = Vec::with_capacity(guesses.len() + LANES);
    for block in guesses.chunks(LANES) {
        clues.clear();
        clues.extend(prepared.clues(&Block::new(block)));
        for clue in &clues {
            for lane in 0..LANES {
                sizes[usize::from(pattern_at(clue, lane).0)][lane] += 1;
            }
        }
        // Add up and clear the counts, by whichever way visits fewer.
        let mut sums = [0; LANES];
        if secrets.len() < patterns {
            for clue in &clues {
                for (lane, sum) in sums.iter_mut().enumerate() {
                    let size = &mut sizes[usize::from(pattern_at(clue, lane).0)][lane];
                    *sum += doubt[take(size) as usize];
                }
            }
        } else {
            for row in &mut sizes[..patterns] {
                for (sum, size) in sums.iter_mut().zip(take(row)) {
                    *sum += doubt[size as usize];
                }
            }
        }
        doubts.extend(sums);
    }
    doubts
}
