//! Lines, cells and the words in them, without the numbering and punctuation around.

use crate::logic::words::letter::{self, Letter};
use crate::logic::words::word::Word;

/// What parts the cells of a line, the surest sign of a table first.
pub const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];
const PUNCTUATION: &str = "\"'`“”‘’«».:!?…()[]{}*•·";

/// The lines that hold anything.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).filter(|line| tokens(line).next().is_some())
}

pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches(letter::is_space);
    line.starts_with("//") || (line.starts_with('#') && !line[1..].starts_with(DELIMITERS))
}

/// What stands between spaces and delimiters: words, or figures and the like.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    without_numbering(text.trim_start())
        .split(|c: char| c.is_whitespace() || DELIMITERS.contains(&c))
        .map(|token| without_numbering(token).trim_matches(is_punctuation))
        .filter(|token| !token.chars().all(is_dash))
}

/// How many tokens have letters, counting no further than `most`.
pub fn count_words(text: &str, most: usize) -> usize {
    tokens(text).filter(|token| has_letters(token)).take(most).count()
}

pub fn is_phrase(text: &str) -> bool {
    count_words(text, 2) > 1
}

pub fn has_letters(text: &str) -> bool {
    text.chars().any(|c| Letter::fold(c).is_some())
}

/// The word that the text holds, if it holds nothing else.
pub fn only_word(text: &str) -> Option<Word> {
    let mut tokens = tokens(text);
    Word::parse(tokens.next()?).ok().filter(|_| tokens.next().is_none())
}

pub fn is_capital(c: char) -> bool {
    letter::to_lower(c) != c
}

/// Drops a leading `1.`, `2)`, `3 -` or `a)`. A figure such as `1.5` stays whole.
pub fn without_numbering(text: &str) -> &str {
    if let [b'a'..=b'z' | b'A'..=b'Z', b')', b' ', ..] = text.as_bytes() {
        return &text[2..];
    }
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_digits.trim_start_matches(' ').strip_prefix(|c| matches!(c, '.' | ')' | ':') || is_dash(c));
    rest.filter(|rest| after_digits.len() < text.len() && !rest.starts_with(|c: char| c.is_ascii_digit()))
        .unwrap_or(text)
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '–' | '—')
}

fn is_punctuation(c: char) -> bool {
    !c.is_ascii_alphanumeric() && (PUNCTUATION.contains(c) || letter::is_invisible(c))
}

/// Whether there are any, and two in three pass: a few stray lines don't make it another kind of list.
pub fn mostly(tests: impl Iterator<Item = bool>) -> bool {
    let (passed, all) = tests.fold((0, 0), |(passed, all), test| (passed + usize::from(test), all + 1));
    all > 0 && passed * 3 >= all * 2
}
