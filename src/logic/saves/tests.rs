use std::cell::Cell;
use std::collections::BTreeMap;

use super::*;
use crate::logic::calendar::Date;
use crate::logic::games::duelo::Seat;
use crate::logic::random::Random;
use crate::logic::testing::mutated;

/// One sample of each stored format, as released. They are never edited, only added to.
const STORE_1: &str = include_str!("../../../tests/data/saves/store-1.txt");
const EXPORT_1: &str = include_str!("../../../tests/data/saves/export-1.txt");

#[derive(Default)]
struct Memory {
    entries: RefCell<BTreeMap<String, String>>,
    full: Cell<bool>,
    troubles: RefCell<Vec<Trouble>>,
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if !self.full.get() {
            self.entries.borrow_mut().insert(key.into(), value.into());
        }
        !self.full.get()
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.entries.borrow().keys().rev().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    fn report(&self, trouble: Trouble) {
        self.troubles.borrow_mut().push(trouble);
    }
}

fn entries(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().map(|line| line.split_once('\t').unwrap())
}

fn history(text: &str) -> History<Memory> {
    let store = Memory::default();
    entries(text).for_each(|(key, value)| assert!(store.set(key, value)));
    History::new(store)
}

fn id(text: &str) -> GameId {
    GameId::parse(text).unwrap()
}

/// One character a day: `W` won, `L` lost, `B` begun, `A` won in the archive, `.` missed.
fn days(pattern: &str, time: usize) -> String {
    let day = |(index, day)| {
        let rest = match day {
            'W' => format!("porta termo|1|{time}|d"),
            'A' => format!("termo|1|{time}|a"),
            'L' => format!("porta porta porta porta porta porta|1|{time}|d"),
            'B' => format!("porta|{time}||d"),
            _ => return String::new(),
        };
        format!("g:palpite:pt:{}\t1|termo|counted normal|{rest}\n", index + 1)
    };
    pattern.chars().enumerate().map(day).collect()
}

fn stats(pattern: &str, today: usize) -> Stats {
    history(&days(pattern, 9)).stats(Mode::Palpite(1), Language::Pt, Date::FIRST.plus(today as i32 - 1))
}

#[test]
fn the_released_saves_open_whole() {
    let saved = history(STORE_1);
    for (key, text) in entries(STORE_1).filter(|(key, _)| key.starts_with(GAMES)) {
        assert_eq!(saved.load(game_id(key).unwrap()).unwrap().write(), text);
    }
    let game = |name| saved.load(id(name)).unwrap().game;
    assert!(game("palpite:pt:1").is_won() && !game("palpite:pt:2").is_over());
    assert!(matches!(game("monta:pt:1"), Game::Monta(game) if (game.score(), game.hints_used()) == (38, 2)));
    let Game::Duelo(duel) = game("duelo:pt:77") else { panic!("not a match") };
    assert_eq!((duel.names[0].as_str(), duel.total(Seat::First, 5)), ("José |", 22));
    assert_eq!(saved.setting("theme").as_deref(), Some("dark"));
}

#[test]
fn the_released_export_opens_whole_however_it_was_resaved() {
    assert_eq!(history(STORE_1).export(), EXPORT_1);
    let utf16: Vec<u8> = format!("\u{feff}{EXPORT_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mailed = format!("\u{feff}My games\r\n\r\n{}Sent from my phone", EXPORT_1.replace('\n', " \r\n\r\n"));
    for file in [EXPORT_1.as_bytes(), &utf16, mailed.as_bytes()] {
        let phone = history("");
        assert_eq!(phone.import(file), Ok(Imported { added: 9, replaced: 0, unchanged: 0 }));
        assert_eq!(phone.store.entries, history(STORE_1).store.entries);
    }
}

#[test]
fn any_setting_survives_an_export() {
    let (old, new) = (history(""), history(""));
    for (name, value) in [("empty", ""), ("lines", " maçã\nend 1\r\n%41  ")] {
        old.set_setting(name, value);
        new.import(old.export().as_bytes()).unwrap();
        assert_eq!(new.setting(name).as_deref(), Some(value));
    }
}

#[test]
fn a_bad_file_changes_nothing_and_says_why() {
    let phone = history("");
    let refusal = |file: &str| phone.import(file.as_bytes()).unwrap_err();
    assert_eq!(refusal("casa\nporta"), ImportError::NotAnExport);
    assert_eq!(refusal(&EXPORT_1.replace("history 1", "history 2")), ImportError::Newer);
    assert_eq!(refusal(&EXPORT_1.replace("termo", "nuvem")), ImportError::Altered);
    assert_eq!(refusal(&" ".repeat(MAX_IMPORT_BYTES + 1)), ImportError::TooBig);
    for length in 18..EXPORT_1.len() - 1 {
        assert_eq!(refusal(&EXPORT_1[..length]), ImportError::Truncated, "{length}");
    }
    assert!(phone.store.entries.borrow().is_empty());
}

#[test]
fn a_mutated_file_is_imported_whole_or_not_at_all() {
    let mut random = Random::new(2);
    for _ in 0..3000 {
        let phone = history("");
        let outcome = phone.import(&mutated(&mut random, EXPORT_1.as_bytes()));
        assert_eq!(phone.store.entries, history(if outcome.is_ok() { STORE_1 } else { "" }).store.entries);
    }
}

#[test]
fn a_mutated_save_is_a_whole_game_or_is_kept_untouched() {
    let mut random = Random::new(3);
    for (key, text) in entries(STORE_1).filter(|(key, _)| key.starts_with(GAMES)).collect::<Vec<_>>().repeat(500) {
        let (saved, id) = (history(""), game_id(key).unwrap());
        let text = String::from_utf8_lossy(&mutated(&mut random, text.as_bytes())).into_owned();
        saved.store.set(key, &text);
        match saved.load(id) {
            Some(record) => assert_eq!(Record::read(id, &record.write()), Ok(record)),
            None => assert_eq!(saved.store.entries.borrow().values().collect::<Vec<_>>(), [&text]),
        }
    }
}

#[test]
fn a_merge_keeps_the_finished_then_the_earlier_then_the_longer_game() {
    let phone = history(&days("BWWL", 50));
    let other = history(&(days("W.L", 60) + &days(".L.WB", 40)));
    assert_eq!(phone.import(other.export().as_bytes()), Ok(Imported { added: 1, replaced: 3, unchanged: 1 }));
    let expected = days("W", 60) + &days(".L.WB", 40) + &days("..W", 50);
    assert_eq!(phone.export(), history(&expected).export());

    let tied = history(&days("A", 60));
    tied.import(phone.export().as_bytes()).unwrap();
    assert_eq!(tied.export(), phone.export());
}

#[test]
fn merges_agree_in_any_order_and_when_repeated() {
    let mut random = Random::new(6);
    for _ in 0..200 {
        let [a, b, c] = [(); 3].map(|()| {
            let pattern = crate::logic::testing::random_word(&mut random, "WLBA.", 8);
            history(&days(&pattern, random.below(2))).export()
        });
        let merged = |files: &[&String]| {
            let phone = history("");
            files.iter().for_each(|file| _ = phone.import(file.as_bytes()).unwrap());
            phone.export()
        };
        assert_eq!(merged(&[&a, &b, &c]), merged(&[&c, &a, &b, &a, &c]));
    }
}

#[test]
fn a_streak_needs_consecutive_days_begun_on_their_date_and_won() {
    let streaks = |pattern, today| (stats(pattern, today).streak, stats(pattern, today).best_streak);
    assert_eq!(streaks("WWW", 3), (3, 3));
    assert_eq!(streaks("WWWB", 4), (3, 3), "today is still open");
    assert_eq!(streaks("WWW", 5), (0, 3), "yesterday was missed");
    assert_eq!(streaks("WWBW", 4), (1, 2), "a day was abandoned");
    assert_eq!(streaks("WWL", 3), (0, 2));
    assert_eq!(streaks("WAW", 3), (1, 1), "the archive mends nothing");
    assert_eq!(streaks("WWW", 2), (3, 3), "the player flew west");
    assert_eq!(streaks("WWWWWWWWWWW", 11), (11, 11), "day 10 comes after day 9");
    let expected = Stats { games: 4, wins: 3, streak: 1, best_streak: 1, chart: vec![0, 1, 2, 0, 0, 0, 0] };
    assert_eq!(stats("WALB.W", 6), expected);
}

#[test]
fn a_full_store_loses_nothing_while_the_page_is_open() {
    let (saved, record) = (history(&days("B", 1)), history(&days("W", 1)).load(id("palpite:pt:1")).unwrap());
    saved.store.full.set(true);
    saved.save(id("palpite:pt:1"), &record);
    saved.save(id("palpite:pt:2"), &record);
    assert_eq!(saved.export(), history(&days("WW", 1)).export());
    assert_eq!(*saved.store.troubles.borrow(), [Trouble::NotSaving; 2]);

    saved.store.full.set(false);
    saved.save(id("palpite:pt:2"), &record);
    assert_eq!(saved.store.get("g:palpite:pt:2"), Some(record.write()));
}

#[test]
fn a_damaged_record_is_set_aside_and_a_newer_one_is_never_written_over() {
    let saved = history(&format!("g:palpite:pt:2\t1|ter\ng:palpite:pt:3\t2|future\n{}", days("W", 1)));
    let record = saved.load(id("palpite:pt:1")).unwrap();
    for name in ["palpite:pt:2", "palpite:pt:3"] {
        assert_eq!(saved.load(id(name)), None);
        saved.save(id(name), &record);
        assert_eq!(saved.load(id(name)).as_ref(), Some(&record));
    }
    assert_eq!(*saved.store.troubles.borrow(), [Trouble::Damaged, Trouble::Newer]);
    assert_eq!(saved.store.get(&saved.store.keys(DAMAGED)[0]).as_deref(), Some("1|ter"));
    assert_eq!(saved.store.get("g:palpite:pt:3").as_deref(), Some("2|future"));
}

#[test]
fn the_latest_free_game_is_found_on_any_number_of_boards() {
    let saved =
        history("g:palpite-free:pt:9\t\ng:palpite-free-4:pt:10\t\ng:palpite-free:en:11\t\ng:monta-free:pt:12\t");
    assert_eq!(saved.latest(Mode::PalpiteFree(1), Language::Pt), Some(id("palpite-free-4:pt:10")));
    assert_eq!(saved.latest(Mode::MontaFree, Language::En), None);
}
