//! `cargo xtask schedule`: writes the daily schedules that `data/schedule` lacks, and leaves the
//! others alone, because a scheduled day never changes. `docs/schedule.md` describes them.

mod monta;


use std::fmt::Display;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use pecinhas::internals::daily::PalpiteSchedule;
use pecinhas::internals::language::Language;
use pecinhas::internals::lexicon::Lexicon;
use pecinhas::internals::named::Named;
use pecinhas::internals::random::Random;

use crate::words::Curated;
use crate::words::spelling::decode;

const SEED: u64 = 20_261_201;
/// Three years of the single game, and room for the other boards' starting places.
const SHORTEST_RING: usize = 1150;

pub fn run(root: &Path) -> Result<()> {
    let folder = root.join("data/schedule");
    fs::create_dir_all(&folder)?;
    for language in Language::all() {
        let code = language.name();
        write_if_missing(&folder.join(format!("{code}-palpite.txt")), || {
            palpite_ring(daily_words(root, language)?)
        })?;
        write_if_missing(&folder.join(format!("{code}-monta.txt")), || {
            let path = format!("data/lexicon/{code}-familiar.fst");
            let bytes = fs::read(root.join(&path)).with_context(|| format!("cannot read {path}"))?;
            let familiar = Lexicon::open(bytes).map_err(|_| anyhow!("{path} is damaged"))?;
            monta::days(language, &familiar, daily_words(root, language)?)
        })?;
    }
    Ok(())
}

fn write_if_missing<T: Display>(path: &Path, make: impl FnOnce() -> Result<Vec<T>>) -> Result<()> {
    let name = path.file_name().unwrap_or_default().display();
    if path.exists() {
        println!("{name}: kept");
        return Ok(());
    }
    let entries = make().with_context(|| format!("cannot make {name}"))?;
    let text: String = entries.iter().map(|entry| format!("{entry}\n")).collect();
    fs::write(path, text).with_context(|| format!("cannot write {name}"))?;
    println!("{name}: wrote {} lines", entries.len());
    Ok(())
}

/// The answers that suit a daily puzzle, sorted.
fn daily_words(root: &Path, language: Language) -> Result<Vec<String>> {
    let passed_over = match language {
        Language::Pt => include_str!("pt-passed-over.txt"),
        Language::En => include_str!("en-passed-over.txt"),
    };
    let answers = Curated::read(root, language.name())?.answers;
    let answers = answers.iter().map(|key| decode(key));
    Ok(answers.filter(|word| !passed_over.lines().any(|line| line == word)).collect())
}

fn palpite_ring(mut words: Vec<String>) -> Result<Vec<String>> {
    words.retain(|word| word.chars().count() == PalpiteSchedule::WORD_LENGTH);
    ensure!(words.len() >= SHORTEST_RING, "it needs {SHORTEST_RING} words and has {}", words.len());
    Random::new(SEED).shuffle(&mut words);
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_schedule_that_exists_is_never_rewritten() {
        let path = std::env::temp_dir().join(format!("pecinhas-schedule-{}.txt", std::process::id()));
        write_if_missing(&path, || Ok(vec!["termo", "nuvem"])).unwrap();
        write_if_missing(&path, || Ok(vec!["outro"])).unwrap();
        let text = fs::read_to_string(&path).unwrap();
        fs::remove_file(path).unwrap();
        assert_eq!(text, "termo\nnuvem\n");
    }

    #[test]
    fn a_ring_too_short_for_three_years_is_refused() {
        let error = palpite_ring(vec!["maçãs".into(), "casa".into()]).unwrap_err();
        assert_eq!(error.to_string(), "it needs 1150 words and has 1");
    }
}
