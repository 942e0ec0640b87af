//! A committed schedule: text with one entry a line, read as a ring so that it never runs out.
//! It asks no lexicon anything, so editing the word lists changes no day.

use super::date::Date;

pub struct Ring<'a>(Vec<&'a str>);

impl<'a> Ring<'a> {
    pub fn new(text: &'a str) -> Ring<'a> {
        Ring(text.lines().collect())
    }

    /// The entry of a date, for a walk that has the entry `start` on the first day.
    pub fn entry(&self, date: Date, start: usize) -> Option<&'a str> {
        let index = (date.puzzle()? as usize - 1 + start).checked_rem(self.0.len())?;
        Some(self.0[index])
    }
}
