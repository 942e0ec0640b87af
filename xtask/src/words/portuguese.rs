//! Portuguese words, from VERO. Subtitles rank them, and Natura's tags say which have a plural.

use std::collections::HashMap;

use anyhow::Result;

use super::curated::{Curated, List};
use super::hunspell::{Affixes, Entry, Rule, entries};
use super::sources::{Cache, NATURA, SUBTITLES, VERO};
use super::spelling::{decode, encode, fold};
use super::tiers::Vocabulary;

/// VERO's flag for a misspelling that it lists in order to refuse it.
const FORBIDDEN: char = 'ý';
/// VERO's flags for the conjugation of a regular verb, and of one in -ear.
const REGULAR_VERB: &str = "a";
const VERB_IN_EAR: &str = "e";

pub fn vocabulary(cache: &Cache, curated: &Curated) -> Result<Vocabulary> {
    let mut vocabulary = Vocabulary::default();
    let vero = cache.open(&VERO)?;
    let affixes = Affixes::parse(vero.text("index.aff")?, makes_a_word);
    let verbs: Vec<String> = curated.verbs.iter().map(|verb| decode(verb)).collect();
    let verbs =
        verbs.iter().map(|stem| Entry { stem, flags: if stem.ends_with("ear") { VERB_IN_EAR } else { REGULAR_VERB } });

    let mut forbidden = List::new();
    for entry in entries(vero.text("index.dic")?).chain(verbs) {
        // A prefix would hide a name's capital, so names go before they are expanded.
        if !entry.stem.chars().all(char::is_lowercase) {
            continue;
        }
        // A stem of one letter, or of over 15, has no key, but some of its forms may.
        let stem = encode(entry.stem).unwrap_or_default();
        if entry.flags.contains(FORBIDDEN) {
            forbidden.insert(stem);
        } else if !curated.removals.contains(&stem) {
            let forms = affixes.forms(entry);
            vocabulary.words.extend(forms.iter().filter_map(|form| encode(form)));
            if curated.blocked.contains(&stem) {
                let forms = affixes.inflections(entry);
                vocabulary.blocked.extend(forms.iter().filter_map(|form| encode(form)));
            }
        }
    }
    vocabulary.words.retain(|word| !forbidden.contains(word) && has_a_vowel(word));

    let subtitles = cache.open(&SUBTITLES)?;
    let ranked: Vec<String> = serde_json::from_str(subtitles.text("commonWords.json")?)?;
    for (rank, word) in ranked.iter().filter_map(|word| encode(word)).enumerate() {
        vocabulary.ranks.entry(word.clone()).or_insert(rank);
        vocabulary.frequent.insert(word);
    }

    let natura = cache.open(&NATURA)?;
    let nominal = nouns_and_adjectives(natura.text("pt_PT.dic")?);
    for answer in curated.answers.iter().map(|key| decode(key)) {
        // Natura lacks Brazilian words. Of those, only infinitives are taken to have no plural.
        let infinitive = ["ar", "er", "ir"].iter().any(|end| answer.ends_with(end));
        if nominal.get(answer.as_str()).copied().unwrap_or(!infinitive) {
            let ways = plurals(&answer).into_iter().filter_map(|way| encode(&way));
            vocabulary.plurals.push(ways.collect());
        }
    }
    Ok(vocabulary)
}

/// Abbreviations such as km and http have none.
fn has_a_vowel(word: &[u8]) -> bool {
    let is_vowel = |&letter: &u8| b"aeiouy".contains(&letter);
    fold(word).iter().any(is_vowel)
}

fn makes_a_word(rule: &Rule) -> bool {
    // Slips in VERO's rules: -íssmo for -íssimo, and compôr for compor.
    let misspelt = rule.add.contains("íssm") || (rule.strip == "or" && rule.add == "ôr");
    !rule.add.contains('-') && !misspelt && !makes_a_pronoun_stub(rule)
}

/// Whether the form exists only before a pronoun, as in amá-lo, fazê-lo and amamo-nos.
fn makes_a_pronoun_stub(rule: &Rule) -> bool {
    let (strip, add) = (rule.strip.as_str(), rule.add.as_str());
    // The real look-alikes (dá, está, vê, lê, crê) have rules with narrower conditions.
    let clipped_infinitive = matches!((strip, add), ("ar", "á") | ("er", "ê") | ("or", "ô"))
        && matches!(rule.condition.as_str(), "ar" | "er" | "or" | "zer" | "[^l]er");
    let clipped_plural = rule.flag == 'a' && add.ends_with("mo") && !add.ends_with("íssimo");
    clipped_infinitive || clipped_plural
}

/// For each of Natura's headwords, whether it can be a noun or an adjective.
fn nouns_and_adjectives(dic: &str) -> HashMap<&str, bool> {
    let mut nominal = HashMap::new();
    for (entry, tags) in dic.lines().filter_map(|line| line.split_once('\t')) {
        let headword = entry.split('/').next().unwrap_or(entry);
        let tagged = ["CAT=nc", "CAT=adj", "CAT=a_nc"].iter().any(|tag| tags.contains(tag));
        *nominal.entry(headword).or_default() |= tagged;
    }
    nominal
}

/// The ways that a noun's plural might be spelled. The dictionary decides between them.
fn plurals(noun: &str) -> Vec<String> {
    const ENDINGS: &[(&str, &[&str])] = &[
        ("ão", &["ões", "ães", "ãos"]),
        ("el", &["éis", "eis"]),
        ("ol", &["óis", "ois"]),
        ("il", &["is", "eis"]),
        ("l", &["is"]),
        ("m", &["ns"]),
        ("ês", &["eses"]),
        ("iz", &["izes", "ízes"]),
        ("r", &["res", "rs"]),
        ("s", &["ses"]),
        ("z", &["zes"]),
    ];
    for (ending, replacements) in ENDINGS {
        if let Some(base) = noun.strip_suffix(ending) {
            return replacements.iter().map(|end| format!("{base}{end}")).collect();
        }
    }
    vec![format!("{noun}s")]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pronoun_stubs_go_and_their_look_alikes_stay() {
        let aff = "SFX a ar á ar\nSFX a r mo ar\nSFX a r mos ar\nSFX a r -se ar\n\
                   SFX e ar á ar\nSFX e ar á dar\n";
        let affixes = Affixes::parse(aff, makes_a_word);
        let forms = |stem, flags| affixes.forms(Entry { stem, flags });
        assert_eq!(forms("amar", "a"), ["amar", "amamos"]);
        assert_eq!(forms("dar", "e"), ["dar", "dá"]);
    }

    #[test]
    fn plurals_follow_the_ending() {
        assert_eq!(plurals("casa"), ["casas"]);
        assert_eq!(plurals("nuvem"), ["nuvens"]);
        assert_eq!(plurals("papel"), ["papéis", "papeis"]);
        assert_eq!(plurals("canal"), ["canais"]);
    }

    #[test]
    fn a_verb_is_nominal_only_if_it_is_also_a_noun() {
        let dic = "3\namar/XY\t[CAT=v]\njantar/p\t[CAT=nc,G=m]\njantar/XY\t[CAT=v]\n";
        let nominal = nouns_and_adjectives(dic);
        assert_eq!((nominal["amar"], nominal["jantar"]), (false, true));
    }
}
