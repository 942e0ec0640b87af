//! The embedded dictionaries: `pecinhas words`, `monta --words pt|en` and their licences.

use std::collections::HashSet;
use std::fs;

use unicode_normalization::UnicodeNormalization;

use crate::support::{file, run};

fn words(arguments: &str) -> Vec<String> {
    run(&format!("words --lang {arguments}"), "").printed().lines().map(String::from).collect()
}

fn unaccented(word: &str) -> String {
    word.nfd().filter(char::is_ascii).collect()
}

#[test]
fn words_are_printed_in_lower_case_in_every_spelling_and_in_alphabetical_order() {
    let all = words("pt --length 5");
    assert!(all.iter().all(|word| word.chars().count() == 5 && word.chars().all(char::is_lowercase)));
    assert!(all.is_sorted_by(|a, b| (unaccented(a), a) < (unaccented(b), b)));
    let spellings: Vec<_> = all.iter().filter(|word| unaccented(word) == "sabia").collect();
    assert_eq!(spellings, ["sabia", "sabiá", "sábia"]);
}

#[test]
fn the_tiers_are_nested_and_the_default_is_all() {
    for language in ["pt", "en"] {
        let [default, all, familiar, answers] = ["", "--tier all", "--tier familiar", "--tier answers"]
            .map(|tier| HashSet::<String>::from_iter(words(&format!("{language} --length 6 {tier}"))));
        assert!(default == all && all.is_superset(&familiar) && familiar.is_superset(&answers));
        assert!(all.len() > familiar.len() && familiar.len() > answers.len() && answers.len() >= 800);
    }
}

#[test]
fn plurals_and_conjugations_are_words_and_pronoun_stubs_are_not() {
    let known = [5, 7, 8].map(|length| words(&format!("pt --length {length}"))).concat();
    let has = |word: &str| known.iter().any(|known| known == word);
    assert!(has("aulas") && has("atire") && has("corremos") && !has("corremo"));
}

/// Goals, hints and the computer's moves all come from the familiar tier, which holds the answers.
#[test]
fn no_offensive_word_is_familiar_and_no_name_is_an_answer() {
    for (language, names) in [("pt", "maria pedro paulo brasil lisboa"), ("en", "james sarah david london paris")] {
        let familiar: HashSet<_> = words(&format!("{language} --tier familiar")).into_iter().collect();
        let blocked = fs::read_to_string(format!("data/words/{language}/blocked.txt")).unwrap();
        let blocked: Vec<_> = blocked.lines().filter_map(|line| line.split('#').next()).map(str::trim).collect();
        assert!(blocked.len() > 100);
        assert_eq!(blocked.iter().find(|&&word| familiar.contains(word)), None);

        let answers = words(&format!("{language} --tier answers"));
        assert_eq!(names.split(' ').find(|name| answers.iter().any(|answer| answer == name)), None);
    }
}

#[test]
fn monta_searches_a_whole_language_and_prints_even_an_offensive_word() {
    assert_eq!(run("monta --words pt", "zimefos").printed(), "FIZEMOS, palavra de 25 pontos\n");
    let printed = run("monta --words en --values en", "xaz\nkcuf").printed();
    assert_eq!(printed, "ZAX, palavra de 19 pontos\nFUCK, palavra de 13 pontos\n");
}

#[test]
fn a_language_gives_the_answers_of_its_printed_words() {
    let list = file("english.txt", words("en").join("\n"));
    let racks = format!("retains\nquizzed??\nxylophne?\naeioubcdfglmnrst???\n{}\n", "?".repeat(1000));
    let answers = |words| run(&format!("monta --words {words} --blanks --bonus 3"), &racks).printed();
    assert_eq!(answers("en"), answers(list));
    assert_eq!(answers("en").matches(" pontos\n").count(), 5);
}

#[test]
fn real_tiles_are_spent_and_the_blank_is_left() {
    let printed = run(&format!("monta --blanks --words {}", file("casa.txt", "casa")), "CASA?").printed();
    assert_eq!(printed, "CASA, palavra de 6 pontos\nSobraram: ?\n");
}

#[test]
fn a_word_scores_the_same_in_every_list_and_in_a_duel() {
    let own = file("banheiro.txt", "banheiro");
    for (name, values) in [("monta", pecinhas::Values::Monta), ("pt", pecinhas::Values::Pt)] {
        let [score, _] = pecinhas::Duel::new("banheiro", "", values).unwrap().scores();
        for words in ["classic", "pt", own] {
            let printed = run(&format!("monta --words {words} --values {name}"), "oriehnab").printed();
            assert_eq!(printed, format!("BANHEIRO, palavra de {score} pontos\n"), "{words}");
        }
    }
}

#[test]
fn the_program_prints_every_licence_notice_whole() {
    let printed = run("licenses", "").printed();
    for notice in fs::read_dir("data/licenses").unwrap().map(|entry| entry.unwrap().path()) {
        assert!(printed.contains(&fs::read_to_string(&notice).unwrap()), "{}", notice.display());
    }
    assert!(["VERO", "SCOWL", "WordNet", "Mozilla Public License"].iter().all(|name| printed.contains(name)));
}
