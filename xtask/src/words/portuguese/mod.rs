//! Portuguese words, from VERO. Subtitles rank them.

mod nouns;
mod verbs;

use std::collections::HashMap;

use anyhow::Result;
use pecinhas::internals::words::meaning::Relation;

use super::curated::{Curated, List};
use super::headwords::Tag;
use super::hunspell::{Affixes, Entry, Rule, entries};
use super::paradigm::Paradigm;
use super::sources::{Cache, NATURA, SUBTITLES, VERO};
use super::spelling::{decode, encode, fold};
use super::vocabulary::Vocabulary;
use verbs::Conjugations;

/// VERO's flag for a misspelling that it lists in order to refuse it.
const FORBIDDEN: char = 'ý';
/// VERO's flags for the conjugation of a regular verb, and of one in -ear.
const REGULAR_VERB: &str = "a";
const VERB_IN_EAR: &str = "e";

pub fn read(cache: &Cache, curated: &Curated) -> Result<(Vocabulary, Vec<Paradigm>)> {
    let vocabulary = vocabulary(cache, curated)?;
    let natura = cache.open(&NATURA)?;
    let conjugations = Conjugations::read(natura.text("pt_PT.aff")?, natura.text("pt_PT.dic")?);
    let paradigms = curated.headwords.iter().map(|(key, headword)| {
        let mut forms = nouns::forms(headword, &vocabulary);
        // FARINHA is a word of its own, and no small FARO.
        let is_own_word = |word: &[u8]| curated.headwords.contains_key(word.strip_suffix(b"s").unwrap_or(word));
        forms.retain(|form| form.relation != Relation::Diminutive || !is_own_word(&form.word));
        let plurals = forms.iter().filter(|form| form.relation == Relation::Plural).map(|form| &form.word);
        let mut rank = plurals.chain([key]).map(|word| vocabulary.rank(word)).min().unwrap_or(usize::MAX);
        if headword.is(Tag::Verb) || headword.is(Tag::Impersonal) {
            forms.extend(conjugations.forms(headword, &vocabulary));
            // One form of a verb is less frequent than its infinitive, so JOGO is first a noun.
            rank = rank.saturating_mul(2);
        }
        Paradigm::new(headword, forms, rank.min(usize::MAX - 1), &vocabulary)
    });
    let paradigms = paradigms.collect();
    Ok((vocabulary, paradigms))
}

fn vocabulary(cache: &Cache, curated: &Curated) -> Result<Vocabulary> {
    let (mut words, mut ranks, mut blocked) = (Vec::new(), HashMap::new(), List::new());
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
            words.extend(forms.iter().filter_map(|form| encode(form)));
            if curated.blocked.contains(&stem) {
                let forms = affixes.inflections(entry);
                blocked.extend(forms.iter().filter_map(|form| encode(form)));
            }
        }
    }
    words.retain(|word| !forbidden.contains(word) && has_a_vowel(word));

    let subtitles = cache.open(&SUBTITLES)?;
    let ranked: Vec<String> = serde_json::from_str(subtitles.text("commonWords.json")?)?;
    for (rank, word) in ranked.iter().filter_map(|word| encode(word)).enumerate() {
        ranks.entry(word).or_insert(rank);
    }
    Ok(Vocabulary::new(words, ranks, blocked, curated))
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
}
