//! The forms of nouns and adjectives. Endings suggest spellings, and the dictionary decides between them.

use pecinhas::internals::words::meaning::Relation;

use crate::words::headwords::{Headword, Tag};
use crate::words::paradigm::Form;
use crate::words::spelling::{decode, encode};
use crate::words::vocabulary::Vocabulary;

/// What may take the place of an ending. Only the first ending that fits is used.
type Endings = &'static [(&'static str, &'static [&'static str])];

#[rustfmt::skip]
const PLURAL: Endings = &[
    ("ão", &["ões", "ãos", "ães"]), ("el", &["éis", "eis"]), ("ol", &["óis", "ois"]), ("il", &["is", "eis"]),
    ("l", &["is"]), ("m", &["ns"]), ("ês", &["eses"]), ("ás", &["ases"]), ("ós", &["oses"]), ("iz", &["izes", "ízes"]),
    ("r", &["res", "rs"]), ("s", &["ses"]), ("z", &["zes"]), ("x", &["xes"]), ("", &["s"]),
];
#[rustfmt::skip]
const FEMININE: Endings = &[
    // Comparatives and colours have none: MELHORA is another word.
    ("ior", &[]), ("lhor", &[]), ("menor", &[]), ("color", &[]),
    ("ão", &["ã", "ona", "oa"]), ("o", &["a"]), ("or", &["ora"]), ("ês", &["esa"]), ("eu", &["eia"]), ("u", &["ua"]),
    ("ol", &["ola"]),
];
#[rustfmt::skip]
const DIMINUTIVE: Endings = &[
    ("ão", &["ãozinho", "ãozinha"]), ("co", &["quinho"]), ("ca", &["quinha"]), ("go", &["guinho"]), ("ga", &["guinha"]),
    ("ço", &["cinho"]), ("ça", &["cinha"]), ("o", &["inho", "ozinho"]), ("a", &["inha", "azinha"]),
    ("e", &["inho", "inha", "ezinho", "ezinha"]), ("m", &["nzinho", "nzinha"]), ("z", &["zinho", "zinha"]),
    ("", &["zinho", "zinha"]),
];
#[rustfmt::skip]
const SUPERLATIVE: Endings = &[
    ("co", &["quíssimo"]), ("ca", &["quíssima"]), ("o", &["íssimo"]), ("a", &["íssima"]), ("e", &["íssimo", "íssima"]),
    ("z", &["císsimo", "císsima"]), ("", &["íssimo", "íssima"]),
];

pub fn forms(headword: &Headword, vocabulary: &Vocabulary) -> Vec<Form> {
    let likeliest = |word: &str, endings, relation| {
        let listed = headword.irregular.iter().find(|form| form.1 == relation).map(|form| form.0.clone());
        let ways = spellings(word, endings).filter(|way| !headword.is_look_alike(way));
        listed.or_else(|| vocabulary.likeliest(ways)).map(|key| Form::everyday(key, relation))
    };
    let word = headword.word.as_str();
    let is_adjective = headword.is(Tag::Adjective);
    let is_gendered = is_adjective || headword.is(Tag::Gendered);
    let is_countable = is_gendered || headword.is(Tag::Noun);
    if !is_countable && !headword.is(Tag::Uncountable) {
        return Vec::new();
    }
    let mut forms = Vec::new();
    forms.extend(
        likeliest(word, PLURAL, Relation::Plural)
            .map(|plural| Form { is_everyday: is_countable || vocabulary.is_ranked(&plural.word), ..plural }),
    );
    let mut singulars = vec![word.to_owned()];
    if let Some(feminine) = likeliest(word, FEMININE, Relation::Feminine).filter(|_| is_gendered) {
        singulars.push(decode(&feminine.word));
        forms.extend(likeliest(&singulars[1], PLURAL, Relation::FemininePlural).into_iter().chain([feminine]));
    }
    let degrees = [(DIMINUTIVE, Relation::Diminutive), (SUPERLATIVE, Relation::Superlative)];
    for (endings, relation) in degrees.into_iter().take(if is_adjective { 2 } else { 1 }) {
        // These endings fit too many other words to be trusted unheard.
        let ways = singulars.iter().flat_map(|singular| spellings(&unstressed(singular), endings));
        for way in ways.filter(|way| encode(way).is_some_and(|key| vocabulary.is_ranked(&key))) {
            let both = [format!("{way}s"), way].into_iter().filter_map(|way| encode(&way));
            forms.extend(both.map(|key| Form::everyday(key, relation)));
        }
    }
    forms
}

fn spellings(word: &str, endings: Endings) -> std::vec::IntoIter<String> {
    let fitting = endings.iter().find_map(|(ending, replacements)| Some((word.strip_suffix(ending)?, replacements)));
    let ways = fitting.into_iter().flat_map(|(base, ends)| ends.iter().map(move |end| format!("{base}{end}")));
    ways.collect::<Vec<_>>().into_iter()
}

/// A suffix takes the stress, and its accent goes: RÁPIDO, RAPIDINHO.
fn unstressed(word: &str) -> String {
    word.chars()
        .map(|c| "áéíóúâêô".chars().zip("aeiouaeo".chars()).find(|pair| pair.0 == c).map_or(c, |pair| pair.1))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guessed(head: &str, words: &str) -> String {
        let forms = forms(&Headword::parse(&format!("{head}: algo")).unwrap(), &Vocabulary::of(words));
        forms
            .iter()
            .map(|form| format!("{}/{}", decode(&form.word), form.relation.code()))
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn the_most_frequent_spelling_is_the_plural() {
        assert_eq!(guessed("anão n", "anões anãos"), "anões/p");
        assert_eq!(guessed("papel n", "papéis papeis"), "papéis/p");
        assert_eq!(guessed("pão n -pões", "pões pães"), "pães/p");
        assert_eq!(guessed("nunca x", "nuncas"), "");
    }

    #[test]
    fn only_a_word_with_genders_has_a_feminine() {
        assert_eq!(guessed("bolo n", "bolos bola bolas"), "bolos/p");
        assert_eq!(guessed("cantor f", "cantores cantora cantoras"), "cantores/p cantoras/g cantora/f");
        assert_eq!(guessed("melhor a", "melhores melhora"), "melhores/p");
    }

    #[test]
    fn a_diminutive_loses_its_accent() {
        assert_eq!(guessed("rápido a", "rapidinho"), "rapidinhos/d rapidinho/d");
    }
}
