//! `pecinhas daily`, through the built program.

use crate::support::run;

fn printed(arguments: &str) -> String {
    run(&format!("daily {arguments}"), "").printed()
}

/// One of the three columns, of the lines of one game.
fn column<'a>(text: &'a str, game: &str, index: usize) -> Vec<&'a str> {
    let rows = text.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    rows.filter(|row| row[1] == game).map(|row| row[index]).collect()
}

#[test]
fn a_day_is_four_lines() {
    assert_eq!(
        printed("--lang pt --date 2026-12-01"),
        "2026-12-01\tpalpite\tfútil\n\
         2026-12-01\tpalpite-2\tsigno milha\n\
         2026-12-01\tpalpite-4\tvaral fosso fusão galho\n\
         2026-12-01\tmonta\taipgcespr 6\n"
    );
}

#[test]
fn the_days_are_those_of_the_committed_schedules() {
    for language in ["pt", "en"] {
        let file = |game| std::fs::read_to_string(format!("data/schedule/{language}-{game}.txt")).unwrap();
        let (secrets, racks) = (file("palpite"), file("monta"));
        let text = printed(&format!("--lang {language} --date 2026-12-01 --days 2000"));

        assert_eq!(column(&text, "palpite", 2), secrets.lines().cycle().take(2000).collect::<Vec<_>>());
        // The goal and its word are left out.
        let racks = racks.lines().map(|line| line.rsplitn(3, ' ').last().unwrap());
        assert_eq!(column(&text, "monta", 2), racks.cycle().take(2000).collect::<Vec<_>>());
    }
}

#[test]
fn a_game_can_be_asked_for_alone() {
    let day = printed("--lang pt --date 2026-12-01");
    let alone = ["palpite", "palpite-2", "palpite-4", "monta"];
    assert_eq!(alone.map(|game| printed(&format!("--lang pt --date 2026-12-01 --game {game}"))).concat(), day);

    // The computer's words are left out.
    let schedule = std::fs::read_to_string("data/schedule/en-duelo.txt").unwrap();
    let racks: Vec<&str> = schedule.lines().nth(1).unwrap().split(' ').step_by(2).collect();
    assert_eq!(
        printed("--lang en --date 2026-12-02 --game duelo"),
        format!("2026-12-02\tduelo\t{}\n", racks.join(" "))
    );
}

#[test]
fn a_day_is_the_same_alone_and_in_a_run_of_days() {
    let run = printed("--lang en --date 2028-02-28 --days 3");
    let dates = ["2028-02-28", "2028-02-29", "2028-03-01"];
    assert_eq!(column(&run, "monta", 0), dates);
    assert_eq!(run, dates.map(|date| printed(&format!("--lang en --date {date}"))).concat());
}

#[test]
fn the_calendars_last_day_has_puzzles() {
    assert_eq!(column(&printed("--lang pt --date 9999-12-31"), "palpite-4", 0), ["9999-12-31"]);
}

#[test]
fn a_refusal_names_its_cause_and_prints_no_puzzle() {
    for (arguments, cause) in [
        ("--lang pt --date 01/12/2026", "written as YYYY-MM-DD"),
        ("--lang pt --date 2027-02-29", "a real date"),
        ("--lang pt --date 2026-11-30 --days 5", "no puzzle before 2026-12-01"),
        ("--lang pt --date 2026-12-01 --days 0", "from 1 to 36525"),
        ("--lang pt --date 2026-12-01 --days -1", "from 1 to 36525"),
        ("--lang pt --date 2026-12-01 --days 36526", "from 1 to 36525"),
        ("--lang pt --date 2026-12-01 --days 99999999999999999999", "from 1 to 36525"),
        ("--lang pt --date 9999-12-31 --days 2", "ends on 9999-12-31"),
        ("--lang es --date 2026-12-01", "pt, en"),
        ("--lang pt", "--date"),
    ] {
        run(&format!("daily {arguments}"), "").refused(cause);
    }
}
