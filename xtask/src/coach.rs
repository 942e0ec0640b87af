//! Writes the coach's books: for each language and length, its words and its best first moves.

use std::fmt::Write as _;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use pecinhas::internals::games::palpite::Difficulty;
use pecinhas::internals::games::palpite::coach::engine::{MAX_LENGTH, MIN_LENGTH};
use pecinhas::internals::games::palpite::coach::{Vocabulary, best_openers};
use pecinhas::internals::named::Named;
use pecinhas::internals::words::language::Language;
use pecinhas::internals::words::word::Word;

use crate::lexicons;

pub fn run(root: &Path) -> Result<()> {
    fs::create_dir_all(root.join("data/coach"))?;
    for (language, length) in books() {
        let mut book = word_lines(root, language, length)?;
        let vocabulary = Vocabulary::read(&book).context("the lexicons have no answers")?;
        for mode in Difficulty::all() {
            write!(book, "{}:", mode.name())?;
            for plan in best_openers(&vocabulary, mode) {
                write!(book, " {} {}", vocabulary.spell(plan.guess), plan.total)?;
            }
            book.push('\n');
        }
        fs::write(book_path(root, language, length), book)?;
        println!("{}, {length} letters", language.name());
    }
    Ok(())
}

pub fn books() -> impl Iterator<Item = (Language, usize)> {
    Language::all().flat_map(|language| (MIN_LENGTH..=MAX_LENGTH).map(move |length| (language, length)))
}

pub fn book_path(root: &Path, language: Language, length: usize) -> PathBuf {
    root.join(format!("data/coach/{}-coach-{length}.txt", language.name()))
}

/// The words of one length in a lexicon, in alphabetical order.
pub fn words(root: &Path, language: Language, stem: &str, length: usize) -> Result<Vec<Word>> {
    let mut words = lexicons::committed(root, language, stem)?.words();
    words.retain(|word| word.len() == length);
    words.sort_by(|a, b| a.letters().cmp(b.letters()));
    Ok(words)
}

fn word_lines(root: &Path, language: Language, length: usize) -> Result<String> {
    let answers = words(root, language, &format!("answers-{length}"), length)?;
    let mut familiar = words(root, language, "familiar", length)?;
    familiar.retain(|word| answers.binary_search_by(|answer| answer.letters().cmp(word.letters())).is_err());
    let line = |words: &[Word]| words.iter().map(Word::as_str).collect::<Vec<_>>().join(" ");
    Ok(format!("answers: {}\nfamiliar: {}\n", line(&answers), line(&familiar)))
}

#[cfg(test)]
mod tests {
    use pecinhas::internals::games::palpite::coach::plan_opener;

    use super::*;

    /// A change to the lexicons shows in the words, and a change to the search in the totals.
    #[test]
    fn the_books_are_fresh() {
        let root = crate::project_root();
        for (language, length) in books() {
            let stale = format!("{}-coach-{length}.txt is stale: run `cargo xtask coach`", language.name());
            let book = fs::read_to_string(book_path(&root, language, length)).expect(&stale);
            assert!(book.starts_with(&word_lines(&root, language, length).unwrap()), "{stale}");
            let vocabulary = Vocabulary::read(&book).expect(&stale);
            for mode in Difficulty::all() {
                let best = vocabulary.openers(mode).next().expect(&stale);
                assert_eq!(plan_opener(&vocabulary, mode, best.guess).0.total, best.total, "{stale}");
            }
        }
    }
}
