//! What the start-up script and the service worker know of the site: `START` and `FILES` in `src/shell/types.d.ts`.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use crate::files::{Files, short_hash, transfer_size};
use crate::manifest::Manifest;
use crate::words::Words;
use crate::{PAGE, first_guess};

pub fn start(manifest: &Manifest, words: &Words) -> Result<Value> {
    let asked_at_once = manifest.screens.iter().flat_map(|screen| &screen.words);
    for list in asked_at_once.chain(&manifest.offline).chain(&manifest.offline_later) {
        ensure!(words.has_list(list), "a manifest names the word list `{list}`, which no data file is");
    }
    let first = manifest.first_sheets();
    let later_sheets = |sheets: &[String]| -> Value {
        sheets.iter().map(String::as_str).filter(|sheet| !first.contains(sheet)).collect()
    };
    let styles: BTreeMap<_, _> = manifest.styles.iter().map(|(part, sheets)| (part, later_sheets(sheets))).collect();
    Ok(json!({
        "firstParts": manifest.first_parts().collect::<Vec<_>>(),
        "firstGuess": manifest.first_guess,
        "screens": screens(manifest),
        "styles": styles,
        "words": words.listed,
        "meanings": words.meanings_version,
    }))
}

/// The most literal path comes first. Its end counts for most, so `*/arquivo` precedes `game/*`.
fn screens(manifest: &Manifest) -> Value {
    let mut rows: Vec<_> =
        manifest.screens.iter().flat_map(|screen| screen.paths.iter().map(move |path| (path, screen))).collect();
    rows.sort_by_key(|(path, _)| path.rsplit('/').map(|segment| segment == "*").collect::<Vec<_>>());
    rows.iter().map(|(path, screen)| json!([path.replace('*', "[^/]+"), screen.part, screen.words])).collect()
}

pub fn files(manifest: &Manifest, words: &Words, site: &Files) -> Value {
    let describe = |(path, bytes): (&str, &[u8])| {
        let hash = if path == PAGE { String::new() } else { short_hash(bytes) };
        let mut file = json!({ "path": path, "size": transfer_size(path, bytes), "hash": hash });
        if let Some(group) = group(manifest, words, path) {
            file["group"] = group.into();
        }
        file
    };
    // Only installers and link previews read the bitmaps, and neither works offline.
    // Whoever has an offline copy has no first guess to wait for.
    let is_kept = |path: &str| !path.ends_with(".png") && !path.contains(first_guess::PROGRAM);
    site.iter().filter(|(path, _)| is_kept(path)).map(describe).collect()
}

/// A file of no group is kept once it has been used, or when the player downloads everything.
fn group(manifest: &Manifest, words: &Words, path: &str) -> Option<String> {
    if let Some(name) = path.strip_prefix("words/") {
        let stem = name.split_once('.')?.0;
        let (language, list) = stem.split_once('-')?;
        if !words.listed.contains_key(stem) {
            list.starts_with("answer-meanings").then(|| format!("{language}-meanings"))
        } else if manifest.offline.contains(list) {
            Some(language.to_owned())
        } else {
            manifest.offline_later.contains(list).then(|| format!("{language}-later"))
        }
    } else {
        let is_of = |name| {
            let files = [format!("/part_{name}."), format!("/{name}_worker"), format!("/{name}.css")];
            files.iter().any(|file| path.contains(file))
        };
        let waits = path.starts_with("licenses/") || manifest.on_demand.iter().any(is_of);
        (!waits).then(|| "core".to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn manifest(value: Value) -> Manifest {
        serde_json::from_value(value).unwrap()
    }

    #[test]
    fn the_most_literal_path_is_tried_first() {
        let manifest = manifest(json!({ "screens": [
            { "paths": ["game/*"], "part": "game", "words": ["5"] },
            { "paths": ["*/archive"], "part": "pages" },
            { "paths": ["game/help"] },
        ] }));
        let expected = json!([["game/help", null, []], ["[^/]+/archive", "pages", []], ["game/[^/]+", "game", ["5"]]]);
        assert_eq!(screens(&manifest), expected);
    }

    #[test]
    fn the_manifests_decide_what_is_kept_together() {
        let manifest = manifest(json!({ "offline": ["5"], "offlineLater": ["short"], "onDemand": ["rare"] }));
        let listed = ["pt-5", "pt-answers-6", "en-short"].map(|stem| (stem.to_owned(), (String::new(), 0)));
        let words = Words { listed: listed.into(), meanings_version: String::new() };
        for (path, expected) in [
            ("index.html", Some("core")),
            ("code/1/part_rarely.wasm", Some("core")),
            ("code/1/part_rare.wasm", None),
            ("code/1/rare_worker_bg.wasm", None),
            ("code/1/rare.css", None),
            ("licenses/MIT.txt", None),
            ("words/pt-5.1.bin", Some("pt")),
            ("words/en-short.1.bin", Some("en-later")),
            ("words/pt-answers-6.1.bin", None),
            ("words/pt-answer-meanings-1.1.bin", Some("pt-meanings")),
            ("words/pt-meanings-1.1.bin", None),
        ] {
            assert_eq!(group(&manifest, &words, path).as_deref(), expected, "{path}");
        }
    }
}
