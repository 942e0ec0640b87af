//! The file that saves are exported to.
//!
//! It is ASCII: a header, a `key value` line for each entry, and a last line with a checksum.
//! So it survives the line ends, blank lines and surrounding text that editors, mail and chats add.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::keys::{NOTES, TRIES};
use crate::logic::checksum::crc32c;
use crate::logic::escape::unescape;

pub const MAX_IMPORT_BYTES: usize = 20 << 20;
const HEADER: &str = "pecinhas-history ";
/// Version 2 adds the other tries and the notes, which a reader of version 1 would drop in silence.
const VERSION: u32 = 2;
const END: &str = "end ";
const IN_VALUES: &AsciiSet = &CONTROLS.add(b'%');
const IN_KEYS: &AsciiSet = &IN_VALUES.add(b' ');

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooBig,
    NotAnExport,
    Newer,
    Truncated,
    Altered,
    NoRoom,
}

pub type Entries = BTreeMap<String, String>;

pub fn write(entries: &Entries) -> String {
    let mut body = String::new();
    for (key, value) in entries {
        let value = utf8_percent_encode(value, IN_VALUES).to_string();
        // Reading trims each line, so spaces at the end of a value must not be bare.
        let kept = value.trim_ascii_end();
        let spaces = "%20".repeat(value.len() - kept.len());
        body += format!("{} {kept}{spaces}", utf8_percent_encode(key, IN_KEYS)).trim_ascii_end();
        body.push('\n');
    }
    let version = if entries.keys().any(|key| key.starts_with(TRIES) || key.starts_with(NOTES)) { VERSION } else { 1 };
    format!("{HEADER}{version}\n{body}{END}{}\n", checksum(&body))
}

/// The whole file is checked before any of it is returned.
pub fn read(text: &str) -> Result<Entries, ImportError> {
    let entry = |line: &str| {
        let (key, value) = line.split_once(' ').unwrap_or((line, ""));
        (unescape(key), unescape(value))
    };
    Ok(checked_body(text)?.lines().map(entry).collect())
}

fn checksum(body: &str) -> String {
    format!("{:010}", crc32c(body.as_bytes()))
}

/// The entries' lines, as they were exported.
fn checked_body(text: &str) -> Result<String, ImportError> {
    if text.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooBig);
    }
    let mut lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let version = lines.find_map(|line| Some(line.split_once(HEADER)?.1)).ok_or(ImportError::NotAnExport)?;
    match version.parse::<u32>() {
        Ok(1..=VERSION) => {}
        Ok(later) if later > VERSION => return Err(ImportError::Newer),
        _ => return Err(ImportError::Altered),
    }
    let mut body = String::with_capacity(text.len());
    for line in lines {
        if let Some(stated) = line.strip_prefix(END) {
            return match checksum(&body) {
                actual if actual == stated => Ok(body),
                actual if actual.starts_with(stated) => Err(ImportError::Truncated),
                _ => Err(ImportError::Altered),
            };
        }
        body += line;
        body.push('\n');
    }
    Err(ImportError::Truncated)
}
