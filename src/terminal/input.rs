//! Questions on standard input, which a person or a pipe answers.

use std::io::{self, IsTerminal, StdinLock, Write};

use super::line_reader::{LineReader, decode};
use super::{Failure, report};
use crate::logic::words::letter;
use crate::logic::words::tile::MAX_TYPED_BYTES;
use crate::logic::words::word::{MAX_TYPED, WordError};

pub struct Input {
    lines: LineReader<StdinLock<'static>>,
    is_person: bool,
}

/// Whether an empty line is an answer, or is passed over.
#[derive(Clone, Copy, PartialEq)]
pub enum EmptyLine {
    Counts,
    Skipped,
}

pub fn too_long() -> String {
    format!("too long: the limit is {MAX_TYPED} characters")
}

pub fn not_a_word(role: &str, error: WordError) -> String {
    match error {
        WordError::Empty => format!("the {role} is empty"),
        WordError::NotALetter(c) => format!("the {role} holds {c:?}, which is not a letter"),
        WordError::TooLong => too_long(),
    }
}

impl Input {
    pub fn new() -> Input {
        let stdin = io::stdin().lock();
        Input { is_person: stdin.is_terminal(), lines: LineReader::new(stdin) }
    }

    /// Reads lines until `accept` takes one; `None` if the input ends first. After a refusal, a person
    /// is asked again, and a pipe is stopped.
    pub fn ask<T>(
        &mut self,
        prompt: &str,
        empty: EmptyLine,
        mut accept: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<Option<T>, Failure> {
        loop {
            self.show(prompt);
            let Some(bytes) = self.lines.read().map_err(|error| format!("cannot read the input: {error}"))? else {
                self.show("\n");
                return Ok(None);
            };
            let line = decode(&bytes);
            let answer = match line.trim_matches(letter::is_space) {
                _ if bytes.len() > MAX_TYPED_BYTES => Err(too_long()),
                "" if empty == EmptyLine::Skipped => continue,
                line => accept(line),
            };
            match answer {
                Ok(answer) => return Ok(Some(answer)),
                Err(cause) if self.is_person => report(&cause),
                Err(cause) => return Err(format!("line {}: {cause}", self.lines.number).into()),
            }
        }
    }

    /// Wipes the line that a person has just typed off the screen.
    pub fn hide_last_line(&self) {
        if self.is_person && io::stderr().is_terminal() {
            // Not by an escape code, which Windows' classic console would print.
            let _ = console::Term::stderr().clear_last_lines(1);
        }
    }

    fn show(&self, prompt: &str) {
        if self.is_person {
            let _ = io::stderr().write_all(prompt.as_bytes());
        }
    }
}
