//! The rack puzzle: match the score of the best familiar word.

use std::fmt;
use std::num::NonZeroUsize;

use crate::logic::rack::Scored;
use crate::logic::rack::{MissingTile, Rack};
use crate::logic::words::language::Language;
use crate::logic::words::scoring::{Scoring, Values};
use crate::logic::words::word::Word;

pub const RACK_SIZE: usize = 9;

/// A rack with its goal. It carries the word behind the goal, so it outlives changes to the lexicon.
///
/// As text, it is the rack, the bonus position, the goal and that word: `aeijoqrsu 1 38 queijo`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub rack: Rack,
    pub scoring: Scoring,
    pub best: Scored,
}

impl Puzzle {
    pub fn scoring_in(language: Language, bonus: usize) -> Scoring {
        let values = match language {
            Language::Pt => Values::Monta,
            Language::En => Values::En,
        };
        Scoring { values, bonus: NonZeroUsize::new(bonus) }
    }

    pub fn parse(text: &str, language: Language) -> Option<Puzzle> {
        let mut fields = text.split(' ');
        let rack = Rack::from_faces(fields.next()?).filter(|rack| rack.blanks() == 0)?;
        let bonus = fields.next()?.parse().ok().filter(|bonus| (1..=RACK_SIZE).contains(bonus))?;
        let scoring = Self::scoring_in(language, bonus);
        let score = fields.next()?.parse().ok()?;
        let word = Word::parse(fields.next()?).ok()?;
        let valid = fields.next().is_none()
            && rack.tiles().len() == RACK_SIZE
            && score > 0
            && rack.play(&word, scoring).is_ok_and(|play| play.score() == score);
        valid.then_some(Puzzle { rack, scoring, best: Scored { word, score } })
    }

    pub fn goal(&self) -> u32 {
        self.best.score
    }

    /// The bonus position, counted from 1.
    pub fn bonus(&self) -> usize {
        self.scoring.bonus.map_or(0, NonZeroUsize::get)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {} {}", self.rack, self.bonus(), self.goal(), self.best.word)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MontaMove {
    Word(Word),
    Hint,
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryError {
    Over,
    Missing(MissingTile),
    Repeated,
    NoMoreHints,
}

/// How near a score is to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Start,
    Fair,
    Good,
    Great,
    Close,
    Goal,
    /// Above the goal, which only a rare word can be.
    Beyond,
}

impl Rank {
    /// Each rank on the way to the goal, with the percentage of the goal that earns it.
    pub const STEPS: [(Rank, u32); 5] =
        [(Rank::Fair, 1), (Rank::Good, 40), (Rank::Great, 60), (Rank::Close, 80), (Rank::Goal, 100)];

    pub fn of(score: u32, goal: u32) -> Rank {
        if score > goal {
            return Rank::Beyond;
        }
        Self::STEPS.iter().rfind(|(_, percent)| score * 100 >= goal * percent).map_or(Rank::Start, |step| step.0)
    }
}

/// What the hints so far tell of the best word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub length: usize,
    /// Its first letters, in capitals.
    pub start: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Monta {
    puzzle: Puzzle,
    moves: Vec<MontaMove>,
    /// The words among the moves, best first.
    found: Vec<Scored>,
}

impl Monta {
    pub fn new(puzzle: Puzzle) -> Monta {
        Monta { puzzle, moves: Vec::new(), found: Vec::new() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn moves(&self) -> &[MontaMove] {
        &self.moves
    }

    /// The player's words, best first.
    pub fn found(&self) -> &[Scored] {
        &self.found
    }

    pub fn has_found(&self, word: &Word) -> bool {
        self.found.iter().any(|found| found.word.same_letters(word))
    }

    /// Makes a move. Whether a word is in the dictionary is the caller's to check.
    pub fn play(&mut self, next: MontaMove) -> Result<(), TryError> {
        match &next {
            _ if self.is_over() => return Err(TryError::Over),
            MontaMove::Word(word) if self.has_found(word) => return Err(TryError::Repeated),
            MontaMove::Word(word) => {
                let score = self.puzzle.rack.play(word, self.puzzle.scoring).map_err(TryError::Missing)?.score();
                let place = self.found.partition_point(|other| other.score >= score);
                self.found.insert(place, Scored { word: word.clone(), score });
            }
            MontaMove::Hint if !self.has_more_hints() => return Err(TryError::NoMoreHints),
            MontaMove::Hint | MontaMove::GiveUp => {}
        }
        self.moves.push(next);
        Ok(())
    }

    pub fn score(&self) -> u32 {
        self.found.first().map_or(0, |best| best.score)
    }

    pub fn rank(&self) -> Rank {
        Rank::of(self.score(), self.puzzle.goal())
    }

    pub fn is_won(&self) -> bool {
        self.score() >= self.puzzle.goal()
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.moves.last() == Some(&MontaMove::GiveUp)
    }

    pub fn hints_used(&self) -> usize {
        self.moves.iter().filter(|&past| *past == MontaMove::Hint).count()
    }

    /// The last letter is never given away.
    pub fn has_more_hints(&self) -> bool {
        self.hints_used() < self.puzzle.best.word.len()
    }

    /// The first hint is the length; each later one adds a letter.
    pub fn hint(&self) -> Option<Hint> {
        let word = &self.puzzle.best.word;
        Some(Hint { length: word.len(), start: word.capitals().take(self.hints_used().checked_sub(1)?).collect() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::words::word::word;

    fn game() -> Monta {
        Monta::new(Puzzle::parse("aeijoqrsu 1 38 queijo", Language::Pt).unwrap())
    }

    #[test]
    fn matching_the_goal_wins_and_beating_it_is_marked() {
        let mut game = game();
        assert_eq!(game.rank(), Rank::Start);
        game.play(MontaMove::Word(word("já"))).unwrap();
        assert_eq!((game.score(), game.rank(), game.is_over()), (17, Rank::Good, false));
        assert_eq!(game.play(MontaMove::Word(word("ja"))), Err(TryError::Repeated));
        for (winner, rank) in [("queijo", Rank::Goal), ("queija", Rank::Goal), ("queijos", Rank::Beyond)] {
            let mut game = game.clone();
            game.play(MontaMove::Word(word(winner))).unwrap();
            assert_eq!((game.rank(), game.is_won()), (rank, true));
            assert_eq!(game.play(MontaMove::Hint), Err(TryError::Over));
        }
    }

    #[test]
    fn hints_give_the_length_and_then_all_letters_but_the_last() {
        let mut game = game();
        assert_eq!(game.hint(), None);
        for start in ["", "Q", "QU", "QUE", "QUEI", "QUEIJ"] {
            game.play(MontaMove::Hint).unwrap();
            assert_eq!(game.hint(), Some(Hint { length: 6, start: start.into() }));
        }
        assert_eq!(game.play(MontaMove::Hint), Err(TryError::NoMoreHints));
    }

    #[test]
    fn a_goal_that_its_word_does_not_score_is_no_puzzle() {
        assert_eq!(Puzzle::parse("aeijoqrsu 1 37 queijo", Language::Pt), None);
        assert_eq!(game().puzzle().to_string(), "aeijoqrsu 1 38 queijo");
    }
}
