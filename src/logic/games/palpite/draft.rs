//! The row being typed. Any cell can be chosen, so it may have gaps.

use crate::logic::words::letter::Letter;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    cells: Vec<Option<Letter>>,
    /// The cell that the next letter goes to. Past the end once the row is full.
    cursor: usize,
}

impl Draft {
    pub fn new(length: usize) -> Draft {
        Draft { cells: vec![None; length], cursor: 0 }
    }

    /// Undoes [`Self::text`]. Text of another length gives an empty draft.
    pub fn from_text(text: &str, length: usize) -> Draft {
        let cells: Vec<Option<Letter>> = text.chars().map(Letter::fold).collect();
        let cursor = cells.iter().position(Option::is_none).unwrap_or(length);
        if cells.len() == length { Draft { cells, cursor } } else { Draft::new(length) }
    }

    /// As in `__ice`, or nothing if there is no letter.
    pub fn text(&self) -> String {
        self.cells.iter().filter(|_| self.filled() > 0).map(|cell| cell.map_or('_', Letter::lower)).collect()
    }

    pub fn cells(&self) -> &[Option<Letter>] {
        &self.cells
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().flatten().count()
    }

    /// The letters, unless there is a gap.
    pub fn letters(&self) -> Option<Vec<Letter>> {
        self.cells.iter().copied().collect()
    }

    pub fn select(&mut self, cell: usize) {
        self.cursor = cell.min(self.cells.len().saturating_sub(1));
    }

    /// Writes at the cursor and moves on to the next gap. Says whether there was room.
    pub fn type_letter(&mut self, letter: Letter) -> bool {
        let Some(cell) = self.cells.get_mut(self.cursor) else { return false };
        *cell = Some(letter);
        let length = self.cells.len();
        let mut onward = (self.cursor..length).chain(0..self.cursor);
        self.cursor = onward.find(|&cell| self.cells[cell].is_none()).unwrap_or(length);
        true
    }

    /// Erases the letter at the cursor or, if there is none, the nearest one before it.
    pub fn erase(&mut self) {
        let length = self.cells.len();
        let mut backward = (0..length.min(self.cursor + 1)).rev().chain((self.cursor..length).rev());
        if let Some(cell) = backward.find(|&cell| self.cells[cell].is_some()) {
            self.cells[cell] = None;
            self.cursor = cell;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Letters are typed, digits choose a cell, and `<` erases.
    fn after(keys: &str) -> Draft {
        let mut draft = Draft::new(5);
        for key in keys.chars() {
            match (Letter::fold(key), key.to_digit(10)) {
                (Some(letter), _) => _ = draft.type_letter(letter),
                (_, Some(cell)) => draft.select(cell as usize),
                _ => draft.erase(),
            }
        }
        draft
    }

    fn shown(keys: &str) -> String {
        after(keys).cells().iter().map(|cell| cell.map_or('_', Letter::upper)).collect()
    }

    #[test]
    fn gaps_are_kept_and_then_filled() {
        assert_eq!(shown("2ice"), "__ICE");
        assert_eq!(after("2ice").letters(), None);
        assert_eq!(shown("2icesl"), "SLICE");
        assert_eq!(shown("slice1p"), "SPICE");
    }

    #[test]
    fn every_erase_removes_one_letter() {
        assert_eq!(shown("slice<<"), "SLI__");
        assert_eq!(shown("slice1<<"), "__ICE");
        assert_eq!(shown("2ice<"), "__IC_");
        assert_eq!(shown("<<a"), "A____");
    }

    #[test]
    fn a_full_row_takes_no_more() {
        assert_eq!(shown("slices"), "SLICE");
        assert_eq!(shown("slice9k"), "SLICK");
    }
}
