//! A headword with its forms, and the file that gives them to `build.rs`.

use std::collections::HashMap;
use std::fmt::Write as _;

use pecinhas::internals::words::meaning::Relation;

use super::headwords::{Headword, Tag};
use super::spelling::{Key, decode};
use super::vocabulary::Vocabulary;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub word: Key,
    pub relation: Relation,
    /// Whether people say it, given that they say its headword.
    pub is_everyday: bool,
}

impl Form {
    pub fn everyday(word: Key, relation: Relation) -> Form {
        Form { word, relation, is_everyday: true }
    }
}

pub struct Paradigm {
    headword: Key,
    /// Each spelling once.
    forms: Vec<Form>,
    is_familiar: bool,
    /// Lower is commoner.
    rank: usize,
}

impl Paradigm {
    /// Keeps the guessed forms that are words, and applies the headword's own exceptions.
    pub fn new(headword: &Headword, guessed: Vec<Form>, rank: usize, vocabulary: &Vocabulary) -> Paradigm {
        let key = headword.key.clone();
        let listed = headword.irregular.iter().map(|(word, relation)| Form::everyday(word.clone(), *relation));
        let mut forms = vec![Form::everyday(key.clone(), Relation::Itself)];
        forms.extend(listed.chain(guessed));
        forms.retain(|form| vocabulary.accepts(&form.word) && !headword.look_alikes.contains(&form.word));
        forms.sort_by_key(|form| (form.word.clone(), !form.is_everyday, form.relation));
        forms.dedup_by(|later, first| later.word == first.word);
        let is_familiar = !headword.is(Tag::Rare) && !vocabulary.blocked.contains(&key);
        Paradigm { headword: key, forms, is_familiar, rank: if is_familiar { rank } else { usize::MAX } }
    }

    pub fn familiar_forms(&self) -> impl Iterator<Item = &Key> {
        self.forms.iter().filter(|form| self.is_familiar && form.is_everyday).map(|form| &form.word)
    }

    /// As `logic::words::meaning::Piece` reads it.
    fn pattern(&self) -> String {
        let shared = |form: &Form| form.word.iter().zip(&self.headword).take_while(|(a, b)| a == b).count();
        let stem = self.forms.iter().map(shared).min().unwrap_or_default();
        let mut pattern = (self.headword.len() - stem).to_string();
        for form in &self.forms {
            let code = form.relation.code();
            let code = if form.is_everyday { code } else { code.to_ascii_uppercase() };
            let _ = write!(pattern, " {}/{code}", decode(&form.word[stem..]));
        }
        pattern
    }
}

/// The patterns, an empty line, and each headword with the number of its pattern, commonest first.
pub fn forms_file(paradigms: &[Paradigm]) -> String {
    let mut ranked: Vec<&Paradigm> = paradigms.iter().collect();
    ranked.sort_by_key(|paradigm| paradigm.rank);
    let (mut numbers, mut patterns, mut lines) = (HashMap::new(), String::new(), String::new());
    for paradigm in ranked {
        let next = numbers.len();
        let number = numbers.entry(paradigm.pattern()).or_insert_with_key(|pattern| {
            let _ = writeln!(patterns, "{pattern}");
            next
        });
        let _ = writeln!(lines, "{} {number}", decode(&paradigm.headword));
    }
    format!("# Written by `cargo xtask words`. Edit data/headwords instead.\n{patterns}\n{lines}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::spelling::encode;

    fn paradigm(line: &str, guessed: &[&str], rank: usize) -> Paradigm {
        let guessed = guessed.iter().map(|word| Form::everyday(encode(word).unwrap(), Relation::Plural)).collect();
        Paradigm::new(&Headword::parse(line).unwrap(), guessed, rank, &Vocabulary::of("pão pães pões uva uvas"))
    }

    #[test]
    fn exceptions_and_the_dictionary_overrule_guesses() {
        let bread = paradigm("pão n pães/p -pões: alimento", &["pões", "pãos"], 0);
        assert_eq!(bread.familiar_forms().map(|key| decode(key)).collect::<Vec<_>>(), ["pães", "pão"]);
    }

    #[test]
    fn a_rare_headword_is_defined_last_and_is_not_familiar() {
        let both = [paradigm("pão n,r: alimento", &["pães"], 1), paradigm("uva n: fruta", &["uvas"], 2)];
        assert_eq!(both[0].familiar_forms().count(), 0);
        assert!(forms_file(&both).ends_with("\n0 /i s/p\n1 es/p o/i\n\nuva 0\npão 1\n"));
    }
}
