//! The daily secrets.

use crate::logic::calendar::{Date, Ring};
use crate::logic::words::word::Word;

/// A shuffled list of five-letter words, one a line.
///
/// Each of the day's seven boards walks the ring one word a day, from its own starting place. So a
/// board repeats no word until it has had them all, and a word rests between boards for at least the
/// smallest gap between two starting places.
pub struct PalpiteSchedule<'a>(Ring<'a>);

impl<'a> PalpiteSchedule<'a> {
    pub const WORD_LENGTH: usize = 5;

    /// The single game's place, then the two boards', then the four boards'. The gaps all differ, so
    /// words that share a day don't meet again on the next board.
    const STARTS: [usize; 7] = [0, 317, 797, 151, 449, 641, 983];

    pub fn new(text: &'a str) -> Self {
        PalpiteSchedule(Ring::new(text))
    }

    /// The secrets of the day's game on 1, 2 or 4 boards.
    pub fn secrets(&self, date: Date, boards: usize) -> Option<Vec<Word>> {
        let starts = Self::STARTS.get(boards.checked_sub(1)?..boards * 2 - 1)?;
        starts.iter().map(|&start| Word::parse(self.0.entry(date, start)?).ok()).collect()
    }
}
