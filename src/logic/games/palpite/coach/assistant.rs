//! The best next guesses in a game that is being played anywhere.

use std::cmp::Reverse;

use super::engine::{Code, split};
use super::situation::{Effort, Plan, Possible, Situation};
use super::vocabulary::Vocabulary;
use crate::logic::games::palpite::{Clue, Difficulty};
use crate::logic::words::word::Word;

const SHOWN: usize = 5;
/// How many of the most revealing guesses compete for the places after the first.
const CONTENDERS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub word: Word,
    /// The average number of guesses to finish, this one included, in hundredths.
    pub hundredths: u32,
    /// The most words that can be left after it.
    pub worst_case: usize,
    pub may_win: bool,
    /// Whether the search proved that no familiar word does better.
    pub proven: bool,
}

/// Up to five guesses, the best first. There are none if no word is possible.
pub fn suggest(vocabulary: &Vocabulary, clues: &[Clue], mode: Difficulty, possible: &Possible) -> Vec<Suggestion> {
    let Some(situation) = Situation::new(vocabulary, clues, mode, possible.words.clone()) else {
        return Vec::new();
    };
    let plans = if clues.is_empty() { vocabulary.openers(mode).collect() } else { plans(&situation) };
    let count = possible.words.len() as u32;
    let describe = |plan: Plan| Suggestion {
        word: vocabulary.spell(plan.guess),
        hundredths: (100 * plan.total + count / 2) / count,
        worst_case: split(plan.guess, &possible.words).iter().map(|group| group.1.len()).max().unwrap_or(0),
        may_win: situation.is_possible(plan.guess),
        proven: plan.proven,
    };
    plans.into_iter().take(SHOWN).map(describe).collect()
}

fn plans(situation: &Situation) -> Vec<Plan> {
    let best = situation.best(Effort::ASSIST);
    let secrets = &situation.position.secrets;
    // With two words left, or on the last turn, only a guess that may win is worth naming.
    let must_try = secrets.len() <= 2 || situation.position.guesses_left == 1;
    let contenders = situation.most_revealing().filter(|&guess| !must_try || situation.is_possible(guess));
    let plan = |guess: Code| Plan { guess, total: situation.cost(guess, Effort::GLANCE), proven: false };
    let mut plans: Vec<Plan> = contenders.filter(|&guess| guess != best.guess).take(CONTENDERS).map(plan).collect();
    plans.sort_by_cached_key(|plan| (Reverse(situation.wins(plan.guess)), plan.total));
    plans.insert(0, best);
    plans
}
