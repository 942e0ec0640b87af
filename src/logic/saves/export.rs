//! The whole history as a file, and merging such a file back in.
//!
//! The file is ASCII: a header, a `key value` line for each entry, and a last line with a checksum.
//! So it survives the encodings, line ends and blank lines that editors and mail add.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::format::Unreadable;
use super::{DAMAGED, GAMES, History, Record, SETTINGS, Store, damaged_key, game_id};
use crate::logic::checksum::crc32c;
use crate::logic::escape::unescape;
use crate::logic::words::encoding::decode;

pub const MAX_IMPORT_BYTES: usize = 20 << 20;
const HEADER: &str = "pecinhas-history ";
const VERSION: u32 = 1;
const IN_VALUES: &AsciiSet = &CONTROLS.add(b'%');
const IN_KEYS: &AsciiSet = &IN_VALUES.add(b' ');
const END: &str = "end ";
const EXPORTED: [&str; 3] = [DAMAGED, GAMES, SETTINGS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooBig,
    NotAnExport,
    Newer,
    Truncated,
    Altered,
}

/// What became of a file's games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// The file's game outranked this device's.
    pub replaced: usize,
    pub unchanged: usize,
}

impl<S: Store> History<S> {
    pub fn export(&self) -> String {
        let mut keys: Vec<String> = EXPORTED.iter().flat_map(|prefix| self.keys(prefix)).collect();
        keys.sort_unstable();
        let mut body = String::new();
        for key in keys {
            let value = utf8_percent_encode(&self.get(&key).unwrap_or_default(), IN_VALUES).to_string();
            // Reading trims each line, so spaces at the end of a value must not be bare.
            let kept = value.trim_ascii_end();
            let spaces = "%20".repeat(value.len() - kept.len());
            body += format!("{} {kept}{spaces}", utf8_percent_encode(&key, IN_KEYS)).trim_ascii_end();
            body.push('\n');
        }
        format!("{HEADER}{VERSION}\n{body}{END}{}\n", checksum(&body))
    }

    /// Merges a file in. The whole of it is checked first, so a bad one changes nothing.
    /// Settings, and games that this version cannot read, are taken only where the device has none.
    pub fn import(&self, file: &[u8]) -> Result<Imported, ImportError> {
        let mut imported = Imported::default();
        for line in checked_body(file)?.lines() {
            let (key, value) = line.split_once(' ').unwrap_or((line, ""));
            let (key, value) = (unescape(key), unescape(value));
            match game_id(&key).map(|id| (id, Record::read(id, &value))) {
                Some((id, Ok(theirs))) => {
                    let count = match self.load(id) {
                        None => &mut imported.added,
                        Some(ours) if theirs.outranks(&ours) => &mut imported.replaced,
                        Some(_) => {
                            imported.unchanged += 1;
                            continue;
                        }
                    };
                    *count += 1;
                    self.save(id, &theirs);
                }
                Some((id, Err(Unreadable::Damaged))) => self.put(&damaged_key(id, &value), &value, true),
                _ if EXPORTED.iter().any(|prefix| key.starts_with(prefix)) && self.get(&key).is_none() => {
                    self.put(&key, &value, true);
                }
                _ => {}
            }
        }
        Ok(imported)
    }
}

fn checksum(body: &str) -> String {
    format!("{:010}", crc32c(body.as_bytes()))
}

/// The entries' lines, as they were exported.
fn checked_body(file: &[u8]) -> Result<String, ImportError> {
    if file.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooBig);
    }
    let text = decode(file);
    let mut lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let version = lines.find_map(|line| line.strip_prefix(HEADER)).ok_or(ImportError::NotAnExport)?;
    match version.parse::<u32>() {
        Ok(VERSION) => {}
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
