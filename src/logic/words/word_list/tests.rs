use proptest::prelude::*;

use super::*;
use crate::logic::testing::seeded;

fn words(text: &str) -> String {
    WordList::parse(text).unwrap().words().map(String::from).collect::<Vec<_>>().join(" ")
}

fn report(text: &str) -> Report {
    WordList::parse(text).unwrap().report
}

fn skipped(text: &str) -> Vec<(Reason, usize)> {
    report(text).skipped.iter().map(|skipped| (skipped.reason, skipped.count)).collect()
}

/// Each text gives DADO, PÉ and UVA, with any line end, and skips just what is listed.
fn assert_all(cases: &[(&str, &[(Reason, usize)])]) {
    for (text, expected) in cases {
        for end in ["\n", "\r\n", "\r", " \n\n"] {
            let text = text.replace('\n', end);
            assert_eq!((words(&text).as_str(), skipped(&text).as_slice()), ("dado pé uva", *expected), "{text:?}");
            assert_eq!(report(&text).doubt, None, "{text:?}");
        }
    }
}

#[test]
fn separators_quotes_numbering_and_punctuation_are_no_entries() {
    let texts = [
        "pé\nuva\ndado\n",
        "\u{feff}PÉ\n uva \nDado",
        "pe\u{301}\nuva\ndado",
        "pé,uva, dado,",
        "pé, uva,\ndado",
        "\"pé\";\"uva\"\n;;\n'dado';“uva”",
        "\"pé, uva, dado\"",
        "pé;;\nuva;;\ndado;;",
        "pé\tuva\u{a0}dado",
        "pé uva\ndado uva\npe",
        "dado pé uva ",
        "[pé, uva, dado]",
        "Pé, uva, uva dado.",
        "Pé! Uva? (Dado).",
        "1.pé\n2) uva\n3 - dado",
        "1. pé;\n2. uva;\n10. dado.",
        "1.pé 2.uva 3.dado",
        "a) pé\nb) uva\nc) dado",
        "- pé\n* uva\n•dado",
    ];
    assert_all(&texts.map(|text| (text, &[][..])));
}

#[test]
fn repeats_merge_into_the_first_spelling() {
    assert_eq!(words("sabiá\nSABIA\nsábia\nErdős\nerdos"), "erdős sabiá");
}

#[test]
fn titles_phrases_and_other_entries_are_counted_as_what_they_are() {
    use Reason::{NotAWord, Phrase, Title};
    assert_all(&[
        ("Minha lista de palavras\nuva\npé\ndado", &[(Title, 1)]),
        ("Minha lista;;\nFeita em 2026\nuva\npé\ndado", &[(Title, 2)]),
        ("=====\nMinha lista\n=====\nuva\npé\ndado", &[(NotAWord, 2), (Title, 1)]),
        ("# compras\nuva\n// mais coisas\npé\ndado", &[(Title, 2)]),
        ("Frutas:\nuva\nOutras coisas:\npé\ndado", &[(Title, 2)]),
        ("Palavras: uva, pé, dado", &[(Title, 1)]),
        ("uva\nbolo de milho\npé\ndado", &[(Phrase, 1)]),
        ("uva, bolo de milho, pé, dado", &[(Phrase, 1)]),
        ("uva\nguarda-chuva\n42\n👍\npé\ndado\ne/ou", &[(NotAWord, 4)]),
        ("palavra vezes\nuva 120\npé 1.5\ndado 3", &[(Title, 1), (NotAWord, 3)]),
    ]);
    assert_eq!(words("Minha lista\nuva"), "uva");
}

#[test]
fn a_definition_is_not_read() {
    let three: &[_] = &[(Reason::Definition, 3)];
    assert_all(&[
        ("UVA fruta da videira\nPÉ fica no fim da perna, embaixo\nDADO cubo", three),
        ("uva: fruta, roxa ou verde\npé: base\ndado: cubo de jogar", three),
        ("1. uva - fruta roxa\n2. pé – base\n3. dado = cubo", three),
        ("Uva. Fruta roxa.\nPé. Base.\nDado. Cubo.", three),
        ("uva (fruta)\npé (base)\ndado [s.m.] cubo", three),
        ("{\n\"uva\": 1,\n\"pé\": 1,\n\"dado\": 1\n}", three),
        ("Glossário da turma (2026)\nUVA\tfruta\nPÉ\tbase\nDADO\tcubo", &[(Reason::Title, 1), three[0]]),
    ]);
}

#[test]
fn one_column_of_a_table_is_read() {
    let (title, others) = (|lines| (Reason::Title, lines), |read, cells| (Reason::OtherColumn { read }, cells));
    assert_all(&[
        ("Palavra,tipo\nuva,fruta\npé,parte\ndado,objeto", &[title(1), others(1, 3)]),
        ("Minha lista;\ntipo;word\nfruta;uva\nparte;pé\nobjeto;dado", &[title(2), others(2, 3)]),
        ("sep=;\nnome;pontos\nuva;7\npé;4\ndado;6,5\nuva;7", &[title(2), others(1, 4)]),
        ("1,uva,fruta\n2,pé,parte\n3,dado,objeto", &[others(2, 6)]),
        ("uva,\"fruta, roxa ou verde\"\npé,fim da perna\ndado,\"cubo, de jogar\"", &[others(1, 3)]),
        ("uva\tfruta da videira\npé\tfim da perna\ndado\tcubo", &[others(1, 3)]),
        (
            "| palavra | tipo |\n|---|---|\n| uva | fruta |\n| pé | parte |\n| dado | objeto |",
            &[title(1), others(2, 3)],
        ),
    ]);
}

#[test]
fn a_hunspell_file_gives_its_stems() {
    let expected = [(Reason::NotAWord, 2), (Reason::Inflections, 3)];
    assert_all(&[("4\nuva/AB\npé\tpo:nome\netc.\ndado/12,7", &expected)]);
}

#[test]
fn code_gives_the_strings_in_its_arrays() {
    let code = |count| [(Reason::Code, count)];
    assert_all(&[
        ("[\"uva\", \"p\\u00e9\",\n\"dado\"]", &[]),
        ("export const LISTA = ['uva', 'pé', `dado`];", &code(3)),
        ("{\"frutas\": [\"uva\"], \"idioma\": \"pt\",\n\"outras\": [\"pé\", \"dado\",]}", &code(4)),
        ("require(\"fs\")\n// it's [\"old\"]\nx = [\n\"uva\", /* \"sol\", */ \"pé\",\n\"dado\" # fim\n]", &code(6)),
        ("const LISTA = `uva pé\ndado`.split(/ /)", &code(3)),
        ("String[] lista = {\"uva\", \"pé\", \"dado\"};", &code(2)),
    ]);
}

#[test]
fn what_could_mean_less_is_read_whole_and_doubted() {
    let doubt = |text| (words(text), report(text).doubt);
    assert_eq!(doubt("uva,grape\npé,foot\nsol,sun"), ("foot grape pé sol sun uva".into(), Some(Doubt::Columns(2))));
    assert_eq!(doubt("uva é fruta\nsol é luz"), ("é fruta luz sol uva".into(), Some(Doubt::Sentences)));
    assert_eq!(doubt("ar boi céu\ndor eco\nfé\ngiz\nluz"), ("ar boi céu dor eco fé giz luz".into(), None));
}

#[test]
fn refusals_name_their_cause() {
    let refusal = |bytes: &[u8]| WordList::read(bytes).err();
    assert_eq!(refusal(b" \n12\n"), Some(ListError::NoWords));
    assert_eq!(refusal(b"PK\x03\x04\0\0word"), Some(ListError::NotText));
    assert_eq!(refusal(b"[\n{\"word\": \"uva\"}]"), Some(ListError::Records));
    assert_eq!(refusal(&vec![b'a'; MAX_LIST_BYTES + 1]), Some(ListError::TooBig));
}

#[test]
fn the_classic_bank_has_seventy_words() {
    let bank = WordList::parse(CLASSIC_BANK).unwrap();
    assert_eq!((bank.words().count(), bank.report), (70, Report::default()));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_letter_is_read_or_reported(text in "[-aAé1 \t\n,;|:./\"'#*()\\[\\]{}\\\\u]{0,24}z[-aA1 \n,;:\"\\]]{0,12}") {
        if let Ok(list) = WordList::parse(&text) {
            let is_read = list.words().any(|word| word.as_str().contains('z'));
            prop_assert!(is_read || !list.report.skipped.is_empty());
        }
    }
}
