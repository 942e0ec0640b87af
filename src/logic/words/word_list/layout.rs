//! The shapes of list that people have. A file's beginning tells which it is, and each is read by one rule.

use super::code::{self, Piece};
use super::entries::{
    DELIMITERS, count_words, has_letters, is_capital, is_comment, is_dash, is_phrase, lines, mostly, only_word, tokens,
    without_numbering,
};
use super::table::{self, Column, MOST_TITLE_LINES, Table};
use super::{Doubt, ListError, Reason};
use crate::logic::words::letter;

const SAMPLED_BYTES: usize = 64 << 10;
/// One string may hold a whole list, and only its end shows that it is code.
const SAMPLED_CODE_BYTES: usize = 1 << 20;

pub enum Entry<'a> {
    /// It stands where a word should, and may yet prove to be none.
    Word(&'a str),
    Skipped(Reason, &'a str),
}

type Outcome = Result<(), ListError>;
type Take<'a> = &'a mut dyn FnMut(Entry) -> Outcome;

#[derive(Clone, Copy)]
pub enum Layout {
    /// `const WORDS = ["casa", "mesa"];`
    Code,
    /// `casa/B`, below a count.
    Hunspell,
    /// `casa,substantivo`
    Table(Column),
    /// `CASA onde se mora`, or `casa: onde se mora`
    Definitions,
    /// A word a line, or between commas. What has a space in it is a phrase.
    Separated,
    /// Words with only spaces between them.
    Running,
}

impl Layout {
    pub fn of(text: &str) -> Result<(Layout, Option<Doubt>), ListError> {
        let sample = text[..text.floor_char_boundary(SAMPLED_BYTES)].trim_start_matches(letter::is_space);
        if sample.split('[').skip(1).any(|rest| rest.trim_start().starts_with('{')) {
            return Err(ListError::Records);
        }
        let lines: Vec<&str> = lines(sample).filter(|line| !is_comment(line)).collect();
        let table = Table::of(&lines);
        let layout = if code::pieces(&text[..text.floor_char_boundary(SAMPLED_CODE_BYTES)])
            .any(|piece| !matches!(piece, Piece::Other(_)))
        {
            Layout::Code
        } else if is_hunspell(&lines) {
            Layout::Hunspell
        } else if let Some(column) = table.as_ref().and_then(Table::named_column) {
            Layout::Table(column)
        } else if has_definitions(&lines) {
            Layout::Definitions
        } else if let Some(column) = table.as_ref().and_then(Table::first_column_of_words) {
            Layout::Table(column)
        } else if is_separated(&lines) {
            return Ok((Layout::Separated, table.and_then(|table| table.columns_of_words()).map(Doubt::Columns)));
        } else {
            let lines_of = |words| lines.iter().filter(|line| count_words(line, words) == words).count();
            let could_be_sentences = lines_of(2) > 2 || lines_of(3) > 1;
            return Ok((Layout::Running, could_be_sentences.then_some(Doubt::Sentences)));
        };
        Ok((layout, None))
    }

    pub fn read(self, text: &str, take: Take) -> Outcome {
        match self {
            Layout::Code => code::pieces(text).try_for_each(|piece| match piece {
                Piece::Item(item) => read_cell(&item, take),
                Piece::Split(words) => read_tokens(words, take),
                Piece::Other(other) => take(Entry::Skipped(Reason::Code, other)),
            }),
            Layout::Hunspell => read_lines(text, 0, take, read_stem),
            Layout::Table(column) => {
                read_lines(text, column.title_lines, take, |line, take| read_row(line, column, take))
            }
            Layout::Definitions => read_lines(text, 0, take, read_definition),
            Layout::Separated => read_lines(text, 0, take, |line, take| match without_label(line, take)? {
                line if is_sentence(line) => read_tokens(line, take),
                line => line.split(DELIMITERS).try_for_each(|cell| read_cell(cell, take)),
            }),
            Layout::Running => read_lines(text, 0, take, |line, take| read_tokens(without_label(line, take)?, take)),
        }
    }
}

fn is_hunspell(lines: &[&str]) -> bool {
    let has_count = lines.first().is_some_and(|first| first.trim().parse::<u32>().is_ok());
    let has_codes = |line: &&str| line.split_once('/').is_some_and(|(stem, _)| only_word(stem).is_some());
    (has_count && lines.iter().any(has_codes)) || mostly(lines.iter().map(has_codes))
}

fn has_definitions(lines: &[&str]) -> bool {
    let is_defined = |line: &&str| split_definition(line).is_some_and(|(head, _)| only_word(head).is_some());
    lines.len() > 1 && mostly(lines.iter().map(is_defined))
}

/// Whether most entries are single words, below a title that begins with a capital.
fn is_separated(lines: &[&str]) -> bool {
    let is_title = |line: &&&str| {
        let is_capitalised = tokens(line).next().is_some_and(|first| first.starts_with(is_capital));
        !has_letters(line) || (is_capitalised && line.split(DELIMITERS).any(is_phrase))
    };
    let (title, body) = lines.split_at(lines.iter().take(MOST_TITLE_LINES).take_while(is_title).count());
    let title_is_short = 2 * title.iter().filter(|line| has_letters(line)).count() <= body.len() + 1;
    let cells = if title_is_short { body } else { lines }.iter().flat_map(|line| line.split(DELIMITERS));
    mostly(cells.filter(|cell| has_letters(cell)).map(|cell| !is_phrase(cell)))
}

/// As in `Queijo, mesa, bola e uva.`
fn is_sentence(line: &str) -> bool {
    line.contains(',') && line.trim_end().ends_with('.')
}

/// A definition follows a colon, a full stop, a spaced dash, `=` or a bracket, or is what follows a word in capitals.
fn split_definition(line: &str) -> Option<(&str, &str)> {
    let line = without_numbering(line.trim_start_matches(|c| letter::is_space(c) || is_dash(c))).trim_start();
    let is_small = |c| letter::to_upper(c) != c;
    let after_capitals = line.split_once(char::is_whitespace).filter(|(head, rest)| {
        head.contains(is_capital) && !head.contains(is_small) && !head.ends_with(DELIMITERS) && rest.contains(is_small)
    });
    let marks = [":", ". ", "=", " - ", " – ", " — ", " (", " ["];
    let after_marks = marks.into_iter().filter_map(|mark| line.split_once(mark));
    after_marks.chain(after_capitals).filter(|(_, rest)| table::is_filled(rest)).min_by_key(|(head, _)| head.len())
}

fn read_lines(text: &str, mut title_lines: usize, take: Take, read_line: impl Fn(&str, Take) -> Outcome) -> Outcome {
    for line in lines(text) {
        if is_comment(line) {
            take(Entry::Skipped(Reason::Title, line))?;
        } else if title_lines > 0 {
            title_lines -= 1;
            take(Entry::Skipped(Reason::Title, line))?;
        } else {
            read_line(line, take)?;
        }
    }
    Ok(())
}

fn read_stem(line: &str, take: Take) -> Outcome {
    let entry = line.trim_matches(letter::is_space);
    let stem = entry.split_once(['/', '\t']).map_or(entry, |(stem, _)| stem);
    if stem != entry {
        take(Entry::Skipped(Reason::Inflections, entry))?;
    }
    // A full stop here marks an abbreviation, so no punctuation is dropped.
    take(if is_phrase(stem) { Entry::Skipped(Reason::Phrase, stem) } else { Entry::Word(stem) })
}

fn read_row(line: &str, column: Column, take: Take) -> Outcome {
    let other = Reason::OtherColumn { read: column.index + 1 };
    let mut cells = table::cells(line, column.delimiter).enumerate().filter(|(_, cell)| table::is_filled(cell));
    cells.try_for_each(
        |(index, cell)| if index == column.index { read_cell(cell, take) } else { take(Entry::Skipped(other, cell)) },
    )
}

fn read_definition(line: &str, take: Take) -> Outcome {
    match split_definition(line) {
        Some((head, definition)) if !is_phrase(head) => {
            read_tokens(head, take)?;
            take(Entry::Skipped(Reason::Definition, definition))
        }
        _ => read_cell(line, take),
    }
}

/// Skips the heading in `Frutas:` or `Frutas: uva, maçã`.
fn without_label<'a>(line: &'a str, take: Take) -> Result<&'a str, ListError> {
    match line.split_once(':') {
        Some((label, rest))
            if has_letters(label) && !label.contains(',') && (rest.contains(',') || !table::is_filled(rest)) =>
        {
            take(Entry::Skipped(Reason::Title, label)).map(|()| rest)
        }
        _ => Ok(line),
    }
}

fn read_cell(cell: &str, take: Take) -> Outcome {
    if is_phrase(cell) { take(Entry::Skipped(Reason::Phrase, cell)) } else { read_tokens(cell, take) }
}

fn read_tokens(text: &str, take: Take) -> Outcome {
    tokens(text).try_for_each(|token| take(Entry::Word(token)))
}
