//! What the frame and each game declare in their `manifest.json`. `docs/development.md` has an example.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Manifest {
    pub screens: Vec<Screen>,
    /// The path on which the program `first_guess` plays. It is given the word lists of that screen.
    pub first_guess: Option<String>,
    /// For each part, the files `styles/NAME.css` that it needs.
    pub styles: BTreeMap<String, Vec<String>>,
    /// Each is the program `NAME_worker`.
    pub workers: BTreeSet<String>,
    /// Folders of data files, besides those that every game shares.
    pub data: BTreeSet<String>,
    /// Word lists that are kept after a first visit. A list is a file's stem without its language.
    pub offline: BTreeSet<String>,
    /// Large lists that are kept next, unless the browser asks to save data.
    pub offline_later: BTreeSet<String>,
    /// Parts and workers that are kept only once they have been used.
    pub on_demand: BTreeSet<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Screen {
    /// `*` stands for one segment.
    pub paths: Vec<String>,
    pub part: Option<String>,
    /// The lists that the screen asks for at once.
    #[serde(default)]
    pub words: Vec<String>,
    /// What the page shows of the first path before the app has arrived.
    pub first_screen: Option<FirstScreen>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
pub enum FirstScreen {
    Whole,
    Header,
}

impl Manifest {
    /// The frame's manifest and every game's, as one.
    pub fn read_all() -> Result<Self> {
        let games = fs::read_dir("src/web/games")?.map(|entry| Ok(entry?.path()));
        let games = games.collect::<Result<BTreeSet<PathBuf>>>()?;
        let mut all = Self::default();
        for folder in [PathBuf::from("src/web/frame")].iter().chain(&games).filter(|folder| folder.is_dir()) {
            let path = folder.join("manifest.json");
            all.add(Self::read(&path).with_context(|| format!("can't read {}", path.display()))?);
        }
        Ok(all)
    }

    fn read(path: &Path) -> Result<Self> {
        Ok(serde_json::from_slice(&fs::read(path)?)?)
    }

    fn add(&mut self, other: Self) {
        let Self { screens, first_guess, styles, workers, data, offline, offline_later, on_demand } = other;
        self.screens.extend(screens);
        self.first_guess = self.first_guess.take().or(first_guess);
        for (part, sheets) in styles {
            self.styles.entry(part).or_default().extend(sheets);
        }
        self.workers.extend(workers);
        self.data.extend(data);
        self.offline.extend(offline);
        self.offline_later.extend(offline_later);
        self.on_demand.extend(on_demand);
    }

    /// The parts whose whole first screen is in the page.
    pub fn first_parts(&self) -> impl Iterator<Item = &str> {
        let whole = self.screens.iter().filter(|screen| screen.first_screen == Some(FirstScreen::Whole));
        whole.filter_map(|screen| screen.part.as_deref())
    }

    /// The style sheets that go in the page, because a first screen is drawn with them.
    pub fn first_sheets(&self) -> Vec<&str> {
        self.first_parts().filter_map(|part| self.styles.get(part)).flatten().map(String::as_str).collect()
    }
}
