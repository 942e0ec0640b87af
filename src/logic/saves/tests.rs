//! What saves promise whatever the game, tried on a toy one.

use proptest::prelude::*;

use super::*;
use crate::logic::calendar::Date;
use crate::logic::random::Random;
use crate::logic::testing::{mutated, seeded};
use crate::logic::words::language::Language::Pt;

/// Guesses until `win` or `lose`.
#[derive(Clone, Debug, PartialEq)]
struct Toy(String);

const MODE: Mode = Mode {
    name: "toy",
    is_daily: true,
    version: 1,
    outcome: |_, fields| {
        let stage = match items(&fields.moves).last() {
            Some("win") => Stage::Won,
            Some("lose") => Stage::Lost,
            _ => Stage::Begun,
        };
        let tally = items(&fields.moves).count();
        Some(Outcome { stage, merit: -(tally as i32), tally, brief: String::new() })
    },
};
const DAYS: u64 = 6;
const TODAY: Date = Date::FIRST.plus(DAYS as i32 - 1);

impl Game for Toy {
    fn write(&self) -> Fields {
        Fields { version: 1, puzzle: "puzzle".into(), options: String::new(), moves: self.0.clone() }
    }

    fn read(_: GameId, fields: &Fields) -> Option<Toy> {
        (!fields.moves.contains("illegal")).then(|| Toy(fields.moves.clone()))
    }

    fn is_decided(&self) -> bool {
        self.0.ends_with("win") || self.0.ends_with("lose")
    }
}

fn id(day: u64) -> GameId {
    GameId { mode: MODE, language: Pt, serial: day }
}

fn record(moves: &str, started: u64, on_its_day: bool) -> Record<Toy> {
    let game = Toy(moves.into());
    Record { started, finished: game.is_decided().then_some(started + 60), on_its_day, game }
}

/// One tab.
struct Tab {
    memory: Memory,
    store: Store,
}

impl Tab {
    fn on(memory: &Memory) -> Tab {
        Tab { memory: memory.clone(), store: Store::new(memory.clone()) }
    }

    fn with(history: &[Option<Record<Toy>>]) -> Tab {
        let tab = Tab::on(&Memory::default());
        for (day, record) in (1..).zip(history) {
            record.iter().for_each(|record| tab.step(|saves| saves.save(id(day), record)));
        }
        tab
    }

    fn step<T>(&self, step: impl FnOnce(&Saves) -> T) -> T {
        self.store.catch_up();
        let saves = Saves::new(&self.store, TODAY);
        let result = step(&saves);
        self.store.commit(saves.close().0);
        result
    }

    fn play(&self, day: u64, moves: &str) {
        self.step(|saves| saves.save(id(day), &record(moves, 0, true)));
    }

    fn moves(&self, day: u64) -> Option<String> {
        self.step(|saves| saves.load::<Toy>(id(day))).map(|record| record.game.0)
    }

    fn export(&self) -> String {
        self.step(|saves| saves.export(&[MODE]))
    }

    fn import(&self, text: &str) -> Result<Imported, ImportError> {
        self.store.import(text, &[MODE], TODAY)
    }

    fn stats(&self) -> Stats {
        self.step(|saves| saves.stats(MODE, Pt))
    }

    /// Whether the record is stored, as it is or with more moves.
    fn keeps(&self, day: u64, record: &Record<Toy>) -> bool {
        let wanted = record.holding(record.game.write());
        let lines = self.step(|saves| saves.lines(id(day)));
        lines.iter().filter_map(|line| Entry::parse(line, 1).ok()).any(|kept| kept == wanted || kept.continues(&wanted))
    }
}

fn history() -> impl Strategy<Value = Vec<Option<Record<Toy>>>> {
    let moves = prop::sample::select(&["a", "b", "a b", "win", "a win", "a b win", "b win", "a lose", "lose"][..]);
    let game = (moves, 0..2u64, prop::bool::weighted(0.85));
    let day =
        prop::option::weighted(0.8, game.prop_map(|(moves, started, is_timely)| record(moves, started, is_timely)));
    prop::collection::vec(day, DAYS as usize)
}

/// The slow and obvious twin of [`Saves::daily_streak`], for a device with one try a day.
fn counted_streak(history: &[Option<Record<Toy>>]) -> usize {
    let is_kept =
        |day: &&Option<Record<Toy>>| day.as_ref().is_some_and(|day| day.on_its_day && day.game.0.ends_with("win"));
    let (today, before) = history.split_last().unwrap();
    let run = before.iter().rev().take_while(is_kept).count();
    match today {
        _ if is_kept(&today) => run + 1,
        Some(today) if today.game.0.ends_with("lose") => 0,
        _ => run,
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_streak_is_the_days_won_in_a_row(history in history()) {
        prop_assert_eq!(Tab::with(&history).stats().streak, counted_streak(&history));
    }

    #[test]
    fn an_import_destroys_no_game_and_lowers_no_streak_in_either_order(ours in history(), theirs in history()) {
        let tabs = [Tab::with(&ours), Tab::with(&theirs)];
        let (files, before) = (tabs.each_ref().map(Tab::export), tabs.each_ref().map(Tab::stats));
        for (index, tab) in tabs.iter().enumerate() {
            tab.import(&files[1 - index]).unwrap();
            for (day, record) in (1..).zip(&ours).chain((1..).zip(&theirs)) {
                prop_assert!(record.as_ref().is_none_or(|record| tab.keeps(day, record)), "day {}", day);
            }
            let after = tab.stats();
            prop_assert!(after.streak >= before[index].streak, "{:?} became {:?}", before[index], after);
            prop_assert!(before.iter().all(|old| after.best_streak >= old.best_streak && after.wins >= old.wins));
        }
        let merged = tabs[0].export();
        prop_assert_eq!(&merged, &tabs[1].export());

        let again = tabs[0].import(&merged).unwrap();
        prop_assert_eq!((again.added, again.merged, tabs[0].export()), (0, 0, merged));
    }

    #[test]
    fn an_import_breaks_no_brought_streak(ours in history(), theirs in history(), since in 0..DAYS as i32) {
        let tab = Tab::with(&ours);
        tab.step(|saves| saves.set_setting("brought:toy:pt", &format!("212 {}", Date::FIRST.plus(since))));
        let before = tab.stats().streak;
        tab.import(&Tab::with(&theirs).export()).unwrap();
        prop_assert!(tab.stats().streak >= before);
    }

    #[test]
    fn an_import_is_whole_or_changes_nothing(ours in history(), theirs in history(), room in 19_900..20_400usize) {
        let (tab, roomy, file) = (Tab::with(&ours), Tab::with(&ours), Tab::with(&theirs).export());
        let before = tab.memory.entries.borrow().clone();
        tab.memory.leave_room(Some(room));
        match tab.import(&file) {
            Ok(imported) => {
                prop_assert_eq!(Ok(imported), roomy.import(&file));
                prop_assert_eq!(&*tab.memory.entries.borrow(), &*roomy.memory.entries.borrow());
            }
            Err(error) => prop_assert_eq!((error, &*tab.memory.entries.borrow()), (ImportError::NoRoom, &before)),
        }
    }

    #[test]
    fn a_mangled_file_is_refused_or_gives_the_same_games(history in history(), seed: u64) {
        let (file, tab) = (Tab::with(&history).export(), Tab::with(&[]));
        let mangled = mutated(&mut Random::new(seed), file.as_bytes());
        let expected = if tab.import(&String::from_utf8_lossy(&mangled)).is_ok() { file } else { Tab::with(&[]).export() };
        prop_assert_eq!(tab.export(), expected);
    }
}

#[test]
fn an_earlier_loss_from_another_device_leaves_a_win_and_its_streak() {
    let loser = Tab::with(&[None, None, None, None, Some(record("lose", 0, true))]);
    let winner = Tab::with(&[]);
    (4..=6).for_each(|day| winner.step(|saves| saves.save(id(day), &record("a win", 500, true))));
    assert_eq!(winner.import(&loser.export()), Ok(Imported { merged: 1, ..Imported::default() }));
    assert_eq!((winner.moves(5).unwrap().as_str(), winner.stats().streak), ("a win", 3));
    assert!(winner.export().starts_with("pecinhas-history 2\n") && winner.export().contains("|lose|"));
}

#[test]
fn a_loss_from_elsewhere_waits_for_a_game_that_is_under_way_at_midnight() {
    let (tab, other) = (Tab::with(&[]), Tab::with(&[]));
    tab.play(DAYS, "a");
    other.play(DAYS, "lose");
    tab.import(&other.export()).unwrap();
    let moves_on = |days| Saves::new(&tab.store, TODAY.plus(days)).counted(id(DAYS)).unwrap().entry.game.moves;
    assert_eq!([0, 1, 2].map(moves_on), ["a", "a", "lose"]);
}

#[test]
fn an_import_that_would_fill_the_store_leaves_room_for_today() {
    let (tab, other) = (Tab::with(&[]), Tab::with(&[]));
    (1..=600).for_each(|day| other.play(day, "a b win"));
    tab.memory.leave_room(Some(30_000));
    assert_eq!(tab.import(&other.export()), Err(ImportError::NoRoom));
    tab.play(DAYS, "win");
    assert!(!tab.store.has_unsaved());
}

#[test]
fn moves_that_did_not_fit_are_written_once_there_is_room() {
    let tab = Tab::with(&[]);
    tab.memory.leave_room(Some(0));
    tab.play(DAYS, "a");
    assert!(tab.store.has_unsaved() && tab.export().contains("|a|"));
    tab.memory.leave_room(None);
    tab.step(|_| ());
    assert_eq!(Tab::on(&tab.memory).moves(DAYS).as_deref(), Some("a"));
}

#[test]
fn a_tab_that_could_not_save_never_writes_over_anothers_win() {
    let first = Tab::with(&[]);
    first.memory.leave_room(Some(0));
    first.play(DAYS, "a");
    first.memory.leave_room(None);
    Tab::on(&first.memory).play(DAYS, "b win");
    first.play(DAYS, "a b");
    let reloaded = Tab::on(&first.memory);
    assert_eq!(reloaded.moves(DAYS).as_deref(), Some("b win"));
    assert!(reloaded.keeps(DAYS, &record("a b", 0, true)));
}

#[test]
fn a_damaged_record_is_set_aside_and_a_newer_one_is_left_alone() {
    let lines = ["1|puzzle||a", "1|puzzle||illegal|0||d", "2|from a later version"];
    let stored: Vec<String> = (1..).zip(lines).map(|(day, line)| format!("g:toy:pt:{day}\t{line}")).collect();
    let tab = Tab::on(&Memory::holding(&stored.join("\n")));
    assert_eq!([1, 2, 3].map(|day| tab.moves(day)), [None, None, None]);
    tab.play(3, "win");
    assert_eq!(tab.moves(3).as_deref(), Some("win"));
    let entries = tab.memory.entries.borrow();
    let set_aside: Vec<_> =
        entries.iter().filter(|(key, _)| key.starts_with("damaged:")).map(|(_, line)| line).collect();
    assert_eq!((set_aside, entries["g:toy:pt:3"].as_str()), (vec![&lines[0].into(), &lines[1].into()], lines[2]));
}

#[test]
fn each_refusal_of_a_file_names_its_cause() {
    let tab = Tab::with(&[Some(record("a win", 0, true))]);
    let file = tab.export();
    for (text, cause) in [
        (String::new(), ImportError::NotAnExport),
        (file[..file.len() - 20].to_owned(), ImportError::Truncated),
        (file.replace("a win", "b win"), ImportError::Altered),
        (file.replace("history 1", "history 9"), ImportError::Newer),
        (file.clone() + &"\n".repeat(MAX_IMPORT_BYTES), ImportError::TooBig),
    ] {
        assert_eq!(tab.import(&text), Err(cause));
    }
    let from_a_chat = format!("[09:12] Ana: {}\r\nobrigada!", file.replace('\n', " \r\n\r\n"));
    assert_eq!(tab.import(&from_a_chat), Ok(Imported { unchanged: 1, ..Imported::default() }));
}

#[test]
fn a_long_streak_is_counted_once_and_still_grows_at_both_ends() {
    let tab = Tab::with(&[]);
    let streak_on = |day: i32| {
        let saves = Saves::new(&tab.store, Date::FIRST.plus(day - 1));
        let streak = saves.daily_streak(MODE, Pt);
        tab.store.commit(saves.close().0);
        streak
    };
    (11..=30).for_each(|day| tab.play(day, "win"));
    assert_eq!(streak_on(30), 20);
    assert_eq!(tab.step(|saves| saves.bookmark("run:toy:pt")).as_deref(), Some("2026-12-29 19"));
    [9, 10, 31, 32].into_iter().for_each(|day| tab.play(day, "win"));
    assert_eq!([32, 33, 34, 20].map(streak_on), [24, 24, 0, 13]);
}

#[test]
fn a_streak_of_years_is_counted_a_piece_at_a_time() {
    let tab = Tab::with(&[]);
    (3..=80).for_each(|day| tab.play(day, "win"));
    let count = |()| {
        let saves = Saves::new(&tab.store, Date::FIRST.plus(79));
        let streak = saves.streak_if_counted(MODE, Pt);
        tab.store.commit(saves.close().0);
        streak
    };
    assert_eq!([(); 4].map(count), [None, None, Some(78), Some(78)]);
}

#[test]
fn statistics_round_to_the_nearest() {
    let stats = Tab::with(&["win", "a win", "lose", "a win", "a"].map(|moves| Some(record(moves, 0, true)))).stats();
    assert_eq!((stats.games, stats.wins, stats.win_share(), stats.mean_tenths()), (4, 3, 75, Some(17)));
    assert_eq!((stats.wins_with(2), stats.wins_with_at_least(1), stats.best_streak), (2, 3, 2));
}
