//! Checks the committed schedules as the game reads them. No word list is consulted, so editing one
//! cannot fail these tests.

use std::collections::{HashMap, HashSet};
use std::fs;

use pecinhas::internals::calendar::Date;
use pecinhas::internals::games::duelo::{DueloSchedule, Match, Seat};
use pecinhas::internals::games::monta::{MontaSchedule, Puzzle};
use pecinhas::internals::games::palpite::PalpiteSchedule;
use pecinhas::internals::named::Named;
use pecinhas::internals::saves::{Fields, Game};
use pecinhas::internals::words::language::Language;
use pecinhas::internals::words::word::Word;

use crate::project_root;
use crate::words::sha256_hex;

const THREE_YEARS: usize = 1096;
const REST_DAYS: usize = 60;
/// Once round the longest ring, and then far enough to meet whatever the wrap brings together.
const DAYS_CHECKED: i32 = 2100;

fn read(language: Language, game: &str) -> String {
    let path = format!("data/schedule/{}-{game}.txt", language.name());
    let text = fs::read_to_string(project_root().join(path)).unwrap();
    assert!(text.lines().count() + REST_DAYS < DAYS_CHECKED as usize);
    text
}

fn dates() -> impl Iterator<Item = Date> {
    (0..DAYS_CHECKED).map(|day| Date::FIRST.plus(day))
}

/// Each day's seven secrets, the single game's first.
fn palpite_days(language: Language) -> Vec<Vec<Word>> {
    let text = read(language, "palpite");
    let schedule = PalpiteSchedule::new(&text);
    let secrets = |date| [1, 2, 4].map(|boards| schedule.secrets(date, boards).unwrap()).concat();
    dates().map(secrets).collect()
}

fn monta_days(language: Language) -> Vec<Puzzle> {
    let text = read(language, "monta");
    let schedule = MontaSchedule::new(&text);
    dates().map(|date| schedule.puzzle(date, language).unwrap()).collect()
}

fn duelo_days(language: Language) -> Vec<Match> {
    let text = read(language, "duelo");
    let schedule = DueloSchedule::new(&text);
    dates().map(|date| schedule.game(date, language).unwrap()).collect()
}

/// Players have saved and shared these days. If this fails, undo the change: don't update the hash.
#[test]
fn no_scheduled_day_has_changed() {
    let hashes = [Language::Pt, Language::En].map(|language| {
        let secrets = palpite_days(language).concat();
        let secrets: String = secrets.iter().map(|word| format!("{word}\n")).collect();
        let racks: String = monta_days(language).iter().map(|day| format!("{day}\n")).collect();
        [secrets, racks].map(|text| sha256_hex(text.as_bytes())[..16].to_owned())
    });
    assert_eq!(hashes, [["17d3bdfaa878b737", "98181e9aa36da42f"], ["7ed2d2a4c4d10785", "034417f482092b32"]]);
}

/// As above: don't update the hash.
#[test]
fn no_daily_match_has_changed() {
    let hashes = [Language::Pt, Language::En].map(|language| {
        let day = |game: &Match| {
            let Fields { version, puzzle, options, moves } = game.write();
            format!("{version}|{puzzle}|{options}|{moves}|{}\n", game.total(Seat::Second, 5))
        };
        sha256_hex(duelo_days(language).iter().map(day).collect::<String>().as_bytes())[..16].to_owned()
    });
    assert_eq!(hashes, ["3c866c0cc08ec687", "9098677bdb19cfa5"]);
}

#[test]
fn each_daily_match_has_five_good_racks_of_its_own_and_five_words() {
    for language in Language::all() {
        let days = duelo_days(language);
        for game in &days {
            assert_eq!(game.turns(Seat::Second).iter().flatten().count(), 5, "{}", game.racks_text());
            for faces in game.racks_text().split(' ') {
                assert!(faces.matches(['a', 'e', 'i', 'o', 'u']).count() >= 3, "{faces}");
                assert!(faces.replace(['a', 'e', 'i', 'o', 'u', '?'], "").len() >= 3, "{faces}");
            }
        }
        assert_eq!(days[..THREE_YEARS].iter().map(Match::racks_text).collect::<HashSet<_>>().len(), THREE_YEARS);
    }
}

#[test]
fn the_single_game_repeats_no_word_for_three_years() {
    for language in Language::all() {
        let mut last_day = HashMap::new();
        for (day, secrets) in palpite_days(language).iter().enumerate() {
            if let Some(last) = last_day.insert(secrets[0].letters(), day) {
                assert!(day - last > THREE_YEARS, "{} on days {last} and {day}", secrets[0]);
            }
        }
    }
}

#[test]
fn no_secret_comes_twice_on_a_day_or_within_sixty_days() {
    for language in Language::all() {
        let mut last_day = HashMap::new();
        for (day, secrets) in palpite_days(language).iter().enumerate() {
            assert_eq!(secrets.len(), 7);
            for secret in secrets {
                assert_eq!(secret.len(), PalpiteSchedule::WORD_LENGTH, "{secret}");
                if let Some(last) = last_day.insert(secret.letters(), day) {
                    assert!(day - last > REST_DAYS, "{secret} on days {last} and {day}");
                }
            }
        }
    }
}

#[test]
fn each_goal_is_the_score_of_a_best_word_that_comes_once_in_three_years() {
    for language in Language::all() {
        let days = monta_days(language);
        for puzzle in &days {
            let play = puzzle.rack.play(&puzzle.best.word, puzzle.scoring).unwrap();
            assert_eq!(play.score(), puzzle.goal(), "{puzzle}");
            assert!(puzzle.best.word.len() >= 5, "{puzzle}");
        }
        let words = days[..THREE_YEARS].iter().map(|puzzle| puzzle.best.word.letters());
        assert_eq!(words.collect::<HashSet<_>>().len(), THREE_YEARS);
    }
}

#[test]
fn the_schedules_never_run_out() {
    for language in Language::all() {
        assert!(PalpiteSchedule::new(&read(language, "palpite")).secrets(Date::LAST, 4).is_some());
        assert!(DueloSchedule::new(&read(language, "duelo")).game(Date::LAST, language).is_some());
        assert!(MontaSchedule::new(&read(language, "monta")).puzzle(Date::LAST, language).is_some());
    }
}
