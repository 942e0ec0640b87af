//! Standard input, a line at a time, from a person or a pipe.

use std::io::{self, BufRead, IsTerminal, StdinLock, Write};

use super::{Failure, report};
use crate::logic::words::encoding::decode;
use crate::logic::words::letter;
use crate::logic::words::tile::MAX_TYPED_BYTES;
use crate::logic::words::word::{MAX_TYPED, WordError};

pub struct Input {
    stdin: StdinLock<'static>,
    is_person: bool,
    /// The byte-order mark of UTF-16 input, which Windows shells write; empty for any other.
    utf16_mark: Option<Vec<u8>>,
    after_carriage_return: bool,
    line_number: usize,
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
        Input { is_person: stdin.is_terminal(), stdin, utf16_mark: None, after_carriage_return: false, line_number: 0 }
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
            let Some(bytes) = self.read_line().map_err(|error| format!("cannot read the input: {error}"))? else {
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
                Err(cause) => return Err(format!("line {}: {cause}", self.line_number).into()),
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

    /// The next line, ready for `decode`. An endless one is cut off just past the limit.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mark = match &self.utf16_mark {
            Some(mark) => mark.clone(),
            None => match self.stdin.fill_buf()? {
                [] => return Ok(None),
                start @ ([0xff, 0xfe, ..] | [0xfe, 0xff, ..]) => self.utf16_mark.insert(start[..2].to_vec()).clone(),
                _ => self.utf16_mark.insert(Vec::new()).clone(),
            },
        };
        self.line_number += 1;
        let mut line = mark.clone();
        let mut unit = vec![0; mark.len().max(1)];
        while line.len() <= MAX_TYPED_BYTES {
            match io::Read::read_exact(&mut self.stdin, &mut unit) {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                    return Ok((line.len() > mark.len()).then_some(line));
                }
                result => result?,
            }
            let ascii = match (&mark[..], &unit[..]) {
                ([], &[byte]) | ([0xff, _], &[byte, 0]) | ([0xfe, _], &[0, byte]) => Some(byte),
                _ => None,
            };
            let after_carriage_return = std::mem::replace(&mut self.after_carriage_return, ascii == Some(b'\r'));
            match ascii {
                Some(b'\n') if after_carriage_return => {}
                Some(b'\n' | b'\r') => break,
                _ => line.extend(&unit),
            }
        }
        Ok(Some(line))
    }
}
