//! Chooses Monta Palavras' daily racks from among those that the game's own dealer finds good.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use pecinhas::internals::games::monta::{Puzzle, deal};
use pecinhas::internals::random::Random;
use pecinhas::internals::words::language::Language;
use pecinhas::internals::words::lexicon::Lexicon;

use super::SEED;
use crate::words::Curated;

/// Three years, and a multiple of [`TRICKY_EVERY`], so that the rhythm survives the ring's wrap.
pub const DAYS: usize = 1101;
/// This often at least, some familiar word is longer than the best one.
const TRICKY_EVERY: usize = 3;
/// The lengths of the best word to draw from. A long word is seldom beaten for length.
const LENGTHS: &[usize] = &[5, 6, 6, 7, 7, 7, 8, 8];
const TRICKY_LENGTHS: &[usize] = &[5, 5, 6, 6, 7];
/// Left to chance, plurals would win on far more days, since an S adds a point to most words.
const PLURAL_ODDS: usize = 3;
const MOST_DEALS: usize = 100_000;

/// Each day's best word is an answer, or its plural, and no answer serves twice.
pub fn days(language: Language, familiar: &Lexicon, curated: &Curated, count: usize) -> Result<Vec<Puzzle>> {
    let mut unused: BTreeSet<_> = curated.daily_answers().cloned().collect();
    let mut seeds = Random::new(SEED);
    let mut puzzles = Vec::new();
    for day in 0..count {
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
                let word = puzzle.best.word.latin1().collect::<Vec<u8>>();
                let singular = word.strip_suffix(b"s").filter(|_| may_be_plural && !curated.not_daily.contains(&word));
                unused.remove(&word) || singular.is_some_and(|singular| unused.remove(singular))
            });
        puzzles.push(puzzle.with_context(|| format!("no good rack was found for day {}", day + 1))?);
    }
    Ok(puzzles)
}

#[cfg(test)]
mod tests {
    use pecinhas::internals::named::Named;

    use super::*;
    use crate::project_root;
    use crate::schedule::familiar_words;

    #[test]
    fn a_plain_scan_finds_each_day_a_good_puzzle() {
        for language in Language::all() {
            let familiar = familiar_words(&project_root(), language).unwrap();
            let curated = Curated::read(&project_root(), language.name()).unwrap();
            let words = familiar.words();
            for (day, puzzle) in (1..).zip(days(language, &familiar, &curated, 12).unwrap()) {
                let play = |word| Some((puzzle.rack.play(word, puzzle.scoring).ok()?.score(), word.len()));
                let (scores, lengths): (Vec<u32>, Vec<usize>) = words.iter().filter_map(play).unzip();
                assert!(scores.len() >= 30, "{puzzle}");
                assert_eq!(scores.into_iter().max(), Some(puzzle.goal()), "{puzzle}");
                let is_tricky = lengths.iter().any(|&length| length > puzzle.best.word.len());
                assert!(is_tricky || day % 3 != 0, "{puzzle}");
            }
        }
    }
}
