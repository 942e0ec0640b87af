//! One board at one turn, and the best that can be done with it.

use super::engine::{Code, Position, allowed, rank, split};
use super::evidence::Evidence;
use super::plan::{Effort, Plan, UNLIMITED, open_ended_plan, sure_plan};
use super::vocabulary::{Tier, Vocabulary};
use crate::logic::games::palpite::Clue;

pub(super) struct Situation<'a> {
    pub vocabulary: &'a Vocabulary,
    pub clues: &'a [Clue],
    pub position: Position,
}

impl<'a> Situation<'a> {
    /// There must be a secret. Evidence with no guesses left is of a game elsewhere, which may go on.
    pub fn new(vocabulary: &'a Vocabulary, evidence: &Evidence, clues: &'a [Clue], secrets: &[Code]) -> Self {
        let position = Position {
            secrets: secrets.to_vec(),
            guesses: allowed(vocabulary.words(Tier::Familiar), clues, evidence.difficulty),
            guesses_left: evidence.guesses_left().map_or(UNLIMITED, |left| left as u8),
            difficulty: evidence.difficulty,
        };
        Situation { vocabulary, clues, position }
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

    /// Like [`Self::best`], but of guesses that cost the same it takes a `likely` secret.
    pub fn best_betting_on(&self, likely: &[Code], effort: Effort) -> Plan {
        const TRIED: usize = 3;
        let best = self.best(effort);
        if self.clues.is_empty() || likely.contains(&best.guess) {
            return best;
        }
        let is_as_good = |&bet: &Code| match (self.wins(bet), self.wins(best.guess)) {
            (Some(wins), Some(most)) => wins >= most && self.cost(bet, effort) <= best.total,
            _ => sure_plan(&self.position, Some(bet), effort).is_some_and(|plan| plan.total == best.total),
        };
        let mut bets = rank(&self.position.secrets, likely).into_iter().take(TRIED).map(|ranked| ranked.guess);
        Plan { guess: bets.find(is_as_good).unwrap_or(best.guess), ..best }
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
