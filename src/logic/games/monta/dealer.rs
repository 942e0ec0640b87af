//! Deals racks that make good puzzles.

use super::puzzle::{Puzzle, RACK_SIZE};
use crate::logic::rack::Rack;
use crate::logic::rack::{each_word, top_words};
use crate::logic::random::Random;
use crate::logic::words::language::Language;
use crate::logic::words::lexicon::Lexicon;

const FEWEST_WORDS: usize = 30;
const SHORTEST_BEST: usize = 5;
/// Further right, too few words would reach the bonus.
const LAST_BONUS: usize = 6;
/// A real lexicon needs a handful of draws.
const MOST_DRAWS: usize = 2000;

pub struct Deal {
    pub puzzle: Puzzle,
    /// No familiar word of the rack is longer than the best one.
    #[allow(dead_code, reason = "only the schedule's generator asks")]
    pub best_is_longest: bool,
}

/// Draws from the bag until a rack has at least 30 familiar words, the best of five letters or more.
pub fn deal(language: Language, familiar: &Lexicon, random: &mut Random) -> Option<Deal> {
    (0..MOST_DRAWS).find_map(|_| {
        let rack = Rack::draw(language, RACK_SIZE, false, random);
        let scoring = Puzzle::scoring_in(language, 1 + random.below(LAST_BONUS));
        let (mut words, mut longest) = (0, 0);
        each_word(familiar, &rack, scoring, &mut |key, _| (words, longest) = (words + 1, key.len().max(longest)));
        let best = top_words(familiar, &rack, scoring, 1).pop()?;
        let is_good = words >= FEWEST_WORDS && best.word.len() >= SHORTEST_BEST;
        is_good.then(|| Deal { best_is_longest: best.word.len() == longest, puzzle: Puzzle { rack, scoring, best } })
    })
}
