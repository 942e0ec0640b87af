//! The daily matches.

use std::fmt;

use super::{Level, Match, Opponent, Rules, Seat};
use crate::logic::calendar::{Date, Ring};
use crate::logic::rack::Rack;
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;

/// Each round's rack, and the computer's word. It is displayed as `RACK WORD RACK WORD …`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day(pub Vec<(Rack, Word)>);

impl Day {
    fn parse(line: &str) -> Option<Day> {
        let items: Vec<&str> = line.split(' ').collect();
        let round = |pair: &[&str]| Some((Rack::from_faces(pair[0])?, Word::parse(pair.get(1)?).ok()?));
        items.chunks(2).map(round).collect::<Option<_>>().map(Day)
    }

    /// The computer has already played, so the match needs no schedule once it is saved.
    pub fn to_match(&self, language: Language) -> Option<Match> {
        let racks = self.0.iter().map(|(rack, _)| rack.clone()).collect();
        let mut game = Match::new(language, Opponent::Computer(Level::Daily), Default::default(), 0, racks)?;
        // A scheduled day never changes, whatever rules new matches come to have.
        game.rules = Rules::Stakes;
        for (_, word) in &self.0 {
            game.take_turn(Seat::Second, Some(word.clone())).ok()?;
        }
        Some(game)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rounds: Vec<String> = self.0.iter().map(|(rack, word)| format!("{rack} {word}")).collect();
        f.write_str(&rounds.join(" "))
    }
}

/// One [`Day`] a line, from puzzle 1.
pub struct DueloSchedule<'a>(Ring<'a>);

impl<'a> DueloSchedule<'a> {
    pub fn new(text: &'a str) -> Self {
        DueloSchedule(Ring::new(text))
    }

    pub fn game(&self, date: Date, language: Language) -> Option<Match> {
        Day::parse(self.0.entry(date, 0)?)?.to_match(language)
    }
}
