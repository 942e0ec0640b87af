//! The rows of a game that is played elsewhere, as its player copies them down.

use std::fmt::{self, Write as _};

use super::engine::{MAX_LENGTH, MIN_LENGTH};
use crate::logic::games::palpite::{Clue, Mark};
use crate::logic::words::word::{Word, WordError};

const MARKS: [Mark; 3] = [Mark::Absent, Mark::Elsewhere, Mark::Placed];

/// Up to ten rows of one length. It is displayed as in `termo01002-barco00212`, with a digit for
/// each mark, board after board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    boards: usize,
    rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Row {
    word: Word,
    /// One for each board.
    clues: Vec<Clue>,
}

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

    /// Reads what [`fmt::Display`] wrote, leaving out any row that makes no sense. A missing mark is absent.
    pub fn read(text: &str, boards: usize) -> Sheet {
        let mut sheet = Sheet { boards, rows: Vec::new() };
        for row in text.split('-') {
            let (word, digits) = row.split_at(row.bytes().position(|byte| byte.is_ascii_digit()).unwrap_or(0));
            let at = sheet.rows.len();
            if sheet.write(at, word).is_ok() {
                let mut marks = digits.bytes().map(|digit| MARKS.get(usize::from(digit.wrapping_sub(b'0'))).copied());
                for (_, mark) in sheet.rows[at].clues.iter_mut().flat_map(|clue| &mut clue.0) {
                    *mark = marks.next().flatten().unwrap_or(Mark::Absent);
                }
            }
        }
        sheet
    }

    /// The same words on another number of boards. Those that remain keep their marks.
    pub fn on_boards(&self, boards: usize) -> Sheet {
        Sheet::read(&self.to_string(), boards)
    }

    pub fn boards(&self) -> usize {
        self.boards
    }

    pub fn words(&self) -> impl ExactSizeIterator<Item = &Word> {
        self.rows.iter().map(|row| &row.word)
    }

    /// `None` until there is a row.
    pub fn word_length(&self) -> Option<usize> {
        self.words().next().map(Word::len)
    }

    /// A board's clues, up to the row that solves it.
    pub fn clues(&self, board: usize) -> Vec<Clue> {
        let clues = self.rows.iter().map(|row| &row.clues[board]);
        let count = clues.clone().position(Clue::is_right).map_or(self.rows.len(), |row| row + 1);
        clues.take(count).cloned().collect()
    }

    /// Puts a word in a row, or after the last one. Each letter starts with the mark that it had
    /// in that row, or else with what the other rows say of it, which saves most of the taps.
    pub fn write(&mut self, row: usize, text: &str) -> Result<(), SheetError> {
        let word = Word::parse(text).map_err(SheetError::NotAWord)?;
        let other = self.words().nth(usize::from(row == 0)).map(Word::len);
        match (other, word.len()) {
            (Some(expected), got) if got != expected => return Err(SheetError::Mismatch { expected, got }),
            (_, MIN_LENGTH..=MAX_LENGTH) if row.min(self.rows.len()) < Self::MAX_ROWS => {}
            (_, MIN_LENGTH..=MAX_LENGTH) => return Err(SheetError::Full),
            (_, length) => return Err(SheetError::Length(length)),
        }
        let old = (row < self.rows.len()).then(|| self.rows.remove(row).clues);
        let mut clues: Vec<Clue> = (0..self.boards).map(|board| foreseen(&word, &self.clues(board))).collect();
        for (clue, old) in clues.iter_mut().zip(old.unwrap_or_default()) {
            clue.0.iter_mut().zip(old.0).filter(|(tile, old)| tile.0 == old.0).for_each(|(tile, old)| *tile = old);
        }
        self.rows.insert(row.min(self.rows.len()), Row { word, clues });
        Ok(())
    }

    /// Gives a tile its next mark: absent, elsewhere, placed, and round again.
    pub fn turn(&mut self, board: usize, row: usize, place: usize) {
        if let Some((_, mark)) = self.rows.get_mut(row).and_then(|row| row.clues.get_mut(board)?.0.get_mut(place)) {
            *mark = MARKS[(*mark as usize + 1) % MARKS.len()];
        }
    }

    pub fn remove(&mut self, row: usize) {
        if row < self.rows.len() {
            self.rows.remove(row);
        }
    }

    pub fn clear(&mut self) {
        self.rows.clear();
    }
}

/// The marks that a word is sure to get, and absent for the rest.
fn foreseen(word: &Word, known: &[Clue]) -> Clue {
    let mut clue = Clue(Vec::new());
    for (place, &letter) in word.letters().iter().enumerate() {
        let placed = known.iter().any(|known| known.0[place] == (letter, Mark::Placed));
        clue.0.push((letter, if placed { Mark::Placed } else { Mark::Absent }));
    }
    for (place, &letter) in word.letters().iter().enumerate() {
        let spare = known.iter().any(|known| known.copies(letter) > clue.copies(letter));
        if spare && clue.0[place].1 == Mark::Absent {
            clue.0[place].1 = Mark::Elsewhere;
        }
    }
    clue
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, Row { word, clues }) in self.rows.iter().enumerate() {
            f.write_str(if index > 0 { "-" } else { "" })?;
            f.write_str(word.as_str())?;
            clues.iter().flat_map(Clue::marks).try_for_each(|mark| f.write_char(char::from(b'0' + mark as u8)))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::random::Random;
    use crate::logic::testing::mutated;

    #[test]
    fn a_new_row_starts_with_what_is_known_and_a_changed_one_keeps_its_marks() {
        let mut sheet = Sheet::read("carta01002", 1);
        sheet.write(1, " ARARA ").unwrap();
        assert_eq!(sheet.to_string(), "carta01002-arara10002");
        sheet.turn(0, 1, 1);
        sheet.write(1, "trama").unwrap();
        sheet.turn(0, 0, 4);
        assert_eq!(sheet.to_string(), "carta01000-trama01002");
        sheet.remove(0);
        sheet.write(0, "trás").unwrap();
        assert_eq!(sheet.to_string(), "trás0100");
    }

    #[test]
    fn refusals_name_their_cause() {
        let refusal = |sheet, row, text| Sheet::read(sheet, 1).write(row, text).unwrap_err();
        assert_eq!(refusal("", 0, "sol"), SheetError::Length(3));
        assert_eq!(refusal("", 0, "ca5a"), SheetError::NotAWord(WordError::NotALetter('5')));
        assert_eq!(refusal("casa0000-mesa0000", 0, "porta"), SheetError::Mismatch { expected: 4, got: 5 });
        assert_eq!(refusal(&"casa0000-".repeat(11), 10, "mesa"), SheetError::Full);
    }

    #[test]
    fn each_board_has_its_own_marks_and_ends_at_its_word() {
        let mut sheet = Sheet::read("casa22220200", 2);
        sheet.write(1, "mato").unwrap();
        sheet.turn(1, 1, 3);
        assert_eq!(sheet.to_string(), "casa22220200-mato02000201");
        assert_eq!([0, 1].map(|board| sheet.clues(board).len()), [1, 2]);
        assert_eq!(sheet.on_boards(1).to_string(), "casa2222-mato0200");
    }

    #[test]
    fn any_text_gives_a_sheet_that_reads_back() {
        let random = &mut Random::new(1);
        for boards in [1, 2, 4].repeat(1000) {
            let text = mutated(random, "ações01002-barco0021201".as_bytes());
            let sheet = Sheet::read(&String::from_utf8_lossy(&text), boards);
            assert_eq!(Sheet::read(&sheet.to_string(), boards), sheet);
            assert!(sheet.words().all(|word| Some(word.len()) == sheet.word_length()));
        }
    }
}
