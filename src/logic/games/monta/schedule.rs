//! The daily racks.

use super::puzzle::Puzzle;
use crate::logic::calendar::{Date, Ring};
use crate::logic::words::language::Language;

/// One day a line, from puzzle 1, each in the text form of a [`Puzzle`].
pub struct MontaSchedule<'a>(Ring<'a>);

impl<'a> MontaSchedule<'a> {
    pub fn new(text: &'a str) -> Self {
        MontaSchedule(Ring::new(text))
    }

    pub fn puzzle(&self, date: Date, language: Language) -> Option<Puzzle> {
        Puzzle::parse(self.0.entry(date, 0)?, language)
    }
}
