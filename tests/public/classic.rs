//! Every example of the rules, through the library and through the built program.

use pecinhas::{ClueRule, Duel, Solver, Values, clue};
use serde::Deserialize;

use crate::support::{file, run};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cases {
    monta: Vec<Monta>,
    duelo: Vec<Duelo>,
    palpite: Vec<Palpite>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Monta {
    why: String,
    rack: String,
    words: Option<Vec<String>>,
    values: Option<String>,
    bonus: Option<usize>,
    #[serde(default)]
    blanks: bool,
    output: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Duelo {
    words: [String; 2],
    values: Option<String>,
    scores: [u32; 2],
    output: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Palpite {
    secret: String,
    guesses: Vec<String>,
    rule: String,
    output: Vec<String>,
}

fn cases() -> Cases {
    let cases: Cases = serde_json::from_str(include_str!("../data/classic.json")).unwrap();
    assert_eq!([cases.monta.len(), cases.duelo.len(), cases.palpite.len()], [26, 9, 12]);
    cases
}

fn values(name: &str) -> Values {
    match name {
        "monta" => Values::Monta,
        "en" => Values::En,
        "pt" => Values::Pt,
        _ => panic!("unknown values: {name}"),
    }
}

/// A flag with its value, or nothing, which leaves the program to its default.
fn flag(name: &str, value: Option<impl std::fmt::Display>) -> String {
    value.map(|value| format!(" --{name} {value}")).unwrap_or_default()
}

fn text(lines: &[String]) -> String {
    lines.join("\n") + "\n"
}

#[test]
fn monta_in_the_library() {
    for case in cases().monta {
        let mut solver = case.words.map_or_else(Solver::classic, |words| Solver::from_list(text(&words)).unwrap());
        if let Some(name) = case.values {
            solver = solver.values(values(&name));
        }
        let solution = solver.bonus(case.bonus.unwrap_or(0)).blanks(case.blanks).solve(&case.rack).unwrap();
        assert_eq!(solution.to_string(), case.output.join("\n"), "{}", case.why);
    }
}

#[test]
fn monta_in_the_terminal() {
    for case in cases().monta {
        let words = flag("words", case.words.map(|words| file("classic-case.txt", text(&words))));
        let blanks = if case.blanks { " --blanks" } else { "" };
        let arguments = format!("monta{words}{}{}{blanks}", flag("values", case.values), flag("bonus", case.bonus));
        assert_eq!(run(&arguments, text(&[case.rack])).printed(), text(&case.output), "{}", case.why);
    }
}

#[test]
fn duelo_in_the_library() {
    for case in cases().duelo {
        let duel = Duel::new(&case.words[0], &case.words[1], values(case.values.as_deref().unwrap_or("en"))).unwrap();
        assert_eq!((duel.scores(), vec![duel.to_string()]), (case.scores, case.output), "{:?}", case.words);
    }
}

#[test]
fn duelo_in_the_terminal() {
    for case in cases().duelo {
        let printed = run(&format!("duelo{}", flag("values", case.values)), text(&case.words)).printed();
        assert_eq!(printed, text(&case.output), "{:?}", case.words);
    }
}

/// The library gives clues; a game's last line is the terminal's.
#[test]
fn palpite_in_the_library() {
    for case in cases().palpite {
        let rule = if case.rule == "simple" { ClueRule::Simple } else { ClueRule::Counted };
        let (_, clues) = case.output.split_last().unwrap();
        for (guess, expected) in case.guesses.iter().zip(clues) {
            assert_eq!(&clue(&case.secret, guess, rule).unwrap(), expected, "{} / {guess}", case.secret);
        }
    }
}

#[test]
fn palpite_in_the_terminal() {
    for case in cases().palpite {
        let printed = run(&format!("palpite --rule {}", case.rule), text(&[case.secret]) + &text(&case.guesses));
        assert_eq!(printed.printed(), text(&case.output));
    }
}
