//! What a search starts from.

use super::code::{Code, Pattern};
use super::demands::Demands;
use crate::logic::games::palpite::Difficulty;

/// A game in progress.
#[derive(Clone, Debug)]
pub struct Position {
    /// The words that may be the secret, all equally likely: sorted, of one length, at least one.
    /// Each can be played, whether or not `guesses` has it.
    pub secrets: Vec<Code>,
    /// The words that may be played now. Of equally good ones, the earlier is chosen.
    pub guesses: Vec<Code>,
    /// How many guesses may still be made.
    pub guesses_left: u8,
    /// What each further clue demands of the guesses after it.
    pub difficulty: Difficulty,
}

impl Position {
    /// The same position with every secret among the guesses, where it stays once it is ruled out.
    pub(super) fn with_secrets_as_guesses(&self) -> Self {
        let mut listed = vec![false; self.secrets.len()];
        self.guesses.iter().filter_map(|guess| self.secrets.binary_search(guess).ok()).for_each(|at| listed[at] = true);
        let missing = self.secrets.iter().zip(listed).filter(|(_, listed)| !listed).map(|(&secret, _)| secret);
        Self { secrets: self.secrets.clone(), guesses: self.guesses.iter().copied().chain(missing).collect(), ..*self }
    }

    /// The position after `guess` got `clue`, which left `secrets` possible.
    pub(super) fn after(&self, guess: Code, clue: Pattern, secrets: Vec<Code>) -> Self {
        let demands = Demands::default().after(guess, clue, self.difficulty);
        Self {
            secrets,
            guesses: demands.filter().apply(&self.guesses),
            guesses_left: self.guesses_left.saturating_sub(1),
            difficulty: self.difficulty,
        }
    }
}
