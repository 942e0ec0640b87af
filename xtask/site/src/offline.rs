//! The service worker's list of files: `SiteFile` in `src/shell/types.d.ts`.

use serde_json::{Value, json};

use crate::{
    PAGE,
    files::{Files, short_hash, transfer_size},
};

/// With these, all three games can be played in a language.
const EVERYDAY_WORDS: [&str; 6] = ["5", "answers-5", "familiar", "blocked", "palpite", "monta"];

pub fn file_list(site: &Files) -> Value {
    // Only installers and link previews read the bitmaps, and neither works offline.
    let files = site.iter().filter(|(path, _)| !path.ends_with(".png"));
    files.map(|(path, bytes)| describe(path, bytes)).collect()
}

/// The address of each file of everyday words, by its stem.
pub fn everyday_words(site: &Files) -> Value {
    let paths = site.iter().map(|(path, _)| path).filter(|path| group(path).is_some());
    paths.filter_map(|path| Some((word_stem(path)?, path))).collect()
}

fn word_stem(path: &str) -> Option<&str> {
    Some(path.strip_prefix("words/")?.split_once('.')?.0)
}

fn describe(path: &str, bytes: &[u8]) -> Value {
    let hash = (path != PAGE).then(|| short_hash(bytes));
    let size = transfer_size(path, bytes);
    let mut file = json!({ "path": path, "size": size, "hash": hash.unwrap_or_default() });
    if let Some(group) = group(path) {
        file["group"] = group.into();
    }
    file
}

/// Files outside any group are kept one by one, once used.
fn group(path: &str) -> Option<&str> {
    if let Some(stem) = word_stem(path) {
        let (language, list) = stem.split_once('-')?;
        EVERYDAY_WORDS.contains(&list).then_some(language)
    } else if path.starts_with("licenses/") {
        None
    } else if path.contains("/coach_worker") || path.contains("/part_coach") {
        Some("coach")
    } else {
        Some("core")
    }
}
