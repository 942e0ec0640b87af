//! Finding moves, judging them, and playing them.
//!
//! An [`Engine`] starts from the familiar words alone, and is opened again once the whole dictionary is there.
//! It has no clock: a search stops when its budget of [`Work`] is spent, so every device gives the same answer.

mod analysis;
mod endgame;
mod generator;
mod hand;
mod index;
mod judge;
mod lane;
mod leaves;
mod level;
mod playout;
mod prefixes;
mod simulation;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod twin_tests;
mod walk;

use serde::{Deserialize, Serialize};

pub use analysis::Verdict;
pub use generator::{Generator, Work, best_first, no_leave};
pub use index::Index;
pub use judge::{Choice, Judge};
pub use leaves::Leaves;
pub use level::Level;
pub use walk::Found;

use super::{Board, Move, Rules, View};
use crate::logic::random::Random;
use crate::logic::words::language::Language;
use crate::logic::words::lexicon::Lexicon;

/// What [`Level::Master`] may spend on a move: under 3 s on a slow phone.
pub const MOVE_BUDGET: Work = 20_000_000;
/// What the review of one turn may spend. Only the turns after the bag is empty need it.
pub const REVIEW_BUDGET: Work = MOVE_BUDGET;

pub struct Engine {
    familiar: Index,
    inoffensive: Index,
    all: Index,
    leaves: Leaves,
}

/// The words that a move may form, cross-words included. Each holds the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vocabulary {
    Familiar,
    Inoffensive,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ranking {
    Score,
    /// Exchanges are ranked too.
    Worth,
}

impl Engine {
    /// Takes the language's `familiar`, `blocked` and `all` lexicons, and needs none of them afterwards.
    /// Without the last, every vocabulary is the familiar one.
    pub fn new(language: Language, familiar: &Lexicon, blocked: &Lexicon, all: Option<&Lexicon>) -> Engine {
        let (_, familiar) = Index::with_and_without(familiar, blocked);
        let (all, inoffensive) =
            all.map_or_else(|| (familiar.clone(), familiar.clone()), |all| Index::with_and_without(all, blocked));
        Engine { familiar, inoffensive, all, leaves: Leaves::of(language) }
    }

    pub fn words(&self, vocabulary: Vocabulary) -> &Index {
        match vocabulary {
            Vocabulary::Familiar => &self.familiar,
            Vocabulary::Inoffensive => &self.inoffensive,
            Vocabulary::All => &self.all,
        }
    }

    pub fn judge<'a>(&'a self, rules: &'a Rules, vocabulary: Vocabulary) -> Judge<'a> {
        Judge::new(self.words(vocabulary), rules, &self.leaves)
    }

    /// The first `count` moves, for a hint or the solver. A pass is never among them.
    pub fn moves(&self, rules: &Rules, view: &View, words: Vocabulary, ranking: Ranking, count: usize) -> Vec<Choice> {
        let judge = self.judge(rules, words);
        match ranking {
            Ranking::Score => judge.by_score(view, count),
            Ranking::Worth => judge.by_worth(view, count),
        }
    }

    /// Whether every word that a move forms is familiar.
    pub fn is_familiar(&self, rules: &Rules, board: &Board, played: Move) -> bool {
        let Move::Lay(placement) = played else { return true };
        let is_word = |letters: &[_]| self.familiar.contains(letters);
        rules.form(board, &placement).and_then(|formed| formed.check_words(is_word)).is_ok()
    }

    /// The computer's move. The same seed gives the same move, and only [`Level::Master`] spends the budget.
    pub fn choose(&self, rules: &Rules, view: &View, level: Level, seed: u64, budget: Work) -> Move {
        level.choose(&self.judge(rules, level.vocabulary()), view, &mut Random::new(seed), budget).played
    }
}
