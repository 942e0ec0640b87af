//! The rack puzzle: match the score of the best familiar word, and collect words for as long as it is fun.

use super::puzzle::Puzzle;
use super::rank::Rank;
use crate::logic::rack::{MissingTile, Scored};
use crate::logic::words::word::Word;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Word(Word),
    /// The first tells the length of the goal's word, and each later one a letter.
    Hint,
    /// The hint that tells what the goal's word means.
    Meaning,
    /// Puts the rack down, to see the answers.
    Stop,
    /// Stops as a loss. Only a save of version 1 has it.
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    Over,
    Missing(MissingTile),
    Repeated,
    NoMoreHints,
}

/// What the hints so far tell of the goal's word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub length: usize,
    /// Its first letters, in capitals.
    pub start: String,
}

/// A word that raised the rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ascent {
    pub rank: Rank,
    pub score: u32,
    /// Whether a hint was taken since the ascent before it.
    pub was_helped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Monta {
    puzzle: Puzzle,
    moves: Vec<Move>,
    /// The words among the moves, best first.
    found: Vec<Scored>,
    climb: Vec<Ascent>,
    has_fresh_hint: bool,
}

impl Monta {
    pub fn new(puzzle: Puzzle) -> Monta {
        Monta { puzzle, moves: Vec::new(), found: Vec::new(), climb: Vec::new(), has_fresh_hint: false }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The player's words, best first.
    pub fn found(&self) -> &[Scored] {
        &self.found
    }

    /// The player's word of these letters, however it is spelled.
    pub fn find(&self, word: &Word) -> Option<&Scored> {
        self.found.iter().find(|found| found.word.same_letters(word))
    }

    pub fn climb(&self) -> &[Ascent] {
        &self.climb
    }

    /// Makes a move. Whether a word is in the dictionary is the caller's to check.
    pub fn play(&mut self, next: Move) -> Result<(), MoveError> {
        match &next {
            _ if self.is_over() => return Err(MoveError::Over),
            Move::Word(word) if self.find(word).is_some() => return Err(MoveError::Repeated),
            Move::Word(word) => {
                let play = self.puzzle.rack.play(word, self.puzzle.scoring).map_err(MoveError::Missing)?;
                self.add(Scored { score: play.score(), word: play.word });
            }
            Move::Hint if !self.has_letters_to_tell() => return Err(MoveError::NoMoreHints),
            Move::Meaning if !self.has_meaning_to_tell() => return Err(MoveError::NoMoreHints),
            Move::Hint | Move::Meaning => self.has_fresh_hint = true,
            Move::Stop | Move::GiveUp => {}
        }
        self.moves.push(next);
        Ok(())
    }

    fn add(&mut self, found: Scored) {
        let rank = Rank::of(&found, self.puzzle.goal());
        if rank > self.rank() {
            self.climb.push(Ascent { rank, score: found.score, was_helped: std::mem::take(&mut self.has_fresh_hint) });
        }
        self.found.insert(self.found.partition_point(|other| other.score >= found.score), found);
    }

    pub fn score(&self) -> u32 {
        self.found.first().map_or(0, |best| best.score)
    }

    pub fn rank(&self) -> Rank {
        self.climb.last().map_or(Rank::Start, |ascent| ascent.rank)
    }

    pub fn is_won(&self) -> bool {
        self.rank() >= Rank::Goal
    }

    /// Winning doesn't end a game: only the player does.
    pub fn is_over(&self) -> bool {
        matches!(self.moves.last(), Some(Move::Stop | Move::GiveUp))
    }

    pub fn is_lost(&self) -> bool {
        self.moves.last() == Some(&Move::GiveUp)
    }

    fn count(&self, kind: &Move) -> usize {
        self.moves.iter().filter(|&past| past == kind).count()
    }

    pub fn hints_used(&self) -> usize {
        self.count(&Move::Hint) + self.count(&Move::Meaning)
    }

    /// The last letter is never given away.
    fn has_letters_to_tell(&self) -> bool {
        !self.is_won() && self.count(&Move::Hint) < self.puzzle.best.word.len()
    }

    /// The meaning comes once, after the length.
    pub fn has_meaning_to_tell(&self) -> bool {
        !self.is_won() && self.hint().is_some() && !self.has_told_meaning()
    }

    pub fn has_told_meaning(&self) -> bool {
        self.moves.contains(&Move::Meaning)
    }

    pub fn hint(&self) -> Option<Hint> {
        let (word, letters) = (&self.puzzle.best.word, self.count(&Move::Hint).checked_sub(1)?);
        Some(Hint { length: word.len(), start: word.capitals().take(letters).collect() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::words::language::Language;
    use crate::logic::words::word::word;

    fn game() -> Monta {
        Monta::new(Puzzle::parse("aeijoqrsu 1 38 queijo", Language::Pt).unwrap())
    }

    fn lay(game: &mut Monta, text: &str) -> Result<(), MoveError> {
        game.play(Move::Word(word(text)))
    }

    #[test]
    fn matching_the_goal_wins_and_play_goes_on() {
        let mut game = game();
        assert_eq!(game.rank(), Rank::Start);
        lay(&mut game, "já").unwrap();
        assert_eq!((game.score(), game.rank(), game.is_won()), (17, Rank::Fair, false));
        assert_eq!(lay(&mut game, "ja"), Err(MoveError::Repeated));
        for (winner, rank) in [("queijo", Rank::Goal), ("queija", Rank::Goal), ("queijos", Rank::Beyond)] {
            let mut game = game.clone();
            lay(&mut game, winner).unwrap();
            lay(&mut game, "rosa").unwrap();
            assert_eq!((game.rank(), game.is_won(), game.is_over()), (rank, true, false));
            assert_eq!(game.play(Move::Hint), Err(MoveError::NoMoreHints));
            game.play(Move::Stop).unwrap();
            assert_eq!((game.is_won(), lay(&mut game, "seu")), (true, Err(MoveError::Over)));
        }
    }

    #[test]
    fn hints_give_the_length_the_meaning_once_and_all_letters_but_the_last() {
        let mut game = game();
        assert_eq!((game.hint(), game.play(Move::Meaning)), (None, Err(MoveError::NoMoreHints)));
        for start in ["", "Q", "QU", "QUE", "QUEI", "QUEIJ"] {
            game.play(Move::Hint).unwrap();
            assert_eq!(game.hint(), Some(Hint { length: 6, start: start.into() }));
        }
        game.play(Move::Meaning).unwrap();
        assert_eq!([Move::Hint, Move::Meaning].map(|hint| game.play(hint)), [Err(MoveError::NoMoreHints); 2]);
        assert_eq!(game.hints_used(), 7);
    }

    #[test]
    fn the_climb_holds_the_words_that_raised_the_rank() {
        let mut game = game();
        for text in ["rosa", "já", "que"] {
            lay(&mut game, text).unwrap();
        }
        game.play(Move::Hint).unwrap();
        for text in ["seu", "queijo", "queijos"] {
            lay(&mut game, text).unwrap();
        }
        let climb: Vec<_> = game.climb().iter().map(|ascent| (ascent.rank, ascent.score, ascent.was_helped)).collect();
        assert_eq!(
            climb,
            [(Rank::Fair, 5, false), (Rank::Good, 28, false), (Rank::Goal, 38, true), (Rank::Beyond, 39, false)]
        );
    }
}
