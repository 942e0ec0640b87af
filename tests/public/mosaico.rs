//! `pecinhas mosaico moves` and `pecinhas mosaico replay`.

use crate::support::{file, first_line, run, utf16, windows_1252};

const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";
const CASA: &str = "15/15/15/15/15/15/15/6CAsA5/15/15/15/15/15/15/15";

const RECORD: &str = "#player1 césar César\n#player2 ana Ana\n>césar: DINNVWY 8D WINDY +32 32\n\
    >ana: ADEEGIL 7C GALE +16 16\n>césar: e6 aLIT +3 35\n>ana: ADEEGIL - +0 16\n>césar: (QI) +22 57\n";
const REPLAYED: &str = "césar\t8D WINDY\t32\t32\nana\t7C GALE\t16\t16\ncésar\tE6 a(LI)T\t3\t35\n\
    ana\t-\t0\t16\ncésar\t(QI)\t22\t57\n";

#[test]
fn every_move_is_listed_from_the_highest_score_with_a_gap_after_each_position() {
    let moves = |flags: &str, input: String| {
        run(&format!("mosaico moves --words {} {flags}", file("mosaico-words.txt", "casa casal lá")), input).printed()
    };
    let input = format!("# a comment\n{CASA} L\r\n\n{CASA} X\n{EMPTY} L?/ABC 0/0 0");
    assert_eq!(moves("", input), "8G (CAsA)L\t6\nH7 L(A)\t2\nJ7 L(A)\t2\n\n\n8G La\t2\n8H La\t2\n\n");
    assert_eq!(moves("--top 2 --values pt", format!("{CASA} L")), "8G (CAsA)L\t6\nH7 L(A)\t3\n\n");
    assert_eq!(moves("--top 1", format!("{EMPTY} CASAL")), "8D CASAL\t20\n\n");
    assert_eq!(moves("--top 1 --board mosaico", format!("{EMPTY} CASAL")), "8E CASAL\t20\n\n");
}

#[test]
fn the_values_are_those_of_the_words_language() {
    let top = |flags: &str| first_line(&format!("mosaico moves {flags}"), format!("{EMPTY} ZP?"));
    assert!(top("--words pt").ends_with("\t20") && top("--words pt --values en").ends_with("\t26"));
}

#[test]
fn a_malformed_position_is_refused_with_its_line_and_cause() {
    let moves = |input: String| run("mosaico moves --words en", input);
    moves(format!("\n{} A", CASA.replace("6C", "7C"))).refused("line 2: row 8 must have 15 squares, and has 16");
    moves(CASA.into()).refused("line 1: the rack is missing");
    moves(format!("{CASA} ABCDEFGH")).refused("the rack has 8 tiles, and the limit is 7");
    moves("1".repeat(3000)).refused("the limit is 2000 bytes");
    run("mosaico moves --words en --board round", "").refused("expected standard, mosaico");
}

#[test]
fn a_record_is_replayed_in_any_encoding() {
    let crlf = RECORD.replace('\n', "\r\n");
    for bytes in [RECORD.into(), windows_1252(&crlf), utf16(&crlf, u16::to_le_bytes)] {
        assert_eq!(run(&format!("mosaico replay {}", file("mosaico-good.gcg", bytes)), "").printed(), REPLAYED);
    }
}

#[test]
fn a_record_may_name_its_tiles_and_squares_and_a_flag_overrides_it() {
    let name = file("mosaico-own.gcg", "#tile-distribution portuguese\n#board-layout mosaico\n>a: 8E CASAL +18 18");
    assert_eq!(run(&format!("mosaico replay {name}"), "").printed(), "a\t8E CASAL\t18\t18\n");
    run(&format!("mosaico replay {name} --values en"), "").refused("line 3: the score is 20, but the file says 18");
    run(&format!("mosaico replay {name} --board standard"), "").refused("the score is 14");
}

#[test]
fn a_bad_record_is_replayed_up_to_its_fault() {
    let replay = |text: &str| run(&format!("mosaico replay {}", file("mosaico-bad.gcg", text)), "");
    let wrong = replay(&RECORD.replace("+16", "+17"));
    assert_eq!((wrong.status, &*wrong.out), (1, "césar\t8D WINDY\t32\t32\n"));
    assert_eq!(wrong.err, "pecinhas: mosaico-bad.gcg: line 4: the score is 16, but the file says 17\n");
    replay(&RECORD.replace("8D", "7D")).refused("line 3: the first move must cover the centre");
    replay("").refused("the record is empty");
    replay(&"#".repeat(2 << 20)).refused("the limit is 1 MB");
    run("mosaico replay missing.gcg", "").refused("cannot read the record missing.gcg");
}
