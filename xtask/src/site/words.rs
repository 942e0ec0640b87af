//! Word data, gzipped here because hosts don't compress types they don't know.

use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use pecinhas::internals::words::meaning::embedded::PIECES;

use super::files::{Files, gzip};

const FOLDERS: [&str; 3] = ["data/lexicon", "data/schedule", "data/coach"];

pub fn add(root: &Path, site: &mut Files) -> Result<()> {
    let mut publish = |name: &str, bytes: &[u8]| {
        if let Some(path) = published_path(name, bytes) {
            site.insert(&path, gzip(bytes, Compression::best()));
        }
    };
    for folder in FOLDERS {
        for (name, bytes) in Files::read(&root.join(folder))?.iter() {
            publish(name, bytes);
        }
    }
    for (stem, text) in PIECES {
        publish(&format!("{stem}.txt"), text.as_bytes());
    }
    Ok(())
}

/// The address that `build.rs` gives the page for the same file. Only the terminal reads the variants.
fn published_path(name: &str, bytes: &[u8]) -> Option<String> {
    let (stem, extension) = name.rsplit_once('.')?;
    let is_for_the_page = extension != "md" && !stem.ends_with("-variants");
    is_for_the_page.then(|| format!("words/{stem}.{:08x}.bin", crc32fast::hash(bytes)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_named_by_its_stem_and_checksum() {
        let path = published_path("pt-5.fst", b"123456789");
        assert_eq!(path.as_deref(), Some("words/pt-5.cbf43926.bin"));
        assert_eq!(published_path("pt-variants.fst", b""), None);
    }
}
