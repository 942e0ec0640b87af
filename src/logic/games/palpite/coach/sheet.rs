//! The rows of a game that is played elsewhere, as its player copies them down.

use std::fmt::{self, Write as _};

use serde::{Deserialize, Serialize};

use super::engine::{MAX_LENGTH, MIN_LENGTH};
use crate::logic::games::palpite::{Clue, Mark};
use crate::logic::words::word::{Word, WordError};

const MARKS: [Mark; 3] = [Mark::Absent, Mark::Elsewhere, Mark::Placed];

/// Up to ten rows of one length. It is displayed as in `termo01002-barco00212`, with a digit for each mark.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Sheet(Vec<(Word, Clue)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetError {
    NotAWord(WordError),
    /// The coach doesn't work on words of this length.
    Length(usize),
    /// The other rows have another length.
    Mismatch {
        expected: usize,
        got: usize,
    },
    Full,
}

impl Sheet {
    pub const MAX_ROWS: usize = 10;

    /// Reads what [`fmt::Display`] wrote, leaving out any row that makes no sense.
    pub fn read(text: &str) -> Sheet {
        let mut sheet = Sheet::default();
        for row in text.split('-') {
            let (word, digits) = row.split_at(row.bytes().position(|byte| byte.is_ascii_digit()).unwrap_or(0));
            let at = sheet.0.len();
            if sheet.write(at, word).is_ok() {
                for (place, (_, mark)) in sheet.0[at].1.0.iter_mut().enumerate() {
                    let digit = digits.as_bytes().get(place).map_or(0, |digit| digit.wrapping_sub(b'0'));
                    *mark = MARKS.get(usize::from(digit)).copied().unwrap_or(Mark::Absent);
                }
            }
        }
        sheet
    }

    pub fn rows(&self) -> &[(Word, Clue)] {
        &self.0
    }

    pub fn clues(&self) -> Vec<Clue> {
        self.0.iter().map(|(_, clue)| clue.clone()).collect()
    }

    /// Puts a word in a row, or after the last one. Each letter starts with the mark that it had
    /// in that row, or else with what the other rows say of it, which saves most of the taps.
    pub fn write(&mut self, row: usize, text: &str) -> Result<(), SheetError> {
        let word = Word::parse(text).map_err(SheetError::NotAWord)?;
        let other = self.0.get(usize::from(row == 0)).map(|(other, _)| other.len());
        match (other, word.len()) {
            (Some(expected), got) if got != expected => return Err(SheetError::Mismatch { expected, got }),
            (_, MIN_LENGTH..=MAX_LENGTH) if row.min(self.0.len()) < Self::MAX_ROWS => {}
            (_, MIN_LENGTH..=MAX_LENGTH) => return Err(SheetError::Full),
            (_, length) => return Err(SheetError::Length(length)),
        }
        let old = (row < self.0.len()).then(|| self.0.remove(row).1);
        let mut clue = self.foreseen(&word);
        for (tile, old) in clue.0.iter_mut().zip(old.iter().flat_map(|old| &old.0)) {
            if tile.0 == old.0 {
                *tile = *old;
            }
        }
        self.0.insert(row.min(self.0.len()), (word, clue));
        Ok(())
    }

    fn foreseen(&self, word: &Word) -> Clue {
        let mut clue = Clue(Vec::new());
        for (place, &letter) in word.letters().iter().enumerate() {
            let placed = self.0.iter().any(|(_, known)| known.0[place] == (letter, Mark::Placed));
            clue.0.push((letter, if placed { Mark::Placed } else { Mark::Absent }));
        }
        for (place, &letter) in word.letters().iter().enumerate() {
            let spare = self.0.iter().any(|(_, known)| known.copies(letter) > clue.copies(letter));
            if spare && clue.0[place].1 == Mark::Absent {
                clue.0[place].1 = Mark::Elsewhere;
            }
        }
        clue
    }

    /// Gives a tile its next mark: absent, elsewhere, placed, and round again.
    pub fn turn(&mut self, row: usize, place: usize) {
        if let Some((_, mark)) = self.0.get_mut(row).and_then(|(_, clue)| clue.0.get_mut(place)) {
            *mark = MARKS[(*mark as usize + 1) % MARKS.len()];
        }
    }

    pub fn remove(&mut self, row: usize) {
        if row < self.0.len() {
            self.0.remove(row);
        }
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (row, (word, clue)) in self.0.iter().enumerate() {
            f.write_str(if row > 0 { "-" } else { "" })?;
            f.write_str(word.as_str())?;
            clue.marks().try_for_each(|mark| f.write_char(char::from(b'0' + mark as u8)))?;
        }
        Ok(())
    }
}

impl From<Sheet> for String {
    fn from(sheet: Sheet) -> String {
        sheet.to_string()
    }
}

impl From<String> for Sheet {
    fn from(text: String) -> Sheet {
        Sheet::read(&text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::random::Random;
    use crate::logic::testing::mutated;

    #[test]
    fn a_new_row_starts_with_what_is_known_and_a_changed_one_keeps_its_marks() {
        let mut sheet = Sheet::read("carta01002");
        sheet.write(1, " ARARA ").unwrap();
        assert_eq!(sheet.to_string(), "carta01002-arara10002");
        sheet.turn(1, 1);
        sheet.write(1, "trama").unwrap();
        sheet.turn(0, 4);
        assert_eq!(sheet.to_string(), "carta01000-trama01002");
        sheet.remove(0);
        sheet.write(0, "trás").unwrap();
        assert_eq!(sheet.to_string(), "trás0100");
    }

    #[test]
    fn refusals_name_their_cause() {
        let refusal = |sheet, row, text| Sheet::read(sheet).write(row, text).unwrap_err();
        assert_eq!(refusal("", 0, "sol"), SheetError::Length(3));
        assert_eq!(refusal("", 0, "ca5a"), SheetError::NotAWord(WordError::NotALetter('5')));
        assert_eq!(refusal("casa0000-mesa0000", 0, "porta"), SheetError::Mismatch { expected: 4, got: 5 });
        assert_eq!(refusal(&"casa0000-".repeat(11), 10, "mesa"), SheetError::Full);
    }

    #[test]
    fn any_text_gives_a_sheet_that_reads_back() {
        let random = &mut Random::new(1);
        for _ in 0..3000 {
            let sheet = Sheet::read(&String::from_utf8_lossy(&mutated(random, "ações01002-barco00212".as_bytes())));
            assert_eq!(Sheet::read(&sheet.to_string()), sheet);
            assert!(sheet.rows().iter().all(|(_, clue)| clue.0.len() == sheet.rows()[0].0.len()));
        }
    }
}
