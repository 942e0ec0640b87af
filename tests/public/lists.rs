//! `pecinhas monta --words FILE`, with lists as people save them.

use crate::support::{Run, file, run, utf16, windows_1252};

const RACKS: &str = "acao\npe\nuva\nminha lista\n";
const ANSWERS: &str = "AÇÃO, palavra de 6 pontos\nPÉ, palavra de 4 pontos\nUVA, palavra de 7 pontos\n\
                       Nenhuma palavra encontrada\nSobraram: A, A, H, I, I, L, M, N, S, T\n";

fn monta(name: &str, list: impl AsRef<[u8]>, racks: &str) -> Run {
    run(&format!("monta --words {}", file(name, list)), racks)
}

#[test]
fn every_encoding_separator_and_quote_gives_the_same_answers() {
    for text in [
        "ação\npé\nuva\n",
        "AÇÃO\r\n\r\n  Pé \r\nuva",
        "ação\rpé\ruva",
        "ação,pé, uva,",
        "ação;pé\n;;\nuva;",
        "ação\tpé\tuva",
        "ação pé uva",
        "\"ação\", \"pé\", 'uva'",
        "[\"ação\", \"pé\", \"uva\"]\n",
        "ação\nACAO\npé\npê\nuva\nuva",
    ] {
        for list in [
            text.into(),
            format!("\u{feff}{text}").into(),
            text.replace('é', "e\u{301}").into(),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
            windows_1252(text),
        ] {
            assert_eq!(monta("saved.txt", &list, RACKS).printed(), ANSWERS, "{list:?}");
        }
    }
}

#[test]
fn what_is_left_out_is_reported_as_what_it_was_taken_for() {
    for (list, report) in [
        ("Minha lista\n\nação\npé\nuva", "1 entry that is a title or not a word: \"Minha lista\""),
        ("Minha lista\n\nação\n42\npé\nuva", "2 entries that are titles or not words: \"Minha lista\", \"42\""),
        ("ação\nminha lista\npé\nuva", "1 entry that is a title or not a word: \"minha lista\""),
        ("AÇÃO minha lista\nPÉ base\nUVA", "2 entries taken for a definition: \"minha lista\", \"base\""),
        ("1;ação\n2;pé\n3;uva\n4;uva", "4 entries outside column 2, the only one read: \"1\", \"2\", \"3\", ..."),
        ("lista = ['ação', 'pé', 'uva']", "1 entry taken for code around the arrays: \"lista\""),
        (
            "ação/A\npé/B\nuva",
            "2 entries of Hunspell codes (the stems are read, but inflections are not expanded): \"ação/A\", \"pé/B\"",
        ),
    ] {
        let err = format!("pecinhas: skipped.txt: skipped {report}\n");
        assert_eq!(monta("skipped.txt", list, RACKS), Run { status: 0, out: ANSWERS.into(), err });
    }
}

#[test]
fn a_table_of_nothing_but_words_says_that_every_column_was_read() {
    let run = monta("columns.csv", "ação,pé\nuva,pé\npé,uva", RACKS);
    assert!(run.out == ANSWERS && run.err.contains("read all 2 columns"), "{run:?}");
}

#[test]
fn a_file_that_is_no_list_is_refused_by_name() {
    for (contents, cause) in
        [("", "holds no words"), ("1 2 3", "holds no words"), ("PK\x03\x04\0\0xl", "not plain text")]
    {
        let run = monta("refused.txt", contents, RACKS);
        run.refused(cause);
        run.refused("refused.txt");
    }
    run("monta --words absent.txt", RACKS).refused("cannot read the word list absent.txt");
    run("monta --words .", RACKS).refused("cannot read the word list .");
}

#[test]
fn a_list_may_hold_three_million_words() {
    assert_eq!(monta("many.txt", "a\n".repeat(3_000_000), "a").printed(), "A, palavra de 1 ponto\n");
    monta("many.txt", "a\n".repeat(3_000_001), "a").refused("the limit is 3 million words");
}

#[test]
fn a_list_past_64_megabytes_is_refused() {
    let name = file("big.txt", "");
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::File::options().write(true).open(path).unwrap().set_len((64 << 20) + 1).unwrap();
    run(&format!("monta --words {name}"), RACKS).refused("the limit is 64 MB");
}

#[test]
fn a_word_of_a_thousand_letters_is_played_and_a_longer_one_is_skipped() {
    let (longest, too_long) = ("a".repeat(1000), "e".repeat(1001));
    let run = monta("long.txt", format!("{longest}\n{too_long}"), &longest);
    assert_eq!(run.out, format!("{}, palavra de 1000 pontos\n", longest.to_uppercase()));
    assert!(run.err.contains("skipped 1 entry"), "{run:?}");
}
