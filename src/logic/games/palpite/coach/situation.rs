//! What a player can know at one turn, and the best that can be done with it.

use super::engine::{self, Code, Pass, Position, Progress, allowed, rank, split};
use super::vocabulary::{Tier, Vocabulary};
use crate::logic::games::palpite::{Clue, Difficulty, Palpite};
use crate::logic::words::word::Word;

/// More guesses than any game needs, for positions where no strategy is sure to win in time.
const UNLIMITED: u8 = 99;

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

/// The words that fit some clues, from the narrowest tier that has any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Possible {
    pub tier: Tier,
    /// In alphabetical order. Empty if no word at all fits.
    pub words: Vec<Code>,
}

impl Possible {
    pub fn new(vocabulary: &Vocabulary, clues: &[Clue]) -> Possible {
        let of = |tier| Possible { tier, words: vocabulary.fitting(tier, clues) };
        let familiar = [Tier::Answers, Tier::Familiar].into_iter().map(of).find(|possible| !possible.words.is_empty());
        familiar.unwrap_or_else(|| of(Tier::All))
    }

    pub fn spelled(&self, vocabulary: &Vocabulary) -> impl Iterator<Item = Word> {
        self.words.iter().map(|&code| vocabulary.spell(code))
    }
}

pub(super) struct Situation<'a> {
    pub vocabulary: &'a Vocabulary,
    pub clues: &'a [Clue],
    pub position: Position,
}

impl<'a> Situation<'a> {
    /// `None` if there are no `secrets`.
    pub fn new(vocabulary: &'a Vocabulary, clues: &'a [Clue], mode: Difficulty, secrets: Vec<Code>) -> Option<Self> {
        secrets.first()?;
        // A game played elsewhere may go on past our last guess.
        let left = Palpite::guesses_for(1).saturating_sub(clues.len()) as u8;
        let position = Position {
            secrets,
            guesses: allowed(vocabulary.words(Tier::Familiar), clues, mode),
            guesses_left: if left == 0 { UNLIMITED } else { left },
            difficulty: mode,
        };
        Some(Situation { vocabulary, clues, position })
    }

    pub fn is_possible(&self, word: Code) -> bool {
        self.position.secrets.binary_search(&word).is_ok()
    }

    /// The coach's move: the cheapest that is sure to win in time, or else the one that wins most
    /// often in the last two turns, or else simply the cheapest.
    pub fn best(&self, effort: Effort) -> Plan {
        let Position { secrets, guesses, guesses_left, difficulty } = &self.position;
        if self.clues.is_empty()
            && let Some(opener) = self.vocabulary.openers(*difficulty).next()
        {
            return opener;
        }
        sure_plan(&self.position, None, effort).unwrap_or_else(|| {
            let choices = secrets.iter().chain(guesses).copied().filter(|_| *guesses_left <= 2);
            // Of equals, the last is taken.
            let likeliest = choices.rev().max_by_key(|&guess| self.wins(guess));
            Plan { proven: false, ..open_ended_plan(&self.position, likeliest, effort) }
        })
    }

    /// What a guess costs if the game goes on for as long as it takes.
    pub fn cost(&self, guess: Code, effort: Effort) -> u32 {
        open_ended_plan(&self.position, Some(guess), effort).total
    }

    /// With one or two turns left, for how many of the possible words a guess can still win.
    pub fn wins(&self, guess: Code) -> Option<usize> {
        let now = usize::from(self.is_possible(guess));
        match self.position.guesses_left {
            1 => Some(now),
            2 => Some(now + split(guess, &self.position.secrets).len()),
            _ => None,
        }
    }

    /// The guesses that reveal the most. Of equals, one that may win comes first.
    pub fn most_revealing(&self) -> impl Iterator<Item = Code> {
        let Position { secrets, guesses, .. } = &self.position;
        let others = guesses.iter().filter(|&&guess| !self.is_possible(guess));
        let choices: Vec<Code> = secrets.iter().chain(others).copied().collect();
        rank(secrets, &choices).into_iter().filter(|ranked| ranked.bits > 1e-4).map(|ranked| ranked.guess)
    }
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
