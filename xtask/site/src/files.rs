//! A site held in memory.

use std::{collections::BTreeMap, fs, io::Write, path::Path};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

/// Contents by path. Paths are relative and use `/`, as addresses do.
#[derive(Default)]
pub struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut files = Self::default();
        let entries = fs::read_dir(folder).with_context(|| format!("can't read {}", folder.display()))?;
        for entry in entries {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if entry.path().is_dir() {
                for (path, bytes) in Self::read(&entry.path())?.0 {
                    files.insert(&format!("{name}/{path}"), bytes);
                }
            } else if !name.starts_with('.') {
                files.insert(&name, fs::read(entry.path())?);
            }
        }
        Ok(files)
    }

    /// Makes these files the only ones in `folder`.
    pub fn replace_folder(&self, folder: &Path) -> Result<()> {
        fs::remove_dir_all(folder)?;
        for (path, bytes) in self.iter() {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, bytes)?;
        }
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, bytes)| (&**path, &**bytes))
    }

    pub fn insert(&mut self, path: &str, contents: impl Into<Vec<u8>>) {
        self.0.insert(path.to_owned(), contents.into());
    }

    pub fn get(&self, path: &str) -> Result<&[u8]> {
        self.0.get(path).map(Vec::as_slice).with_context(|| format!("the site has no {path}"))
    }

    pub fn text(&self, path: &str) -> Result<String> {
        String::from_utf8(self.get(path)?.to_vec()).with_context(|| format!("{path} is not UTF-8"))
    }

    pub fn move_folder(&mut self, from: &str, to: &str) {
        let moved = |path: String| match path.strip_prefix(from) {
            Some(rest) => format!("{to}{rest}"),
            None => path,
        };
        let files = std::mem::take(&mut self.0).into_iter();
        self.0 = files.map(|(path, bytes)| (moved(path), bytes)).collect();
    }

    /// A name that changes with any path, any content, or `more`.
    pub fn fingerprint(&self, more: &[u8]) -> String {
        let mut summary = short_hash(more);
        for (path, bytes) in self.iter() {
            summary += &format!("\n{path} {}", short_hash(bytes));
        }
        short_hash(summary.as_bytes())
    }
}

/// The first 48 bits of the SHA-256, in hex: plenty against accidents.
pub fn short_hash(bytes: &[u8]) -> String {
    let digest = Sha256::digest(bytes);
    digest[..6].iter().map(|b| format!("{b:02x}")).collect()
}

pub fn gzip(bytes: &[u8], level: Compression) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    let written = encoder.write_all(bytes).and_then(|()| encoder.finish());
    written.expect("writing to memory can't fail")
}

/// What a file costs to download from a host that compresses at the usual level.
pub fn transfer_size(path: &str, bytes: &[u8]) -> usize {
    // Only a quick build has wasm this large, and packing it would take longer than compiling it.
    let is_unoptimised = bytes.len() > 1_000_000;
    if path.ends_with(".bin") || path.ends_with(".png") || is_unoptimised {
        bytes.len()
    } else {
        gzip(bytes, Compression::default()).len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(files: &[(&str, &str)]) -> Files {
        let mut site = Files::default();
        for (path, contents) in files {
            site.insert(path, *contents);
        }
        site
    }

    #[test]
    fn the_fingerprint_follows_every_change_and_nothing_else() {
        let original = site(&[("a", "1"), ("b", "2")]).fingerprint(b"");
        assert_eq!(original, site(&[("b", "2"), ("a", "1")]).fingerprint(b""));
        assert_ne!(original, site(&[("a", "1"), ("b", "3")]).fingerprint(b""));
        assert_ne!(original, site(&[("a", "1"), ("c", "2")]).fingerprint(b""));
        assert_ne!(original, site(&[("a", "1"), ("b", "2")]).fingerprint(b"x"));
    }
}
