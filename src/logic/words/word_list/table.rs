//! Lists saved from a spreadsheet: which column holds the words.

use super::entries::{DELIMITERS, has_letters, mostly, only_word, tokens};
use crate::logic::words::word::Word;

pub const MOST_TITLE_LINES: usize = 6;

/// What a header calls the column of words.
const NAMES: [&str; 8] = ["palavra", "palavras", "vocabulo", "verbete", "word", "words", "headword", "lemma"];
/// A line of more cells is a run of words.
const MOST_COLUMNS: usize = 100;

#[derive(Clone, Copy)]
pub struct Column {
    pub delimiter: char,
    pub index: usize,
    /// The header, and whatever stands above it.
    pub title_lines: usize,
}

/// A file's first lines, most of which have the same number of cells.
pub struct Table<'a> {
    delimiter: char,
    width: usize,
    rows: Vec<Vec<&'a str>>,
}

impl<'a> Table<'a> {
    pub fn of(lines: &[&'a str]) -> Option<Table<'a>> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let rows: Vec<Vec<&str>> = lines.iter().map(|line| cells(line, delimiter).collect()).collect();
            let width = rows.get(rows.len() / 2)?.len();
            let is_even = mostly(rows.iter().map(|row| row.len() == width));
            (rows.len() > 1 && (2..=MOST_COLUMNS).contains(&width) && is_even).then_some(Table {
                delimiter,
                width,
                rows,
            })
        })
    }

    pub fn named_column(&self) -> Option<Column> {
        let is_name = |cell: &&str| {
            let plain = only_word(cell).and_then(|word| Word::from_letters(word.letters()));
            plain.is_some_and(|word| NAMES.contains(&word.as_str()))
        };
        let (line, index) = self.header_rows().find_map(|(line, row)| Some((line, row.iter().position(is_name)?)))?;
        Some(Column { delimiter: self.delimiter, index, title_lines: line + 1 })
    }

    /// The first column of words, unless all of them are.
    pub fn first_column_of_words(&self) -> Option<Column> {
        let (of_words, others): (Vec<usize>, Vec<usize>) =
            self.used_columns().partition(|&index| self.holds_words(index));
        let index = *of_words.first().filter(|_| !others.is_empty())?;
        // Above a column of figures, a cell with letters is its name.
        let names_figures = |row: &[&str]| {
            others
                .iter()
                .any(|&other| has_letters(row[other]) && mostly(self.column(other).map(|cell| !has_letters(cell))))
        };
        let header =
            self.header_rows().filter(|(_, row)| has_letters(row[index])).take(2).find(|(_, row)| names_figures(row));
        Some(Column { delimiter: self.delimiter, index, title_lines: header.map_or(0, |(line, _)| line + 1) })
    }

    /// How many columns there are, if they all hold words and go on for long enough to look like a table.
    pub fn columns_of_words(&self) -> Option<usize> {
        let count = self.used_columns().count();
        (self.rows.len() > 2 && count > 1 && self.used_columns().all(|index| self.holds_words(index))).then_some(count)
    }

    /// The full rows near the top that have more than one cell filled.
    fn header_rows(&self) -> impl Iterator<Item = (usize, &Vec<&'a str>)> {
        let rows = self.rows.iter().enumerate().take(MOST_TITLE_LINES.min(self.rows.len() - 1));
        rows.filter(|(_, row)| row.len() == self.width && row.iter().filter(|cell| is_filled(cell)).count() > 1)
    }

    fn used_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.width).filter(|&index| self.column(index).next().is_some())
    }

    fn holds_words(&self, index: usize) -> bool {
        mostly(self.column(index).map(|cell| only_word(cell).is_some()))
    }

    fn column(&self, index: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().filter(|row| row.len() == self.width).map(move |row| row[index]).filter(|cell| is_filled(cell))
    }
}

pub fn is_filled(cell: &str) -> bool {
    tokens(cell).next().is_some()
}

/// A delimiter between double quotes belongs to its cell.
pub fn cells(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    line.split(move |c| {
        is_quoted ^= c == '"';
        c == delimiter && !is_quoted
    })
}
