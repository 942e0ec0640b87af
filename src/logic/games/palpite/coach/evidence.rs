//! All that a player can see of a game.

use crate::logic::games::palpite::clue::is_solved;
use crate::logic::games::palpite::{Clue, Difficulty, Palpite};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evidence {
    /// Each board's clues, which end at its right guess.
    pub boards: Vec<Vec<Clue>>,
    pub difficulty: Difficulty,
}

impl Evidence {
    pub fn of(game: &Palpite) -> Evidence {
        Evidence { boards: game.boards().into_iter().map(|board| board.clues).collect(), difficulty: game.difficulty() }
    }

    pub fn rows(&self) -> usize {
        self.boards.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// What could be seen when a row was still to be played.
    pub fn before(&self, row: usize) -> Evidence {
        let boards = self.boards.iter().map(|clues| clues[..row.min(clues.len())].to_vec()).collect();
        Evidence { boards, difficulty: self.difficulty }
    }

    /// The unsolved boards, each with its index.
    pub fn open(&self) -> impl Iterator<Item = (usize, &[Clue])> {
        let boards = self.boards.iter().map(Vec::as_slice).enumerate();
        boards.filter(|(_, clues)| !is_solved(clues))
    }

    /// `None` once our own game would be over.
    pub fn guesses_left(&self) -> Option<usize> {
        Palpite::guesses_for(self.boards.len()).checked_sub(self.rows()).filter(|&left| left > 0)
    }

    /// Whether there is no guess to spare for testing letters.
    pub fn must_hit(&self) -> bool {
        self.guesses_left().is_some_and(|left| left <= self.open().count())
    }
}
