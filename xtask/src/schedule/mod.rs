//! `cargo xtask schedule`: writes the daily schedules that `data/schedule` lacks, and leaves the
//! others alone, because a scheduled day never changes. `docs/schedule.md` describes them.

mod duelo;
mod monta;

#[cfg(test)]
mod committed_tests;

use std::fmt::Display;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use pecinhas::internals::games::palpite::PalpiteSchedule;
use pecinhas::internals::named::Named;
use pecinhas::internals::random::Random;
use pecinhas::internals::words::language::Language;
use pecinhas::internals::words::lexicon::Lexicon;

use crate::lexicons;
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
        let curated = Curated::read(root, code)?;
        write_if_missing(&folder.join(format!("{code}-palpite.txt")), || palpite_ring(&curated))?;
        write_if_missing(&folder.join(format!("{code}-monta.txt")), || {
            monta::days(language, &familiar_words(root, language)?, &curated, monta::DAYS)
        })?;
        write_if_missing(&folder.join(format!("{code}-duelo.txt")), || {
            duelo::days(language, &familiar_words(root, language)?, &curated, duelo::DAYS)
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

fn familiar_words(root: &Path, language: Language) -> Result<Lexicon> {
    lexicons::committed(root, language, "familiar")
}

fn palpite_ring(curated: &Curated) -> Result<Vec<String>> {
    let words = curated.daily_answers().filter(|word| word.len() == PalpiteSchedule::WORD_LENGTH);
    let mut words: Vec<String> = words.map(|word| decode(word)).collect();
    ensure!(words.len() >= SHORTEST_RING, "it needs {SHORTEST_RING} words and has {}", words.len());
    Random::new(SEED).shuffle(&mut words);
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project_root;
    use crate::words::list_of;

    #[test]
    fn editing_a_word_list_changes_no_day() {
        let copy = std::env::temp_dir().join(format!("pecinhas-schedule-{}", std::process::id()));
        for folder in ["data/words/pt", "data/words/en", "data/headwords/pt", "data/headwords/en", "data/schedule"] {
            fs::create_dir_all(copy.join(folder)).unwrap();
            for file in fs::read_dir(project_root().join(folder)).unwrap().map(Result::unwrap) {
                fs::copy(file.path(), copy.join(folder).join(file.file_name())).unwrap();
            }
        }
        let read = |path: &str| fs::read_to_string(copy.join(path)).unwrap();
        let schedules = || ["palpite", "monta"].map(|game| read(&format!("data/schedule/pt-{game}.txt")));
        let before = schedules();

        // The first day's secret and best word stop being answers.
        let dropped = before.each_ref().map(|text| text.lines().next().unwrap().rsplit(' ').next().unwrap());
        let answers = read("data/words/pt/answers.txt");
        let answers: Vec<&str> = answers.lines().filter(|word| !dropped.contains(word)).collect();
        fs::write(copy.join("data/words/pt/answers.txt"), answers.join("\n")).unwrap();
        run(&copy).unwrap();
        let after = schedules();

        // The edit is one that matters to a schedule made afresh.
        fs::remove_file(copy.join("data/schedule/pt-palpite.txt")).unwrap();
        run(&copy).unwrap();
        let afresh = schedules();
        fs::remove_dir_all(&copy).unwrap();
        assert!(after == before, "a schedule was rewritten");
        assert!(!afresh[0].lines().any(|word| word == dropped[0]));
    }

    #[test]
    fn a_ring_too_short_for_three_years_is_refused() {
        let curated =
            Curated { answers: list_of("casa nuvem tumor"), not_daily: list_of("tumor"), ..Curated::default() };
        assert_eq!(palpite_ring(&curated).unwrap_err().to_string(), "it needs 1150 words and has 1");
    }
}
