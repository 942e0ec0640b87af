//! What the frame and each game declare in their `manifest.json`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Manifest {
    /// Each is the program `NAME_worker`.
    pub workers: BTreeSet<String>,
}

impl Manifest {
    /// The frame's manifest and every game's, as one.
    pub fn read_all() -> Result<Self> {
        let mut folders = vec![PathBuf::from("src/web/frame")];
        for entry in fs::read_dir("src/web/games")? {
            folders.push(entry?.path());
        }
        let mut all = Self::default();
        for folder in folders.iter().filter(|folder| folder.is_dir()) {
            let path = folder.join("manifest.json");
            all.workers.extend(Self::read(&path).with_context(|| format!("can't read {}", path.display()))?.workers);
        }
        Ok(all)
    }

    fn read(path: &Path) -> Result<Self> {
        Ok(serde_json::from_slice(&fs::read(path)?)?)
    }
}
