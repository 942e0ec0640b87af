//! A way to play a position to its end.

use std::rc::Rc;

use super::code::{Code, Pattern, split};

/// A guess, and what to play after each of its clues.
#[derive(Clone, Debug)]
pub struct Strategy {
    /// The guess to play now.
    pub guess: Code,
    /// The guesses that it takes to find each secret, this one included, summed over the secrets.
    pub total: u32,
    /// A clue with no branch leaves one secret or two, which are simply tried in turn.
    branches: Option<Rc<[(Pattern, Strategy)]>>,
}

impl Strategy {
    pub(super) fn new(guess: Code, total: u32, branches: Vec<(Pattern, Strategy)>) -> Self {
        let branches = (!branches.is_empty()).then(|| branches.into());
        Self { guess, total, branches }
    }

    /// Calls `visit` with the guesses of each game, one game for each of the `secrets` that the
    /// strategy was made for. A game's last guess is its secret.
    pub fn for_each_game(&self, secrets: &[Code], visit: &mut dyn FnMut(&[Code])) {
        play(Some(self), secrets, &mut Vec::new(), visit);
    }

    fn after(&self, clue: Pattern) -> Option<&Self> {
        let branches = self.branches.as_deref()?;
        branches.iter().find(|branch| branch.0 == clue).map(|branch| &branch.1)
    }
}

fn play(strategy: Option<&Strategy>, secrets: &[Code], played: &mut Vec<Code>, visit: &mut dyn FnMut(&[Code])) {
    let guess = strategy.map_or(secrets[0], |strategy| strategy.guess);
    played.push(guess);
    if secrets.contains(&guess) {
        visit(played);
    }
    for (clue, group) in split(guess, secrets) {
        play(strategy.and_then(|strategy| strategy.after(clue)), &group, played, visit);
    }
    played.pop();
}
