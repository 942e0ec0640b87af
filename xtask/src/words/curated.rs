//! The plain text lists in `data/words`, which have the last word over the sources.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::headwords::{self, Headwords};
use super::spelling::{Key, decode, fold, listed_key};

pub const ANSWER_LENGTHS: RangeInclusive<usize> = 4..=8;

pub type List = BTreeSet<Key>;

#[derive(Default)]
pub struct Curated {
    pub headwords: Headwords,
    pub answers: List,
    pub additions: List,
    /// Regular verbs to add with their whole conjugation. Only Portuguese has them.
    pub verbs: List,
    pub removals: List,
    pub blocked: List,
    pub familiar: List,
    pub unfamiliar: List,
    /// Answers, and plurals of answers, that a new schedule passes over.
    pub not_daily: List,
}

impl Curated {
    pub fn read(root: &Path, language: &str) -> Result<Self> {
        let list = |name: &str| {
            let path = format!("data/words/{language}/{name}.txt");
            let text = fs::read_to_string(root.join(&path));
            parse(&text.with_context(|| format!("cannot read {path}"))?).context(path)
        };
        let curated = Self {
            headwords: headwords::read(root, language)?,
            answers: list("answers")?,
            additions: list("additions")?,
            verbs: match language {
                "pt" => list("verbs")?,
                _ => List::new(),
            },
            removals: list("removals")?,
            blocked: list("blocked")?,
            familiar: list("familiar")?,
            unfamiliar: list("unfamiliar")?,
            not_daily: list("not-daily")?,
        };
        curated.check().with_context(|| format!("the lists in data/words/{language} disagree"))?;
        Ok(curated)
    }

    /// The words that are accepted whether or not a source has them.
    pub fn always_accepted(&self) -> impl Iterator<Item = &Key> {
        let lists = [&self.answers, &self.familiar, &self.additions, &self.verbs];
        let irregular = self.headwords.values().flat_map(|headword| &headword.irregular).map(|form| &form.0);
        lists.into_iter().flatten().chain(self.headwords.keys()).chain(irregular)
    }

    /// The answers that a new schedule may use.
    pub fn daily_answers(&self) -> impl Iterator<Item = &Key> {
        self.answers.difference(&self.not_daily)
    }

    fn check(&self) -> Result<()> {
        let headwords = self.headwords.keys().cloned().collect();
        let opposites = [
            ("headwords/*", &headwords, "removals", &self.removals),
            ("answers", &self.answers, "removals", &self.removals),
            ("answers", &self.answers, "blocked", &self.blocked),
            ("answers", &self.answers, "unfamiliar", &self.unfamiliar),
            ("familiar", &self.familiar, "removals", &self.removals),
            ("familiar", &self.familiar, "blocked", &self.blocked),
            ("familiar", &self.familiar, "unfamiliar", &self.unfamiliar),
            ("additions", &self.additions, "removals", &self.removals),
            ("verbs", &self.verbs, "removals", &self.removals),
        ];
        for (name, list, other_name, other) in opposites {
            let both: Vec<String> = list.intersection(other).map(|key| decode(key)).collect();
            let both = both.join(", ");
            ensure!(both.is_empty(), "in both {name}.txt and {other_name}.txt: {both}");
        }

        let mut by_letters = HashMap::new();
        for answer in &self.answers {
            let word = decode(answer);
            ensure!(ANSWER_LENGTHS.contains(&answer.len()), "the answer {word} does not have 4 to 8 letters");
            if let Some(twin) = by_letters.insert(fold(answer), answer) {
                bail!("the answers {} and {word} differ only in accents", decode(twin));
            }
        }
        Ok(())
    }
}

fn parse(text: &str) -> Result<List> {
    let mut list = List::new();
    for (number, line) in (1..).zip(text.lines()) {
        let word = line.split('#').next().unwrap_or(line).trim();
        if word.is_empty() {
            continue;
        }
        let key = listed_key(word).with_context(|| format!("line {number}"))?;
        ensure!(list.insert(key), "line {number}: {word} is listed twice");
    }
    Ok(list)
}

#[cfg(test)]
pub fn list_of(words: &str) -> List {
    parse(&words.replace(' ', "\n")).unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_blank_lines_are_skipped() {
        let list = parse("# Fruit\n\nmaçã # apple\r\nuva\n").unwrap();
        assert_eq!(list, list_of("maçã uva"));
    }

    #[test]
    fn a_bad_line_is_named() {
        let message = |text| format!("{:#}", parse(text).unwrap_err());
        assert!(message("uva\nBrasil\n").starts_with("line 2: `Brasil`"));
        assert_eq!(message("uva\n\nuva\n"), "line 3: uva is listed twice");
    }

    #[test]
    fn lists_that_disagree_are_refused() {
        let message = |answers, blocked| {
            let curated = Curated { answers: list_of(answers), blocked: list_of(blocked), ..Curated::default() };
            curated.check().unwrap_err().to_string()
        };
        assert_eq!(message("casa", "casa"), "in both answers.txt and blocked.txt: casa");
        assert!(message("forca força", "").contains("differ only in accents"));
        assert!(message("uva", "").contains("4 to 8 letters"));
    }
}
