//! What the solver asks of the engine.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::engine::{Choice, Engine, Ranking, Vocabulary};
use super::moves::Move;
use super::rules::Rules;
use super::square::{Direction, Square};
use super::tiles::Tiles;
use super::view::View;
use crate::logic::words::letter::Letter;
use crate::logic::words::word::Word;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub rules: Rules,
    pub view: View,
    pub ranking: Ranking,
    pub hides_rare: bool,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub moves: Vec<Listed>,
    pub has_more: bool,
    /// What is on the board and not in the dictionary, which is often a slip in setting it up.
    pub strangers: Vec<Word>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    pub choice: Choice,
    /// The narrowest that has every word it forms.
    pub vocabulary: Vocabulary,
}

impl Search {
    pub fn answer(&self, engine: &Engine) -> Findings {
        let words = if self.hides_rare { Vocabulary::Familiar } else { Vocabulary::All };
        let choices = engine.moves(&self.rules, &self.view, words, self.ranking, self.count + 1);
        // A list that names words has no use for the same word again, with its blank on another of its letters.
        let mut seen = FxHashSet::default();
        let distinct = choices.iter().take(self.count).filter(|choice| seen.insert(outline(choice.played)));
        let listed = |&choice: &Choice| Listed { choice, vocabulary: self.vocabulary_of(choice.played, engine) };
        Findings {
            moves: distinct.map(listed).collect(),
            has_more: choices.len() > self.count,
            strangers: strangers(&self.view.board, engine),
        }
    }

    fn vocabulary_of(&self, played: Move, engine: &Engine) -> Vocabulary {
        let Move::Lay(placement) = played else { return Vocabulary::Familiar };
        let words = self.rules.form(&self.view.board, &placement).map(|formed| formed.words).unwrap_or_default();
        let has_all = |&known: &Vocabulary| words.iter().all(|word| engine.words(known).contains(&word.letters()));
        [Vocabulary::Familiar, Vocabulary::Inoffensive].into_iter().find(has_all).unwrap_or(Vocabulary::All)
    }
}

/// The tiles that a move spends, and the letters that it leaves on the board.
fn outline(played: Move) -> (Tiles, Vec<(Square, Letter)>) {
    (played.tiles(), played.laid().map(|(square, piece)| (square, piece.letter())).collect())
}

fn strangers(board: &Board, engine: &Engine) -> Vec<Word> {
    let mut strangers = Vec::new();
    for ((square, _), direction) in board.tiles().flat_map(|tile| Direction::BOTH.map(|direction| (tile, direction))) {
        let run = board.run_through(square, direction);
        let letters: Vec<Letter> = run.iter().map(|(_, piece)| piece.letter()).collect();
        if run.len() > 1 && run[0].0 == square && !engine.words(Vocabulary::All).contains(&letters) {
            strangers.extend(Word::from_letters(&letters).filter(|word| !strangers.contains(word)));
        }
    }
    strangers
}
