//! A rack, its bonus position and its goal.

use std::fmt;
use std::num::NonZeroUsize;

use crate::logic::rack::{Rack, Scored};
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
    pub fn values_in(language: Language) -> Values {
        match language {
            Language::Pt => Values::Classic,
            Language::En => Values::En,
        }
    }

    pub fn scoring_in(language: Language, bonus: usize) -> Scoring {
        Scoring { values: Self::values_in(language), bonus: NonZeroUsize::new(bonus) }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_goal_that_its_word_does_not_score_is_no_puzzle() {
        assert_eq!(Puzzle::parse("aeijoqrsu 1 37 queijo", Language::Pt), None);
        let text = "aeijoqrsu 1 38 queijo";
        assert_eq!(Puzzle::parse(text, Language::Pt).unwrap().to_string(), text);
    }
}
