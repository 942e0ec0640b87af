//! The three games over a pipe.

use std::io::{BufRead, BufReader, Write};

use crate::support::{Run, command, finish, run, utf16, windows_1252};

const UVA: &str = "UVA, palavra de 7 pontos\n";

#[test]
fn monta_answers_every_line_that_is_not_empty() {
    let printed = run("monta", "uva\n\n \t\no\nyoqueiji").printed();
    let rest = "Nenhuma palavra encontrada\nSobraram: O\nQUEIJO, palavra de 25 pontos\nSobraram: I, Y\n";
    assert_eq!(printed, format!("{UVA}{rest}"));
    assert_eq!(run("monta", "").printed(), "");
}

#[test]
fn an_answer_comes_before_the_next_line_is_sent() {
    for (arguments, input, answer) in [("monta", "uva\n", UVA), ("palpite", "remar\nfalar\n", "_a_AR\n")] {
        let mut child = command(arguments).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        assert_eq!(line, answer);
        finish(child, b"");
    }
}

#[test]
fn the_way_that_input_was_saved_changes_nothing() {
    for (arguments, text, expected) in [
        ("monta", "pé\nxícara\n", "PÉ, palavra de 4 pontos\nXÍCARA, palavra de 15 pontos\n"),
        ("duelo", "café\ncafe\n", "Tie!\n"),
        ("palpite", "pé\npá\npé\n", "P_\nPE\nResposta correta\n"),
    ] {
        let crlf = text.replace('\n', "\r\n");
        for input in [
            text.into(),
            text.trim_end().into(),
            text.to_uppercase().into(),
            text.replace('\n', "\r").into(),
            text.replace('\n', " \t\n\u{a0} ").into(),
            text.replace('é', "e\u{301}").into(),
            format!("\u{feff}{crlf}").into(),
            utf16(&crlf, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
            windows_1252(&crlf),
        ] {
            assert_eq!(run(arguments, &input).printed(), expected, "{input:?}");
        }
    }
}

#[test]
fn any_run_of_accents_in_windows_1252_is_read_as_it_is_in_utf_8() {
    let accents = || "àáâãçéêíóôõúÀÁÂÃÇÉÊÍÓÔÕÚ".chars();
    let racks: String = accents().flat_map(|a| accents().map(move |b| format!("{a}{b}\n{a}{b}{a}o\n"))).collect();
    assert_eq!(run("monta", windows_1252(&racks)).printed(), run("monta", racks).printed());
}

#[test]
fn emoji_other_scripts_and_markup_are_leftover_tiles() {
    for (rack, left) in [("uva<b>", "B, <, >"), ("👍🏽u👨‍👩‍👧v🇧🇷a", "👍🏽, 👨‍👩‍👧, 🇧🇷"), ("uvaжß字", "ж, ß, 字")]
    {
        assert_eq!(run("monta", rack).printed(), format!("{UVA}Sobraram: {left}\n"));
    }
}

#[test]
fn in_a_duel_an_empty_line_is_a_word_and_a_missing_one_is_an_error() {
    assert_eq!(run("duelo", "\r\na\r\n").printed(), "Player 2 wins!\n");
    assert_eq!(run("duelo", "a\n\nzzz\n").printed(), "Player 1 wins!\n");
    run("duelo", "").refused("ended before player 1");
    run("duelo", "a\r\n").refused("ended before player 2");
}

#[test]
fn palpite_uses_the_simple_rule_skips_blank_lines_and_reads_nothing_after_its_end() {
    let printed = run("palpite", "\nremar\n\n \nfalar\n\nremar\nnot a guess\n").printed();
    assert_eq!(printed, "_a_AR\nREMAR\nResposta correta\n");
}

#[test]
fn a_bad_secret_is_refused_with_its_cause() {
    for (secret, cause) in [
        ("ca5a", "line 1: the secret holds '5', which is not a letter"),
        ("pé de", "holds ' '"),
        ("a", "2 to 15 letters, and has 1"),
        ("abcdefghijklmnop", "2 to 15 letters, and has 16"),
        ("\n", "ended before the secret"),
    ] {
        run("palpite", secret).refused(cause);
    }
}

#[test]
fn a_bad_guess_or_an_early_end_stops_a_piped_game_after_the_clues_so_far() {
    for (rest, cause) in [
        ("\nmar\nremar\n", "line 4: the guess must have 5 letters, and has 3"),
        ("rem4r\nremar\n", "line 3: the guess holds '4', which is not a letter"),
        ("\n", "the input ended before guess 2 of 6"),
    ] {
        let stopped = Run { status: 1, out: "_a_AR\n".into(), err: format!("pecinhas: {cause}\n") };
        assert_eq!(run("palpite", format!("remar\nfalar\n{rest}")), stopped);
    }
}

#[test]
fn a_line_may_hold_a_thousand_characters_as_a_person_sees_them() {
    for tile in ["k", "e\u{301}", "👨‍👩‍👧‍👦"] {
        assert_eq!(run("monta", tile.repeat(1000)).printed().matches(", ").count(), 999);
        assert_eq!(run("duelo", format!("{0}\n{0}", tile.repeat(1000))).printed(), "Tie!\n");
        for game in ["monta", "duelo"] {
            run(game, tile.repeat(1001)).refused("the limit is 1000 characters");
        }
    }
    run("palpite", "a".repeat(1001)).refused("the limit is 1000 characters");
    run("palpite", format!("sol\n{}", "a".repeat(1001))).refused("the limit is 1000 characters");
}

#[test]
fn an_endless_line_is_refused_without_waiting_for_its_end() {
    let mut child = command("monta").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(&[b'a'; 4096]).is_ok() {}
    finish(child, b"").refused("the limit is 1000 characters");
}

#[test]
fn no_pair_of_bytes_makes_a_game_panic() {
    let pairs: Vec<u8> = (0..=u16::MAX).step_by(7).flat_map(|pair| [(pair >> 8) as u8, pair as u8, b'\n']).collect();
    assert!(run("monta --blanks", &pairs).printed().lines().count() > 10_000);
    for mark in [&b""[..], b"\xff\xfe", b"\xfe\xff", b"\xef\xbb"] {
        for game in ["monta", "duelo", "palpite"] {
            assert!(run(game, [mark, &pairs[20_000..20_301]].concat()).status <= 1);
        }
    }
}
