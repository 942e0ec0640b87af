//! The committed schedules. Each is UTF-8 text with one entry a line, read as a ring, so it never
//! runs out. Neither asks a lexicon anything, so editing the word lists changes no day.

use super::date::Date;
use crate::logic::language::Language;
use crate::logic::monta::Puzzle;
use crate::logic::word::Word;

/// A shuffled list of five-letter words, one a line.
///
/// Each of the day's seven boards walks the ring one word a day, from its own starting place. So a
/// board repeats no word until it has had them all, and a word rests between boards for at least the
/// smallest gap between two starting places.
pub struct PalpiteSchedule<'a>(pub &'a str);

impl PalpiteSchedule<'_> {
    pub const WORD_LENGTH: usize = 5;

    /// The single game's place, then the two boards', then the four boards'. The gaps all differ, so
    /// words that share a day don't meet again on the next board.
    const STARTS: [usize; 7] = [0, 317, 797, 151, 449, 641, 983];

    /// The secrets of the day's game on 1, 2 or 4 boards.
    pub fn secrets(&self, date: Date, boards: usize) -> Option<Vec<Word>> {
        let starts = Self::STARTS.get(boards.checked_sub(1)?..boards * 2 - 1)?;
        starts.iter().map(|&start| Word::parse(entry(self.0, date, start)?).ok()).collect()
    }
}

/// One day a line, from puzzle 1, each in the text form of a [`Puzzle`].
pub struct MontaSchedule<'a>(pub &'a str);

impl MontaSchedule<'_> {
    pub fn puzzle(&self, date: Date, language: Language) -> Option<Puzzle> {
        Puzzle::parse(entry(self.0, date, 0)?, language)
    }
}

fn entry(ring: &str, date: Date, start: usize) -> Option<&str> {
    ring.lines().nth((date.puzzle()? as usize - 1 + start).checked_rem(ring.lines().count())?)
}
