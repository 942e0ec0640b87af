//! Sorts a language's words into tiers, and cuts the tiers into the files that ship.

use super::curated::{ANSWER_LENGTHS, Curated, List};
use super::spelling::{Key, fold};
use super::vocabulary::Vocabulary;

/// The longest word that a game's rack can make.
pub const SHORT_LENGTH: usize = 9;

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
    /// `familiar` is the everyday forms of the headwords.
    pub fn new(vocabulary: &Vocabulary, mut familiar: List, curated: &Curated) -> Self {
        let blocked = vocabulary.blocked.clone();
        familiar.retain(|word| !curated.unfamiliar.contains(word) && !blocked.contains(word));
        familiar.extend(curated.answers.union(&curated.familiar).cloned());

        let mut spellings: Vec<(Key, Key)> = vocabulary.words.iter().map(|word| (fold(word), word.clone())).collect();
        spellings.sort_unstable();
        let (mut main, mut variants) = (Vec::new(), Vec::new());
        for group in spellings.chunk_by_mut(|a, b| a.0 == b.0) {
            group.sort_by_key(|(_, word)| {
                let accents = word.iter().filter(|byte| !byte.is_ascii()).count();
                let is_a_form = !curated.headwords.contains_key(word);
                (!familiar.contains(word), vocabulary.rank(word), blocked.contains(word), is_a_form, accents)
            });
            let mut group = group.iter().map(|(_, word)| word.clone());
            main.extend(group.next());
            variants.extend(group);
        }
        main.sort_unstable();
        variants.sort_unstable();
        Self { main, variants, familiar, answers: curated.answers.clone(), blocked }
    }

    /// Each file's name, without its language, and its sorted words.
    pub fn parts(&self) -> Vec<(String, Vec<&Key>)> {
        let is_familiar = |word: &Key| self.familiar.contains(word);
        let mut parts = vec![
            part("all.fst", &self.main, |_| true),
            part("variants.fst", &self.variants, |_| true),
            part("familiar.fst", &self.main, is_familiar),
            part("familiar-variants.fst", &self.variants, is_familiar),
            part("short.fst", &self.main, |word| word.len() <= SHORT_LENGTH),
            part("blocked.fst", &self.blocked, |_| true),
        ];
        for length in ANSWER_LENGTHS {
            let fits = |word: &Key| word.len() == length;
            parts.push(part(&format!("{length}.roster"), &self.main, fits));
            parts.push(part(&format!("answers-{length}.fst"), &self.answers, fits));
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
    use super::super::spelling::decode;
    use super::*;

    fn words_in(tiers: &Tiers, name: &str) -> Vec<String> {
        let (_, words) = tiers.parts().into_iter().find(|part| part.0 == format!("{name}.fst")).unwrap();
        words.into_iter().map(|word| decode(word)).collect()
    }

    #[test]
    fn the_most_familiar_spelling_stands_for_its_letters() {
        let vocabulary = Vocabulary::of("forçá força forca maca macá");
        let tiers = Tiers::new(&vocabulary, list_of("força forca"), &Curated::default());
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
        let words = list_of("km droga drogas drogaria marta casa").into_iter().collect();
        let vocabulary = Vocabulary::new(words, Default::default(), list_of("drogas drogaria"), &curated);
        let tiers = Tiers::new(&vocabulary, list_of("drogas marta casa"), &curated);
        assert_eq!(words_in(&tiers, "all").join(" "), "app casa droga drogaria drogas emoji marta pix");
        assert_eq!(words_in(&tiers, "familiar"), ["casa", "drogaria", "emoji", "pix"]);
        assert_eq!(words_in(&tiers, "blocked"), ["droga", "drogas"]);
    }
}
