//! Sorts a language's words into tiers, and cuts the tiers into the files that ship.

use std::collections::HashMap;

use super::curated::{ANSWER_LENGTHS, Curated, List};
use super::spelling::{Key, fold};

/// The longest word that a game's rack can make.
pub const SHORT_LENGTH: usize = 9;

/// What a language's sources say about its words.
#[derive(Default)]
pub struct Vocabulary {
    /// In any order, with repeats.
    pub words: Vec<Key>,
    /// Lower is more frequent. A word without a rank is rarer than any with one.
    pub ranks: HashMap<Key, usize>,
    /// The words that are familiar by frequency alone.
    pub frequent: List,
    /// For each answer that has a plural, the ways it might be spelled, likeliest first.
    pub plurals: Vec<Vec<Key>>,
    /// Inflections of the blocked words.
    pub blocked: List,
}

pub struct Tiers {
    /// One spelling for each run of letters, sorted.
    main: Vec<Key>,
    /// The other spellings, sorted.
    variants: Vec<Key>,
    familiar: List,
    answers: List,
    blocked: List,
}

impl Tiers {
    pub fn new(vocabulary: Vocabulary, curated: &Curated) -> Self {
        let Vocabulary { mut words, ranks, frequent, plurals, mut blocked } = vocabulary;
        words.retain(|word| !curated.removals.contains(word));
        words.extend(curated.always_accepted().cloned());
        words.sort_unstable();
        words.dedup();
        let accepted = |word: &Key| words.binary_search(word).is_ok();
        let rank = |word: &Key| ranks.get(word).copied().unwrap_or(usize::MAX);

        // Listing an innocent word rescues it from being taken for a blocked one's inflection.
        blocked.retain(|word| !curated.answers.contains(word) && !curated.familiar.contains(word));
        blocked.extend(curated.blocked.iter().cloned());
        blocked.retain(accepted);

        let plurals = plurals.into_iter();
        let plurals = plurals.filter_map(|ways| ways.into_iter().filter(accepted).min_by_key(rank));
        let mut familiar: List = frequent.into_iter().filter(accepted).chain(plurals).collect();
        familiar.retain(|word| !curated.unfamiliar.contains(word) && !blocked.contains(word));
        familiar.extend(curated.answers.union(&curated.familiar).cloned());

        let mut spellings: Vec<(Key, Key)> = words.into_iter().map(|word| (fold(&word), word)).collect();
        spellings.sort_unstable();
        let (mut main, mut variants) = (Vec::new(), Vec::new());
        for group in spellings.chunk_by_mut(|a, b| a.0 == b.0) {
            group.sort_by_key(|(_, word)| {
                let accents = word.iter().filter(|byte| !byte.is_ascii()).count();
                (!familiar.contains(word), rank(word), blocked.contains(word), accents)
            });
            let mut group = group.iter().map(|(_, word)| word.clone());
            main.extend(group.next());
            variants.extend(group);
        }
        main.sort_unstable();
        variants.sort_unstable();
        Self { main, variants, familiar, answers: curated.answers.clone(), blocked }
    }

    /// Each file's name, without its language and extension, and its sorted words.
    pub fn parts(&self) -> Vec<(String, Vec<&Key>)> {
        let is_familiar = |word: &Key| self.familiar.contains(word);
        let mut parts = vec![
            part("all", &self.main, |_| true),
            part("variants", &self.variants, |_| true),
            part("familiar", &self.main, is_familiar),
            part("familiar-variants", &self.variants, is_familiar),
            part("short", &self.main, |word| word.len() <= SHORT_LENGTH),
            part("blocked", &self.blocked, |_| true),
        ];
        for length in ANSWER_LENGTHS {
            let fits = |word: &Key| word.len() == length;
            parts.push(part(&length.to_string(), &self.main, fits));
            parts.push(part(&format!("answers-{length}"), &self.answers, fits));
        }
        parts
    }
}

fn part<'a>(
    name: &str,
    words: impl IntoIterator<Item = &'a Key>,
    belongs: impl Fn(&Key) -> bool,
) -> (String, Vec<&'a Key>) {
    let words = words.into_iter().filter(|word| belongs(word));
    (name.to_owned(), words.collect())
}

#[cfg(test)]
mod tests {
    use super::super::curated::list_of;
    use super::super::spelling::{decode, encode};
    use super::*;

    /// `frequent` runs from the most frequent word down.
    fn vocabulary(words: &str, frequent: &str) -> Vocabulary {
        Vocabulary {
            words: list_of(words).into_iter().collect(),
            ranks: frequent.split(' ').filter_map(encode).zip(0..).collect(),
            frequent: list_of(frequent),
            ..Vocabulary::default()
        }
    }

    fn words_in(tiers: &Tiers, name: &str) -> Vec<String> {
        let (_, words) = tiers.parts().into_iter().find(|part| part.0 == name).unwrap();
        words.into_iter().map(|word| decode(word)).collect()
    }

    #[test]
    fn the_most_familiar_spelling_stands_for_its_letters() {
        let vocabulary = vocabulary("forca força forçá maca macá", "força forca");
        let tiers = Tiers::new(vocabulary, &Curated::default());
        assert_eq!(words_in(&tiers, "all"), ["força", "maca"]);
        assert_eq!(words_in(&tiers, "variants"), ["forca", "forçá", "macá"]);
        assert_eq!(words_in(&tiers, "familiar"), ["força"]);
        assert_eq!(words_in(&tiers, "familiar-variants"), ["forca"]);
    }

    #[test]
    fn the_lists_overrule_the_sources() {
        let curated = Curated {
            answers: list_of("emoji"),
            additions: list_of("app"),
            removals: list_of("km"),
            blocked: list_of("droga inexistente"),
            familiar: list_of("pix drogaria"),
            unfamiliar: list_of("marta"),
            ..Curated::default()
        };
        let words = "km droga drogas drogaria marta casa";
        let mut vocabulary = vocabulary(words, &format!("{words} john"));
        vocabulary.blocked = list_of("drogas drogaria");
        let tiers = Tiers::new(vocabulary, &curated);
        assert_eq!(words_in(&tiers, "all").join(" "), "app casa droga drogaria drogas emoji marta pix");
        assert_eq!(words_in(&tiers, "familiar"), ["casa", "drogaria", "emoji", "pix"]);
        assert_eq!(words_in(&tiers, "blocked"), ["droga", "drogas"]);
    }

    #[test]
    fn only_the_most_frequent_accepted_plural_is_familiar() {
        let mut vocabulary = vocabulary("anões anãos pães", "anões");
        vocabulary.frequent.clear();
        vocabulary.plurals =
            ["anãos anões", "pões pães", "nadas"].map(|ways| ways.split(' ').filter_map(encode).collect()).into();
        let tiers = Tiers::new(vocabulary, &Curated::default());
        assert_eq!(words_in(&tiers, "familiar"), ["anões", "pães"]);
    }
}
