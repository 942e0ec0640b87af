//! The games as a person plays them, typing at a terminal.

use std::fs::File;
use std::io::Write;

use crate::support::{Run, command, finish};

/// Ctrl+D.
const END: &str = "\x04";

fn typed(arguments: &str, keys: &str) -> Run {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut keyboard = File::from(terminal.master);
    keyboard.write_all(keys.as_bytes()).unwrap();
    finish(command(arguments).stdin(terminal.slave).spawn().unwrap(), b"")
}

#[test]
fn monta_asks_for_racks_until_the_person_leaves() {
    let prompt = "Digite as letras disponíveis nesta jogada: ";
    let err = format!("{prompt}{prompt}pecinhas: too long: the limit is 1000 characters\n{prompt}{prompt}\n");
    let keys = format!("\n{}\nuva\n{END}", "a".repeat(1001));
    assert_eq!(typed("monta", &keys), Run { status: 0, out: "UVA, palavra de 7 pontos\n".into(), err });
}

#[test]
fn duelo_asks_each_player() {
    let expected = Run { status: 0, out: "Player 1 wins!\n".into(), err: "Player 1: Player 2: ".into() };
    assert_eq!(typed("duelo", "COMPUTER\nscience\n"), expected);
}

#[test]
fn palpite_asks_again_and_a_refused_guess_costs_nothing() {
    let err = "Palavra secreta: pecinhas: the secret holds '3', which is not a letter\n\
               Palavra secreta: \
               Palpite 1/6 (5 letras): pecinhas: the guess must have 5 letters, and has 3\n\
               Palpite 1/6 (5 letras): \
               Palpite 2/6 (5 letras): ";
    let expected = Run { status: 0, out: "_a_AR\nREMAR\nResposta correta\n".into(), err: err.into() };
    assert_eq!(typed("palpite", "r3mar\nremar\nmar\nfalar\nremar\n"), expected);
}

#[test]
fn leaving_in_the_middle_of_a_game_is_a_failure() {
    typed("palpite", &format!("remar\n{END}")).refused("ended before guess 1 of 6");
}
