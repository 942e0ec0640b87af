//! `pecinhas coach`, run as a person runs it.

use std::collections::BTreeMap;

use pecinhas::{ClueRule, clue};

use crate::support::{Run, file, run};

/// Runs the coach on two lists, whose files are named after the test.
fn coach(test: &str, answers: &str, guesses: &str, args: &str) -> Run {
    let [answers, guesses] = [("answers", answers), ("guesses", guesses)]
        .map(|(list, words)| format!("--{list} {}", file(&format!("coach-{test}-{list}.txt"), words)));
    run(&format!("coach {answers} {guesses} {args}"), "")
}

/// Every `step`th word of one of our lists.
fn our_words(language: &str, tier: &str, length: usize, step: usize) -> String {
    let words = run(&format!("words --lang {language} --tier {tier} --length {length}"), "").printed();
    words.lines().step_by(step).map(|word| format!("{word}\n")).collect()
}

/// Plays a printed tree against the answers, and returns its last line.
fn replay<'a>(output: &'a str, answers: &str, hard: bool) -> &'a str {
    let (tree, summary) = output.trim_end().rsplit_once('\n').unwrap();
    let (mut total, mut moves) = (0, BTreeMap::new());
    assert_eq!(tree.lines().count(), answers.lines().count());
    for (line, answer) in tree.lines().zip(answers.lines()) {
        let game: Vec<&str> = line.split(' ').collect();
        assert!(game.len() <= 6 && game.last() == Some(&answer), "{line}");
        let mut seen: Vec<String> = Vec::new();
        for guess in game {
            assert_eq!(*moves.entry(seen.clone()).or_insert(guess), guess, "the same clues, and another guess");
            assert!(!hard || seen.iter().all(|earlier| obeys(guess, earlier)), "{line}");
            seen.push(clue(answer, guess, ClueRule::Counted).unwrap());
            total += 1;
        }
    }
    let average = f64::from(total) / answers.lines().count() as f64;
    assert!(summary.starts_with(&format!("total {total}, average {average:.4}, ")), "{summary}");
    summary
}

/// Hard mode, from the text of a clue.
fn obeys(guess: &str, earlier: &str) -> bool {
    let capitals = clue(guess, guess, ClueRule::Counted).unwrap();
    let known = earlier.to_ascii_uppercase();
    earlier.chars().zip(capitals.chars()).all(|(mark, letter)| !mark.is_uppercase() || mark == letter)
        && known.chars().all(|c| c == '_' || capitals.matches(c).count() >= known.matches(c).count())
}

#[test]
fn a_small_list_gets_its_optimum_and_its_tree() {
    let run = |args| coach("small", "gato\nmato\nrato\nSOFÁ\n", "bato, grum", args).printed();
    let tree = "bato grum gato\nbato grum mato\nbato grum rato\nbato sofá\n";
    assert_eq!(run("--opener BATO --tree"), format!("{tree}total 11, average 2.7500, proven\n"));
    assert_eq!(run("--opener sofa --hard"), "total 10, average 2.5000, proven\n");
}

#[test]
fn the_tree_replays_to_the_printed_total_at_every_length_and_in_both_modes() {
    for (length, language) in (4..=8).zip(["pt", "en"].into_iter().cycle()) {
        let (answers, guesses) =
            (our_words(language, "answers", length, 11), our_words(language, "familiar", length, 7));
        for opener in answers.lines().skip(length).step_by(50) {
            for mode in ["", " --hard"] {
                let output = coach("tree", &answers, &guesses, &format!("--opener {opener} --tree{mode}")).printed();
                assert!(replay(&output, &answers, !mode.is_empty()).ends_with(", proven"));
            }
        }
    }
}

#[test]
fn with_no_time_it_prints_a_strategy_and_claims_no_proof() {
    let (answers, guesses) = (our_words("en", "answers", 5, 1), our_words("en", "all", 5, 1));
    let output = coach("no-time", &answers, &guesses, "--opener audio --tree --seconds 0").printed();
    assert!(replay(&output, &answers, false).ends_with(", best found"));
}

#[test]
fn each_refusal_names_its_cause() {
    let family = "bato cato dato fato gato jato mato";
    for (answers, guesses, args, cause) in [
        ("gato\nmato\nporta", "gato", "--opener gato", "mixed lengths: \"porta\" has 5 letters"),
        ("gato", "porta", "--opener gato", "mixed lengths: the answers have 4"),
        ("sol", "sol", "--opener sol", "the coach takes 4 to 8"),
        ("", "gato", "--opener gato", "answers.txt: the list is empty"),
        ("gato", "\n\n", "--opener gato", "guesses.txt: the list is empty"),
        ("gato", "mato", "--opener rato", "unknown opener: \"rato\""),
        ("gato", "mato", "--opener g4to", "unknown opener"),
        ("gato", "mato", "--opener gato --seconds -1", "expected a time"),
        (family, family, "--opener gato", "cannot be solved in six"),
        (family, "bcdf", "--opener gato --hard", "cannot be solved in six"),
    ] {
        coach("refusals", answers, guesses, args).refused(cause);
    }
    assert!(coach("refusals", family, "bcdf", "--opener gato").printed().starts_with("total "));
}
