//! Chooses Monta Palavras' daily racks from among those that the game's own dealer finds good.

use std::collections::HashSet;

use anyhow::{Context, Result};
use pecinhas::internals::language::Language;
use pecinhas::internals::lexicon::Lexicon;
use pecinhas::internals::monta::{Puzzle, deal};
use pecinhas::internals::random::Random;

use super::SEED;

/// Three years, and a multiple of [`TRICKY_EVERY`], so that the rhythm survives the ring's wrap.
const DAYS: usize = 1101;
/// This often at least, some familiar word is longer than the best one.
const TRICKY_EVERY: usize = 3;
/// The lengths of the best word to draw from. A long word is seldom beaten for length.
const LENGTHS: &[usize] = &[5, 6, 6, 7, 7, 7, 8, 8];
const TRICKY_LENGTHS: &[usize] = &[5, 5, 6, 6, 7];
/// Left to chance, plurals would win on far more days, since an S adds a point to most words.
const PLURAL_ODDS: usize = 3;
const MOST_DEALS: usize = 100_000;

/// Each day's best word is one of `answers`, or its plural, and no answer serves twice.
pub fn days(language: Language, familiar: &Lexicon, answers: Vec<String>) -> Result<Vec<Puzzle>> {
    let mut unused: HashSet<String> = answers.into_iter().collect();
    let mut seeds = Random::new(SEED);
    let mut puzzles = Vec::new();
    for day in 0..DAYS {
        // With a seed for each day, passing over one word leaves nearly every other day as it was.
        let mut random = Random::new(seeds.next_u64());
        let tricky = day % TRICKY_EVERY == TRICKY_EVERY - 1;
        let lengths = if tricky { TRICKY_LENGTHS } else { LENGTHS };
        let length = lengths[random.below(lengths.len())];
        let may_be_plural = random.below(PLURAL_ODDS) == 0;

        let puzzle = std::iter::from_fn(|| deal(language, familiar, &mut random))
            .take(MOST_DEALS)
            .filter(|deal| deal.puzzle.best.word.len() == length && !(tricky && deal.best_is_longest))
            .map(|deal| deal.puzzle)
            .find(|puzzle| {
                let word = puzzle.best.word.as_str();
                let singular = word.strip_suffix('s').filter(|_| may_be_plural);
                unused.remove(word) || singular.is_some_and(|singular| unused.remove(singular))
            });
        puzzles.push(puzzle.with_context(|| format!("no good rack was found for day {}", day + 1))?);
    }
    Ok(puzzles)
}
