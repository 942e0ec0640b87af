//! `pecinhas define`.

use crate::support::{run, utf16, windows_1252};

#[test]
fn each_sense_is_a_line_and_a_word_without_one_has_two_empty_fields() {
    let printed = run("define --lang pt CORRERAM zzz zebra", "").printed();
    let fields: Vec<Vec<&str>> = printed.lines().map(|line| line.split('\t').collect()).collect();
    let starts: Vec<_> = fields.iter().map(|line| (line[0], line[1], line[2].is_empty(), line.len())).collect();
    let zebra = ("zebra", "zebra", false, 3);
    assert_eq!(starts, [("correram", "correr", false, 3), ("zzz", "", true, 3), zebra, zebra]);
    assert!(run("define --lang en mice", "").printed().starts_with("mice\tmouse\t"));
}

#[test]
fn input_is_read_as_people_save_it() {
    let expected = run("define --lang pt maçã pão", "").printed();
    let text = " MAÇÃ \r\n\r\npão";
    for input in [format!("\u{feff}{text}").into_bytes(), utf16(text, u16::to_le_bytes), windows_1252(text)] {
        assert_eq!(run("define --lang pt", input).printed(), expected);
    }
}

#[test]
fn what_is_no_word_is_refused_with_its_cause() {
    run("define --lang pt r2d2", "").refused("holds '2'");
    run("define --lang pt", "\nguarda-chuva\n").refused("line 2: the word holds '-'");
}
