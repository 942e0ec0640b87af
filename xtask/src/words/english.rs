//! English words, from SCOWL. WordNet says which answers are nouns, and their irregular plurals.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use super::curated::Curated;
use super::sources::{Cache, SCOWL, WORDNET};
use super::spelling::{decode, encode};
use super::tiers::Vocabulary;

/// SCOWL's levels run from 10, the commonest words, to 95.
const LAST_ACCEPTED_LEVEL: usize = 80;
const LAST_FAMILIAR_LEVEL: usize = 35;

pub fn vocabulary(cache: &Cache, curated: &Curated) -> Result<Vocabulary> {
    let mut vocabulary = Vocabulary::default();
    let scowl = cache.open(&SCOWL)?;
    for name in scowl.names() {
        // Names and abbreviations are in files of their own.
        let Some((dialect, level)) = name.split_once("-words.") else {
            continue;
        };
        let level: usize = level.parse()?;
        if level > LAST_ACCEPTED_LEVEL {
            continue;
        }
        for word in scowl.text(name)?.lines().filter_map(encode) {
            if matches!(dialect, "english" | "american") {
                let rank = vocabulary.ranks.entry(word.clone()).or_insert(level);
                *rank = level.min(*rank);
                if level <= LAST_FAMILIAR_LEVEL {
                    vocabulary.frequent.insert(word.clone());
                }
            }
            vocabulary.words.push(word);
        }
    }

    let wordnet = cache.open(&WORDNET)?;
    let nouns = wordnet.text("index.noun")?.lines();
    let nouns: HashSet<&str> = nouns.filter_map(|line| line.split(' ').next()).collect();
    let mut irregular: HashMap<&str, Vec<String>> = HashMap::new();
    for line in wordnet.text("noun.exc")?.lines() {
        if let Some((plural, singular)) = line.split_once(' ') {
            irregular.entry(singular).or_default().push(plural.into());
        }
    }
    for answer in curated.answers.iter().map(|key| decode(key)) {
        if nouns.contains(answer.as_str()) {
            let mut ways = vec![regular_plural(&answer)];
            ways.extend(irregular.remove(answer.as_str()).unwrap_or_default());
            let ways = ways.iter().filter_map(|way| encode(way));
            vocabulary.plurals.push(ways.collect());
        }
    }
    Ok(vocabulary)
}

fn regular_plural(noun: &str) -> String {
    if let Some(base) = noun.strip_suffix('y')
        && !base.ends_with(['a', 'e', 'i', 'o', 'u'])
    {
        format!("{base}ies")
    } else if ["s", "x", "z", "ch", "sh"].iter().any(|end| noun.ends_with(end)) {
        format!("{noun}es")
    } else {
        format!("{noun}s")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_follow_the_ending() {
        let plurals = ["city", "donkey", "brush", "table"].map(regular_plural);
        assert_eq!(plurals, ["cities", "donkeys", "brushes", "tables"]);
    }
}
