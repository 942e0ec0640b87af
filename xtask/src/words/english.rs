//! English words, from SCOWL. WordNet has the irregular forms.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use pecinhas::internals::words::meaning::Relation;

use super::curated::{Curated, List};
use super::headwords::{Headword, Tag};
use super::paradigm::{Form, Paradigm};
use super::sources::{Cache, SCOWL, WORDNET};
use super::spelling::{Key, decode, encode};
use super::vocabulary::Vocabulary;

/// SCOWL's levels run from 10, the commonest words, to 95.
const LAST_ACCEPTED_LEVEL: usize = 80;
/// A form at a level this far past its headword's is one that nobody says.
const ODD_FORM_GAP: usize = 30;
/// What British spelling writes for American.
const BRITISH: [(&str, &str); 6] =
    [("or", "our"), ("er", "re"), ("iz", "is"), ("yz", "ys"), ("ense", "ence"), ("l", "ll")];

pub fn read(cache: &Cache, curated: &Curated) -> Result<(Vocabulary, Vec<Paradigm>)> {
    let (mut words, mut levels, mut british) = (Vec::new(), HashMap::new(), HashSet::new());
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
            match dialect {
                "english" | "american" => {
                    let rank = levels.entry(word.clone()).or_insert(level);
                    *rank = level.min(*rank);
                }
                "british" => _ = british.insert(word.clone()),
                _ => {}
            }
            words.push(word);
        }
    }
    british.retain(|word| !levels.contains_key(word));
    let vocabulary = Vocabulary::new(words, levels, List::new(), curated);

    let wordnet = cache.open(&WORDNET)?;
    let grammar = Grammar {
        vocabulary: &vocabulary,
        nouns: exceptions(wordnet.text("noun.exc")?),
        verbs: exceptions(wordnet.text("verb.exc")?),
    };
    let paradigms = curated.headwords.iter().map(|(key, headword)| {
        let mut forms = grammar.forms(headword);
        let spellings = forms.iter().map(|form| &form.word).chain([key]).flat_map(respellings);
        let spellings: Vec<Key> = spellings.filter(|word| british.contains(word)).collect();
        forms.extend(spellings.into_iter().map(|word| Form { word, relation: Relation::Spelling, is_everyday: false }));
        // Within a level, the longer headword is the word itself: BUILDING before BUILD.
        Paradigm::new(headword, forms, vocabulary.rank(key).min(100) * 100 - key.len(), &vocabulary)
    });
    let paradigms = paradigms.collect();
    Ok((vocabulary, paradigms))
}

/// Irregular forms by their headword, from lines such as `mice mouse`.
type Exceptions<'a> = HashMap<&'a str, Vec<&'a str>>;

fn exceptions(text: &str) -> Exceptions<'_> {
    let mut forms = Exceptions::new();
    for (form, headwords) in text.lines().filter_map(|line| line.split_once(' ')) {
        headwords.split(' ').for_each(|headword| forms.entry(headword).or_default().push(form));
    }
    forms
}

struct Grammar<'a> {
    vocabulary: &'a Vocabulary,
    nouns: Exceptions<'a>,
    verbs: Exceptions<'a>,
}

impl Grammar<'_> {
    fn forms(&self, headword: &Headword) -> Vec<Form> {
        let word = headword.word.as_str();
        let last_level = self.vocabulary.rank(&headword.key).saturating_add(ODD_FORM_GAP);
        let irregular = |exceptions: &Exceptions| -> Vec<String> {
            exceptions.get(word).into_iter().flatten().map(|&form| form.to_owned()).collect()
        };
        let mut forms = Vec::new();
        let mut add = |mut ways: Vec<String>, relation, is_said: bool| {
            ways.retain(|way| !headword.is_look_alike(way));
            forms.extend(self.vocabulary.likeliest(ways).map(|word| {
                let is_odd = self.vocabulary.is_ranked(&word) && self.vocabulary.rank(&word) >= last_level;
                Form { word, relation, is_everyday: is_said && !is_odd }
            }));
        };
        if headword.is(Tag::Noun) || headword.is(Tag::Uncountable) {
            let men = word.strip_suffix("man").map(|base| format!("{base}men"));
            let ways = irregular(&self.nouns).into_iter().chain(men).chain(with_s(word));
            add(ways.collect(), Relation::Plural, headword.is(Tag::Noun));
        }
        if headword.is(Tag::Verb) {
            // WordNet also lists the doubled consonants, so that HOP is not given HOPING.
            let irregular = irregular(&self.verbs);
            let (gerunds, others): (Vec<_>, Vec<_>) = irregular.into_iter().partition(|form| form.ends_with("ing"));
            let (thirds, pasts): (Vec<_>, Vec<_>) = others.into_iter().partition(|form| form.ends_with('s'));
            add([thirds, with_s(word)].concat(), Relation::VerbForm, true);
            add([gerunds, with_ending(word, "ing")].concat(), Relation::VerbForm, true);
            let (regular, strong): (Vec<_>, Vec<_>) =
                pasts.into_iter().partition(|form| form.ends_with("ed") && form.len() > word.len());
            // SEED is not from SEE. A verb with both kinds of past lists the regular one on its line.
            if strong.is_empty() {
                add([regular, with_ending(word, "ed")].concat(), Relation::VerbForm, true);
            }
            strong.into_iter().for_each(|past| add(vec![past], Relation::VerbForm, true));
        }
        if headword.is(Tag::Comparable) {
            add(with_ending(word, "er"), Relation::Comparative, true);
            add(with_ending(word, "est"), Relation::Superlative, true);
        }
        forms
    }
}

fn is_vowel(c: char) -> bool {
    "aeiou".contains(c)
}

/// The word without its final Y, if that follows a consonant.
fn before_y(word: &str) -> Option<&str> {
    word.strip_suffix('y').filter(|base| !base.ends_with(is_vowel))
}

fn with_s(word: &str) -> Vec<String> {
    match before_y(word) {
        Some(base) => vec![format!("{base}ies"), format!("{word}s")],
        None if word.ends_with(['s', 'x', 'z']) || word.ends_with("sh") => vec![format!("{word}es")],
        None if word.ends_with('o') || word.ends_with("ch") => vec![format!("{word}s"), format!("{word}es")],
        None => vec![format!("{word}s")],
    }
}

/// The ways to spell a word with an ending that starts with a vowel.
fn with_ending(word: &str, ending: &str) -> Vec<String> {
    let plain = format!("{word}{ending}");
    let letters: Vec<char> = word.chars().collect();
    match (before_y(word), &letters[..]) {
        (Some(base), _) if ending != "ing" => vec![format!("{base}i{ending}")],
        (_, [start @ .., 'i', 'e']) if ending == "ing" => vec![format!("{}ying", String::from_iter(start))],
        (_, [.., 'e' | 'o' | 'y', 'e']) if ending == "ing" => vec![plain],
        (_, [.., 'e']) => vec![format!("{}{ending}", &word[..word.len() - 1])],
        (_, [start @ .., vowel, last]) if is_vowel(*vowel) && !"aeiouwxy".contains(*last) => {
            let doubled = format!("{word}{last}{ending}");
            // One short syllable always doubles its consonant: HOPED is not from HOP.
            if start.iter().copied().any(is_vowel) { vec![plain, doubled] } else { vec![doubled] }
        }
        _ => vec![plain],
    }
}

fn respellings(word: &Key) -> impl Iterator<Item = Key> {
    let word = decode(word);
    BRITISH.into_iter().filter_map(move |(american, british)| {
        let (start, end) = word.rsplit_once(american)?;
        encode(&[start, british, end].concat())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guessed(head: &str, words: &str) -> String {
        let vocabulary = &Vocabulary::of(words);
        let grammar = Grammar { vocabulary, nouns: exceptions("mice mouse"), verbs: exceptions("saw see\nseen see") };
        let forms = grammar.forms(&Headword::parse(&format!("{head}: something")).unwrap());
        forms.iter().filter(|form| form.is_everyday).map(|form| decode(&form.word)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn plurals_follow_the_ending() {
        let words = "cities donkeys brushes mice mouses firemen musics";
        let plurals =
            ["city n", "donkey n", "brush n", "mouse n", "fireman n", "music u"].map(|head| guessed(head, words));
        assert_eq!(plurals, ["cities", "donkeys", "brushes", "mice", "firemen", ""]);
    }

    #[test]
    fn a_verb_never_takes_a_neighbours_forms() {
        let words = "hopes hoping hoped hops hopping hopped sees seeing seed saw seen";
        assert_eq!(guessed("hop v", words), "hops hopping hopped");
        assert_eq!(guessed("hope v", words), "hopes hoping hoped");
        assert_eq!(guessed("see v", words), "sees seeing saw seen");
    }

    #[test]
    fn only_short_adjectives_are_compared() {
        assert_eq!(guessed("happy c", "happier happiest"), "happier happiest");
        assert_eq!(guessed("mute a", "muter mutest"), "");
    }
}
