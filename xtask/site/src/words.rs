//! Data files, as `words/STEM.VERSION.bin`. They are gzipped here, because hosts don't compress types they don't know.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;

use crate::build::Build;
use crate::files::{Files, gzip};
use crate::manifest::Manifest;

const SHARED: [&str; 3] = ["data/lexicon", "data/schedule", "data/coach"];

/// What the page needs to name each file.
pub struct Words {
    /// By stem: the version, and the bytes to download.
    pub listed: BTreeMap<String, (String, usize)>,
    /// The pieces of meanings are too many to list, so they share one.
    pub meanings_version: String,
}

impl Words {
    pub fn has_list(&self, list: &str) -> bool {
        self.listed.keys().any(|stem| stem.split_once('-').is_some_and(|(_language, name)| name == list))
    }
}

pub fn add(build: &Build, manifest: &Manifest, site: &mut Files) -> Result<Words> {
    let mut publish = |stem: &str, version: &str, bytes: &[u8]| -> Result<usize> {
        let packed = build.cache.get("gzip", bytes, || Ok(gzip(bytes, Compression::best())))?;
        let size = packed.len();
        site.insert(&format!("words/{stem}.{version}.bin"), packed);
        Ok(size)
    };

    let mut listed = BTreeMap::new();
    for folder in SHARED.into_iter().chain(manifest.data.iter().map(String::as_str)) {
        for (stem, bytes) in for_the_page(&Files::read(Path::new(folder))?) {
            let version = format!("{:08x}", crc32fast::hash(bytes));
            let size = publish(stem, &version, bytes)?;
            ensure!(listed.insert(stem.to_owned(), (version, size)).is_none(), "two data files are named {stem}");
        }
    }

    let meanings = Files::read(&build.generated()?.join("meanings"))?;
    let meanings_version = meanings.fingerprint(b"");
    for (stem, bytes) in for_the_page(&meanings) {
        ensure!(!listed.contains_key(stem), "two data files are named {stem}");
        publish(stem, &meanings_version, bytes)?;
    }
    Ok(Words { listed, meanings_version })
}

/// By stem. Notes are for maintainers, and only the terminal reads the variants.
fn for_the_page(files: &Files) -> impl Iterator<Item = (&str, &[u8])> {
    files.iter().filter_map(|(name, bytes)| {
        let (stem, extension) = name.rsplit_once('.')?;
        (extension != "md" && !stem.ends_with("-variants")).then_some((stem, bytes))
    })
}
