//! Checks the committed lexicons against the curated lists, with no download.
//! When one of these fails after a list was edited, run `cargo xtask words`.

use std::collections::HashSet;
use std::io::Write;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::write::GzEncoder;
use pecinhas::internals::named::Named;
use pecinhas::internals::words::meaning::embedded::{Dictionary, PIECES};
use pecinhas::internals::words::meaning::{Meaning, Relation};
use pecinhas::internals::words::roster::Roster;
use pecinhas::internals::words::word::Word;

use super::curated::{ANSWER_LENGTHS, Curated, List, list_of};
use super::spelling::{Key, decode, encode, fold};
use super::tiers::SHORT_LENGTH;
use crate::project_root;

struct Language {
    code: &'static str,
    curated: Curated,
    /// Sorted, as are the variants.
    all: Vec<Key>,
    variants: Vec<Key>,
    /// Every familiar spelling, variants included.
    familiar: List,
}

impl Language {
    fn load(code: &'static str) -> Self {
        let familiar = [part(code, "familiar"), part(code, "familiar-variants")];
        Self {
            code,
            curated: Curated::read(&project_root(), code).unwrap(),
            all: part(code, "all"),
            variants: part(code, "variants"),
            familiar: familiar.into_iter().flatten().collect(),
        }
    }

    fn accepts(&self, word: &Key) -> bool {
        self.all.binary_search(word).is_ok() || self.variants.binary_search(word).is_ok()
    }

    /// Fails with the words for which `holds` is false.
    #[track_caller]
    fn expect<'a>(&self, words: impl IntoIterator<Item = &'a Key>, claim: &str, holds: impl Fn(&Key) -> bool) {
        let wrong = words.into_iter().filter(|word| !holds(word));
        let wrong: Vec<String> = wrong.take(20).map(|word| decode(word)).collect();
        assert!(wrong.is_empty(), "{}: should be {claim}: {wrong:?}", self.code);
    }
}

static PT: LazyLock<Language> = LazyLock::new(|| Language::load("pt"));
static EN: LazyLock<Language> = LazyLock::new(|| Language::load("en"));

fn both() -> [&'static Language; 2] {
    [&PT, &EN]
}

fn part(code: &str, name: &str) -> Vec<Key> {
    let path = project_root().join(format!("data/lexicon/{code}-{name}.fst"));
    let set = fst::Set::new(std::fs::read(path).unwrap()).unwrap();
    set.as_fst().verify().unwrap();
    set.stream().into_bytes()
}

fn gzipped(bytes: &[u8]) -> usize {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap().len()
}

#[test]
fn all_holds_one_spelling_of_each_run_of_letters_and_variants_the_rest() {
    for language in both() {
        let spellings = language.all.iter().chain(&language.variants);
        language.expect(spellings, "2 to 15 letters", |word| encode(&decode(word)).is_some());
        let letters: HashSet<Key> = language.all.iter().map(|word| fold(word)).collect();
        assert_eq!(letters.len(), language.all.len());
        language.expect(&language.variants, "another spelling of a word in all", |word| {
            letters.contains(&fold(word)) && language.all.binary_search(word).is_err()
        });
    }
}

#[test]
fn the_tiers_are_nested() {
    for language in both() {
        let familiar = part(language.code, "familiar");
        language.expect(&familiar, "in all", |word| language.all.binary_search(word).is_ok());
        let letters: HashSet<Key> = familiar.iter().map(|word| fold(word)).collect();
        language.expect(&part(language.code, "familiar-variants"), "another spelling of a familiar word", |word| {
            letters.contains(&fold(word)) && language.variants.binary_search(word).is_ok()
        });
        language.expect(&language.curated.answers, "familiar", |word| language.familiar.contains(word));
    }
}

#[test]
fn each_shard_is_a_slice_of_all() {
    for language in both() {
        let short = language.all.iter().filter(|word| word.len() <= SHORT_LENGTH);
        assert!(short.eq(&part(language.code, "short")), "{}-short", language.code);
        for length in ANSWER_LENGTHS {
            let name = format!("data/lexicon/{}-{length}.roster", language.code);
            let mut keys = Vec::new();
            Roster::new(&std::fs::read(project_root().join(&name)).unwrap()).each_key(|key| keys.push(key.to_vec()));
            assert!(language.all.iter().filter(|word| word.len() == length).eq(&keys), "{name}");
        }
    }
}

/// Reading the lists has already refused answers that differ only in accents.
#[test]
fn the_answers_are_the_listed_ones_and_there_are_enough() {
    let least = [[400, 1150, 800, 800, 800], [800, 1500, 800, 800, 800]];
    for (language, least) in both().into_iter().zip(least) {
        for (length, least) in ANSWER_LENGTHS.zip(least) {
            let name = format!("answers-{length}");
            let shipped = part(language.code, &name);
            let listed = language.curated.answers.iter().filter(|word| word.len() == length);
            assert!(listed.eq(&shipped), "{}-{name} differs from answers.txt", language.code);
            assert!(shipped.len() >= least, "{}-{name} is too short", language.code);
        }
    }
}

#[test]
fn every_list_has_its_effect() {
    for language in both() {
        let curated = &language.curated;
        let familiar = |word: &Key| language.familiar.contains(word);
        language.expect(curated.always_accepted(), "accepted", |word| language.accepts(word));
        language.expect(&curated.removals, "refused", |word| !language.accepts(word));
        language.expect(&curated.familiar, "familiar", familiar);
        language.expect(&curated.unfamiliar, "unfamiliar", |word| !familiar(word));
    }
}

#[test]
fn blocked_words_are_accepted_but_never_familiar() {
    for language in both() {
        let blocked: List = part(language.code, "blocked").into_iter().collect();
        language.expect(&language.curated.blocked, "blocked", |word| blocked.contains(word) || !language.accepts(word));
        language.expect(&blocked, "accepted and unfamiliar", |word| {
            language.accepts(word) && !language.familiar.contains(word)
        });
    }
    let blocked = part("pt", "blocked");
    PT.expect(&list_of("estupro estuprou crioulas fodemos"), "blocked", |word| blocked.contains(word));
    PT.expect(&list_of("cerveja computador disputa currais"), "innocent", |word| {
        PT.accepts(word) && !blocked.contains(word)
    });
}

#[test]
fn inflections_and_everyday_words_are_accepted() {
    let portuguese = "aulas atire corremos dá está vê lê crê pôr saí felicíssimo do se mas \
                      app email selfie emoji drone pix printou zoamos";
    PT.expect(&list_of(portuguese), "accepted", |word| PT.accepts(word));
    let english = "walked oxen colour admin app cyber intro morph aa oe gi";
    EN.expect(&list_of(english), "accepted", |word| EN.accepts(word));
}

#[test]
fn everyday_words_are_familiar_and_foreign_or_bookish_ones_are_not() {
    let everyday =
        "panetone balaio bisa oxente vixe wifi cabível choverá clicará zera clicou correram fizeram boazinha";
    PT.expect(&list_of(everyday), "familiar", |word| PT.familiar.contains(word));
    let odd = "ménage voilà troll lag ale polquem brevetai falais falaste falara chovo junhos tiritado";
    PT.expect(&list_of(odd), "unfamiliar", |word| !PT.familiar.contains(word));
    EN.expect(&list_of("went mice hopped segue podcasts"), "familiar", |word| EN.familiar.contains(word));
    EN.expect(&list_of("muter seventeens catched bulletined nautiluses"), "unfamiliar", |word| {
        !EN.familiar.contains(word)
    });
}

/// A day's words are fixed, so it is the lists that must keep up with them.
#[test]
fn every_scheduled_word_is_familiar() {
    for language in both() {
        // A match's line is five racks, each followed by its word. Any other line ends with its word.
        for (game, stride) in [("palpite", usize::MAX), ("monta", usize::MAX), ("duelo", 2)] {
            let path = project_root().join(format!("data/schedule/{}-{game}.txt", language.code));
            let days = std::fs::read_to_string(path).unwrap();
            let words = days.lines().flat_map(|day| day.rsplit(' ').step_by(stride));
            let words: List = words.map(|word| encode(word).unwrap()).collect();
            language.expect(&words, "familiar", |word| language.familiar.contains(word));
        }
    }
}

fn meanings(language: &Language) -> impl Fn(&Key) -> Vec<Meaning> {
    let dictionary = Dictionary::new(Named::from_name(language.code).unwrap());
    move |word| dictionary.find(&Word::from_latin1(word).unwrap())
}

#[test]
fn every_answer_is_a_headword_and_every_headword_is_found() {
    for language in both() {
        let (headwords, meanings) = (&language.curated.headwords, meanings(language));
        language.expect(&language.curated.answers, "a headword", |word| headwords.contains_key(word));
        language.expect(headwords.keys(), "found", |word| {
            meanings(word).iter().any(|meaning| meaning.headword.latin1().eq(word.iter().copied()))
        });
    }
}

#[test]
fn two_letter_words_and_nearly_all_familiar_ones_have_a_meaning() {
    for language in both() {
        let meanings = meanings(language);
        let is_defined = |word: &Key| !meanings(word).is_empty();
        language.expect(language.all.iter().filter(|word| word.len() == 2), "defined", is_defined);
        let listed = &language.curated.familiar;
        language.expect(language.familiar.difference(listed), "defined", is_defined);
        assert!(listed.len() * 50 < language.familiar.len());
    }
}

#[test]
fn a_form_leads_to_its_headwords_and_the_commonest_is_first() {
    use Relation::*;
    for (language, form, expected) in [
        (&PT, "correram", &[("correr", VerbForm)][..]),
        (&PT, "corrêsseis", &[("correr", VerbForm)]),
        (&PT, "casa", &[("casa", Itself), ("casar", VerbForm)]),
        (&PT, "forca", &[("força", Itself), ("forçar", VerbForm), ("forca", Itself)]),
        (&PT, "sabiá", &[("sabiá", Itself), ("saber", VerbForm), ("sábio", Feminine)]),
        (&PT, "fui", &[("ser", VerbForm), ("ir", VerbForm)]),
        (&PT, "cantoras", &[("cantor", FemininePlural)]),
        (&PT, "farinha", &[("farinha", Itself)]),
        (&EN, "went", &[("go", VerbForm)]),
        (&EN, "hoping", &[("hope", VerbForm)]),
        (&EN, "seed", &[("seed", Itself)]),
        (&EN, "happiest", &[("happy", Superlative)]),
        (&EN, "flavoured", &[("flavor", Spelling)]),
    ] {
        let found = meanings(language)(&encode(form).unwrap());
        let found: Vec<_> = found.iter().map(|meaning| (meaning.headword.as_str(), meaning.relation)).collect();
        assert_eq!(found, expected, "{form}");
    }
}

#[test]
fn each_piece_of_meanings_is_light() {
    for (stem, text) in PIECES {
        let bytes = gzipped(text.as_bytes());
        assert!(bytes <= 30_000, "{stem}: {bytes} bytes");
    }
}

#[test]
fn stubs_abbreviations_and_names_are_refused() {
    let portuguese = "corremo amamo amá fazê compô batidíssmo km http abr etc menas brca portugal sub diu";
    PT.expect(&list_of(portuguese), "refused", |word| !PT.accepts(word));
    EN.expect(&list_of("bs kb london"), "refused", |word| !EN.accepts(word));
}

#[test]
fn the_files_are_light_enough_for_a_weak_signal() {
    let weight = |path: &str| gzipped(&std::fs::read(project_root().join("data").join(path)).unwrap());
    for (paths, most_kb) in [
        (&["lexicon/pt-5.roster", "lexicon/pt-answers-5.fst", "schedule/pt-palpite.txt"][..], 28),
        (&["lexicon/pt-familiar.fst"], 130),
        (&["lexicon/en-familiar.fst"], 130),
        (&["lexicon/pt-all.fst"], 1650),
    ] {
        let bytes: usize = paths.iter().copied().map(weight).sum();
        assert!(bytes <= most_kb * 1000, "{paths:?}: {bytes} bytes");
    }
}
