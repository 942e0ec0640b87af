use super::super::history::{self, Statistics};
use super::super::lobby::{self, Lobby};
use super::super::reading::Standing;
use super::super::testing::*;
use super::*;
use crate::logic::calendar::Date;
use crate::logic::games::mosaico::engine::Level;
use crate::logic::games::mosaico::modes::MODES;
use crate::logic::games::mosaico::testing::square;
use crate::logic::games::mosaico::{Ending, Player, glance};
use crate::logic::saves::{Game as _, Memory, Saves, Store};
use crate::logic::words::language::Language;
use crate::logic::words::word::word;

const EASY: Opponent = Opponent::Computer(Level::Easy);

#[test]
fn a_whole_game_is_played_saved_and_counted() {
    let mut rig = device();
    let mut setup: Lobby = rig.open(&Language::Pt);
    rig.act(&mut setup, lobby::Action::Start);
    let id = setup.started.unwrap();
    let (mut play, mut worker) = (rig.open::<Play>(&id), TestWorker::default());
    while play.phase != Phase::Over {
        rig.act(&mut play, Action::Hint);
        let answer = worker.answer(play.job.as_ref()).unwrap();
        rig.act(&mut play, Action::Answered(answer));
        let next = match play.phase {
            Phase::HerTurn if play.status.note == Some(Note::NoHint) => Action::Pass,
            Phase::HerTurn => Action::Send,
            _ => Action::Reveal,
        };
        let before = turns(&play);
        rig.act(&mut play, next);
        assert_eq!(turns(&play), before + 1);
    }
    let played = play.played.clone().unwrap();
    let reloaded: Play = rig.other_tab().open(&id);
    assert!(play.has_just_ended && !reloaded.has_just_ended && reloaded.played == play.played);
    assert!(played.hints(Player::First) > 8 && played.hints(Player::Second) == 0);
    assert_eq!(rig.store.keys("set:tiles"), [""; 0]);

    let statistics = rig.run(|world| Statistics::of(&history::finished(Language::Pt, &world.saves)));
    assert_eq!(statistics.against, [(EASY, 1, 1)]);
    assert_eq!(statistics.mean_score, Some(played.game.score(Player::First)));
    assert_eq!(statistics.best_turn.as_ref(), played.best_turn(Player::First).map(|(_, turn)| turn));

    rig.act(&mut play, Action::Rematch);
    let Some(Route::Game(next)) = Route::parse(rig.address.as_ref().unwrap()) else { panic!("no rematch") };
    assert_eq!(rig.open::<Play>(&next).phase, Phase::TheirTurn);
}

#[test]
fn a_move_is_previewed_and_a_refused_one_costs_nothing() {
    let mut rig = device();
    let (_, mut play) = start(&mut rig, known(EASY));
    send(&mut rig, &mut play, "csl");
    assert_eq!(play.status.note, Some(Note::Refused(Refusal::NotWords(vec![word("csl")]))));
    gestures(&mut rig, &mut play, [Gesture::Recall].into_iter().chain(typed("calca")));
    let Preview { formed, readings, .. } = play.preview.clone().unwrap();
    assert_eq!((formed.score(), turns(&play)), (12, 0));
    assert!(readings[0].standing == Standing::Known && readings[0].word.same_letters(&word("calça")));
}

#[test]
fn a_rare_word_waits_for_the_dictionary_and_a_familiar_one_does_not() {
    let offline = || {
        let mut rig = device();
        ["pt-all", "pt-short"].into_iter().for_each(|stem| rig.refuse(stem));
        let (_, play) = start(&mut rig, known(EASY));
        (rig, play)
    };
    for (letters, made) in [("sacral", 1), ("csl", 0)] {
        let (mut rig, mut play) = offline();
        send(&mut rig, &mut play, letters);
        assert_eq!((play.is_sent, play.download, &play.status.note), (true, Some(Waiting::Failed), &None), "{letters}");
        rig.reconnect();
        rig.refresh(&mut play);
        assert_eq!((turns(&play), play.status.is_refusal, play.is_sent), (made, made == 0, false), "{letters}");
    }
    let (mut rig, mut play) = offline();
    send(&mut rig, &mut play, "casa");
    assert!(play.phase == Phase::TheirTurn && play.job.is_some());
}

#[test]
fn unsent_tiles_outlive_a_reload_and_an_export() {
    let mut rig = device();
    let (id, mut play) = start(&mut rig, known(EASY));
    gestures(&mut rig, &mut play, [Gesture::Shuffle].into_iter().chain(typed("caz")));
    let other = device();
    other.store.import(&rig.run(|world| world.saves.export(MODES)), MODES, Date::FIRST).unwrap();
    for mut rig in [rig.other_tab(), other] {
        assert_eq!(rig.open::<Play>(&id).desk.draft(), play.desk.draft());
    }
    assert_eq!(play.desk.laid.len(), 3);
}

#[test]
fn an_import_brings_the_longer_game_and_never_the_shorter() {
    let (mut rig, mut other) = (device(), device());
    let (id, mut play) = start(&mut rig, known(EASY));
    let earlier = rig.run(|world| world.saves.export(MODES));
    send(&mut rig, &mut play, "casa");
    for file in [&earlier, &rig.run(|world| world.saves.export(MODES)), &earlier] {
        other.store.import(file, MODES, Date::FIRST).unwrap();
    }
    assert_eq!(other.open::<Play>(&id).played, play.played);
}

#[test]
fn she_may_plan_while_the_computer_thinks_and_two_tabs_get_one_answer() {
    let mut rig = device();
    let (id, mut play) = start(&mut rig, known(EASY));
    send(&mut rig, &mut play, "casa");
    let mut tab = rig.other_tab();
    let mut twin: Play = tab.open(&id);
    gestures(&mut rig, &mut play, [Gesture::TapSquare(square(0, 0))].into_iter().chain(typed("l")));
    rig.act(&mut play, Action::Send);
    assert_eq!(play.status.note, Some(Note::NotHerTurn));
    let job = play.job.clone().unwrap();
    for (rig, play) in [(&mut rig, &mut play), (&mut tab, &mut twin)] {
        let answer = TestWorker::default().answer(Some(&job)).unwrap();
        rig.act(play, Action::Answered(answer));
        rig.act(play, Action::Reveal);
        assert_eq!((play.phase, turns(play), play.desk.laid.len(), play.desk.rack.len()), (Phase::HerTurn, 2, 1, 7));
    }
}

#[test]
fn a_shared_device_hides_the_rack_until_it_has_changed_hands() {
    let mut rig = device();
    let (id, mut play) = start(&mut rig, known(Opponent::Local));
    send(&mut rig, &mut play, "casa");
    rig.act(&mut play, Action::Pass);
    assert_eq!((play.phase, turns(&play)), (Phase::HandOver, 1));
    rig.act(&mut play, Action::TakeOver);
    assert_eq!((play.phase, play.desk.draft()), (Phase::HerTurn, "EIMORST".into()));
    assert_eq!(rig.other_tab().open::<Play>(&id).phase, Phase::HandOver);
    rig.act(&mut play, Action::Exchange(vec![0, 1]));
    rig.act(&mut play, Action::TakeOver);
    rig.act(&mut play, Action::Resign);
    assert_eq!(play.played.unwrap().game.ending(), Some(Ending::Resigned(Player::First)));
    assert_eq!(rig.run(|world| Statistics::of(&history::finished(Language::Pt, &world.saves))).best_turn, None);
}

#[test]
fn sending_twice_neither_scolds_her_nor_shows_the_other_rack() {
    for (opponent, phase, later) in
        [(EASY, Phase::TheirTurn, Phase::TheirTurn), (Opponent::Local, Phase::HandOver, Phase::HerTurn)]
    {
        let mut rig = device();
        let (_, mut play) = start(&mut rig, known(opponent));
        send(&mut rig, &mut play, "casa");
        rig.act(&mut play, Action::Send);
        assert_eq!((play.phase, &play.status.note), (phase, &None));
        rig.wait(1);
        rig.act(&mut play, Action::Send);
        assert_eq!(play.phase, later);
    }
}

#[test]
fn a_name_that_is_too_long_starts_nothing() {
    let mut rig = device();
    let mut setup: Lobby = rig.open(&Language::Pt);
    rig.act(&mut setup, lobby::Action::Opponent(Opponent::Local));
    rig.act(&mut setup, lobby::Action::Name(Player::Second, "a".repeat(21)));
    rig.act(&mut setup, lobby::Action::Start);
    assert!(setup.is_refused && rig.run(|world| glance::reminders(&world.saves)).is_empty());
}

#[test]
fn the_sample_is_read_whole_and_written_back_unchanged() {
    let store = Store::new(Memory::holding(include_str!("../../../../../../tests/data/saves/mosaico-1.txt")));
    let (saves, id) = (Saves::new(&store, Date::FIRST), GameId::parse("mosaico:pt:7", MODES).unwrap());
    let played: Match = saves.load(id).unwrap().game;
    assert_eq!(played.write(), saves.counted(id).unwrap().entry.game);
    assert_eq!((Player::BOTH.map(|player| played.game.score(player)), played.hints(Player::First)), ([12, 5], 1));
    assert_eq!(played.game.rack(Player::First).to_string(), "ADIILS?");
}
