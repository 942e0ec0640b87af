//! The quoted items of the arrays in JSON, JavaScript, Python and the like.

use std::borrow::Cow;

const QUOTES: [char; 3] = ['"', '\'', '`'];

pub enum Piece<'a> {
    Item(Cow<'a, str>),
    /// A string that the code splits into an array.
    Split(&'a str),
    /// A name, a key, a comment or a string that is in no array.
    Other(&'a str),
}

pub fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut scanner = Scanner { rest: text, brackets: Vec::new(), expects_item: false };
    std::iter::from_fn(move || scanner.next_piece())
}

struct Scanner<'a> {
    rest: &'a str,
    /// For each open bracket, whether it can hold an array. A call's parentheses cannot.
    brackets: Vec<bool>,
    expects_item: bool,
}

impl<'a> Scanner<'a> {
    fn next_piece(&mut self) -> Option<Piece<'a>> {
        loop {
            self.rest = self.rest.trim_start();
            let first = self.rest.chars().next()?;
            if let Some(length) = comment_length(self.rest) {
                return Some(Piece::Other(self.take(length)));
            }
            let expects_item = std::mem::replace(&mut self.expects_item, matches!(first, '[' | '{' | ','));
            if QUOTES.contains(&first) {
                let string = self.take_string(first);
                if self.rest.starts_with(".split(") {
                    return Some(Piece::Split(string));
                }
                let ends_item = self.rest.trim_start().starts_with([',', ']', '}', '/', '#']);
                let is_item = expects_item && ends_item && self.brackets.last() == Some(&true);
                return Some(if is_item { Piece::Item(unescape(string)) } else { Piece::Other(string) });
            }
            match first {
                '[' | '{' | '(' => self.brackets.push(first != '('),
                ']' | '}' | ')' => _ = self.brackets.pop(),
                _ if is_in_name(first) => {
                    return Some(Piece::Other(
                        self.take(self.rest.find(|c| !is_in_name(c)).unwrap_or(self.rest.len())),
                    ));
                }
                _ => {}
            }
            self.take(first.len_utf8());
        }
    }

    /// Only backticks span lines. Any other string that is never closed ends with its line.
    fn take_string(&mut self, quote: char) -> &'a str {
        self.take(quote.len_utf8());
        let mut is_escaped = false;
        let end = self.rest.find(|c| {
            let ends = (matches!(c, '\n' | '\r') && quote != '`') || (c == quote && !is_escaped);
            is_escaped = c == '\\' && !is_escaped;
            ends
        });
        let string = self.take(end.unwrap_or(self.rest.len()));
        self.rest = self.rest.strip_prefix(quote).unwrap_or(self.rest);
        string
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !(c.is_ascii() || c.is_whitespace())
}

fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("/*") {
        return Some(text.find("*/").map_or(text.len(), |end| end + 2));
    }
    (text.starts_with("//") || text.starts_with('#')).then(|| text.find(['\n', '\r']).unwrap_or(text.len()))
}

/// JSON writers often spell `ç` as `\u00e7`. Any other escape is no letter, and stays.
fn unescape(string: &str) -> Cow<'_, str> {
    let Some((start, escapes)) = string.split_once("\\u") else { return string.into() };
    let mut text = start.to_owned();
    for part in escapes.split("\\u") {
        let decoded = part.get(..4).and_then(|hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?));
        match decoded {
            Some(c) => text.extend([c].into_iter().chain(part[4..].chars())),
            None => text.extend(["\\u", part]),
        }
    }
    text.into()
}
