//! Lines as soon as they end, with any line end and in UTF-16 too, which `BufRead::lines` cannot give.

use std::io::{self, BufRead};

use encoding_rs::{UTF_8, WINDOWS_1252};

use crate::logic::words::tile::MAX_TYPED_BYTES;

pub struct LineReader<Source> {
    source: Source,
    /// The byte-order mark of UTF-16 input, which Windows shells write; empty for any other.
    utf16_mark: &'static [u8],
    after_carriage_return: bool,
    /// Of the last line read, counted from 1.
    pub number: usize,
}

impl<Source: BufRead> LineReader<Source> {
    pub fn new(source: Source) -> Self {
        LineReader { source, utf16_mark: &[], after_carriage_return: false, number: 0 }
    }

    /// The next line, ready for [`decode`]. An endless one is cut off just past the limit.
    pub fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        if self.number == 0 {
            self.utf16_mark = match self.source.fill_buf()? {
                // A terminal would wait for more if it were asked again.
                [] => return Ok(None),
                [0xff, 0xfe, ..] => &[0xff, 0xfe],
                [0xfe, 0xff, ..] => &[0xfe, 0xff],
                _ => &[],
            };
        }
        self.number += 1;
        let mark = self.utf16_mark;
        let (mut line, mut unit) = (mark.to_vec(), vec![0; mark.len().max(1)]);
        while line.len() <= MAX_TYPED_BYTES {
            match self.source.read_exact(&mut unit) {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                    return Ok((line.len() > mark.len()).then_some(line));
                }
                result => result?,
            }
            let ascii = match (mark, &unit[..]) {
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

/// A line is too short to guess an encoding from: a rack such as `ôã` would pass for Hebrew.
pub fn decode(line: &[u8]) -> String {
    let unless_marked = if str::from_utf8(line).is_ok() { UTF_8 } else { WINDOWS_1252 };
    unless_marked.decode(line).0.into_owned()
}
