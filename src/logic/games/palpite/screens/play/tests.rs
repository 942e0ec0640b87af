use super::*;
use crate::logic::games::palpite::game::played;
use crate::logic::games::palpite::modes::{DOUBLE, FREE_DOUBLE, FREE_SINGLE, QUAD, SINGLE};
use crate::logic::games::palpite::{Mark, knowledge};
use crate::logic::saves::Storage;
use crate::logic::screen::{OtherDay, Rig};
use crate::logic::words::word::word;

/// Its words are PEDIR; ABATE, NASAL; and LESMA, LAZER, SAMBA, NOIVO. The next day's is FALAR.
pub const DAY: &str = "2026-12-10";
const TODAY: Start = Start::Day(SINGLE, None, Language::Pt);
const FREE: Start = Start::Free(Language::Pt);

fn letter(c: char) -> Letter {
    Letter::fold(c).unwrap()
}

/// Letters are typed, a space sends, `<` erases and `#` clears.
fn press(rig: &mut Rig, play: &mut Play, keys: &str) {
    for key in keys.chars() {
        let action = match key {
            ' ' => Action::Send,
            '<' => Action::Erase,
            '#' => Action::Clear,
            _ => Action::Type(letter(key)),
        };
        rig.act(play, action);
    }
}

pub fn after(rig: &mut Rig, start: &Start, keys: &str) -> Play {
    let mut play = rig.open(start);
    press(rig, &mut play, keys);
    play
}

fn clues(play: &Play) -> Vec<String> {
    play.game.iter().flat_map(|game| game.boards().swap_remove(0).clues).map(|clue| clue.to_string()).collect()
}

fn streak(rig: &mut Rig) -> usize {
    rig.run(|world| world.saves.daily_streak(SINGLE.mode, Language::Pt))
}

#[test]
fn a_finished_game_takes_no_more_letters() {
    let mut rig = Rig::on(DAY);
    let play = after(&mut rig, &TODAY, "podia pedir termo ");
    assert_eq!(clues(&play), ["P_DI_", "PEDIR"]);
    assert_eq!((play.draft.filled(), streak(&mut rig)), (0, 1));
    assert!(play.has_just_moved && !rig.open::<Play>(&TODAY).has_just_moved);
}

#[test]
fn a_refused_guess_names_its_cause_stays_and_costs_nothing() {
    for (keys, note, draft) in [
        ("ped ", Note::TooShort { typed: 3 }, "ped__"),
        ("pedirs", Note::RowFull, "pedir"),
        ("pedix ", Note::NotAWord(word("pedix")), "pedix"),
        ("licao ", Note::Repeated(word("lição")), "licao"),
    ] {
        let play = after(&mut Rig::on(DAY), &TODAY, &format!("licao {keys}"));
        assert_eq!((clues(&play).len(), play.draft.text(), play.status.note), (1, draft.into(), Some(note)));
    }
}

#[test]
fn a_saved_game_with_a_repeated_guess_still_opens() {
    let mut rig = Rig::on(DAY);
    rig.memory.set("g:palpite:pt:10", "1|pedir|counted normal|termo termo|1796900000||d");
    assert_eq!(clues(&after(&mut rig, &TODAY, "pedir ")).len(), 3);
}

#[test]
fn each_game_keeps_its_draft_through_a_reload() {
    let (mut rig, double) = (Rig::on(DAY), Start::Day(DOUBLE, None, Language::Pt));
    let mut play = after(&mut rig, &TODAY, "termo p");
    rig.act(&mut play, Action::Point(Spot::Cell(3)));
    press(&mut rig, &mut play, "ir");
    after(&mut rig, &double, "aba");
    after(&mut rig, &FREE, "so");
    let drafts = [&TODAY, &double, &FREE].map(|start| rig.other_tab().open::<Play>(start).draft.text());
    assert_eq!(drafts, ["p__ir", "aba__", "so___"]);
    assert_eq!(clues(&after(&mut rig.other_tab(), &TODAY, "ed ")), ["_Er__", "PEDIR"]);
}

#[test]
fn a_guess_that_waits_for_words_is_played_when_they_come_even_after_a_reload() {
    for file in ["pt-5", "pt-palpite"] {
        let mut rig = Rig::on(DAY);
        rig.refuse(file);
        let mut play = after(&mut rig, &TODAY, "perda ");
        assert_eq!((play.waiting, &play.game), (Some(Waiting::Failed), &None));
        assert_eq!(clues(&rig.other_tab().open(&TODAY)), ["PErd_"]);
        rig.reconnect();
        rig.refresh(&mut play);
        assert_eq!((clues(&play), play.waiting), (vec!["PErd_".into()], None));
    }
}

#[test]
fn a_waiting_guess_that_is_edited_is_not_sent() {
    let mut rig = Rig::on(DAY);
    rig.refuse("pt-5");
    let mut play = after(&mut rig, &TODAY, "perda <e");
    rig.reconnect();
    rig.refresh(&mut play);
    assert_eq!((play.game, rig.other_tab().open::<Play>(&TODAY).game), (None, None));
}

#[test]
fn a_game_begun_before_midnight_counts_for_its_day_after_a_visit_to_the_rules() {
    let mut rig = Rig::on(DAY);
    rig.wait_until_seconds_to_midnight(10);
    after(&mut rig, &TODAY, "ped");
    rig.wait(60);
    let play = after(&mut rig, &TODAY, "ir ");
    assert_eq!((clues(&play), streak(&mut rig)), (vec!["PEDIR".into()], 1));
    assert!(matches!(play.caption().other_day, Some(OtherDay::NewDay(_))));
    after(&mut rig, &TODAY, "falar ");
    assert_eq!(streak(&mut rig), 2);
}

#[test]
fn a_tab_left_overnight_marks_the_next_guess_against_the_new_word() {
    for keys in ["", "a<", "pedir "] {
        let mut rig = Rig::on(DAY);
        let mut play = after(&mut rig, &TODAY, keys);
        rig.wait(20 * 3600);
        press(&mut rig, &mut play, "pedir ");
        assert_eq!((play.id().serial, clues(&play)), (11, vec!["____R".into()]), "{keys}");
    }
}

#[test]
fn a_game_under_way_stays_overnight_and_counts_for_its_day() {
    let mut rig = Rig::on(DAY);
    let mut play = after(&mut rig, &TODAY, "termo ");
    rig.wait(20 * 3600);
    press(&mut rig, &mut play, "pedir ");
    assert_eq!((play.id().serial, streak(&mut rig)), (10, 1));
}

#[test]
fn a_day_that_cannot_be_played_says_why_until_it_can() {
    let dated = |date| Start::Day(SINGLE, Date::parse(date), Language::Pt);
    let mut rig = Rig::on(DAY);
    assert_eq!(rig.open::<Play>(&dated("2026-11-30")).day_problem, Some(DayProblem::BeforeFirst));
    let mut play: Play = rig.open(&dated("2026-12-11"));
    assert_eq!((play.day_problem, play.id().serial), (Some(DayProblem::NotYet), 10));
    rig.wait(86_400);
    rig.refresh(&mut play);
    assert_eq!((play.day_problem, play.id().serial), (None, 11));
}

#[test]
fn another_tabs_guess_comes_before_this_ones() {
    let mut rig = Rig::on(DAY);
    let mut play = after(&mut rig, &TODAY, "pe");
    after(&mut rig.other_tab(), &TODAY, "#termo ");
    press(&mut rig, &mut play, "dir ");
    assert_eq!(clues(&play), ["_Er__", "PEDIR"]);
}

#[test]
fn a_harder_mode_names_the_broken_rule() {
    let mut rig = Rig::on(DAY);
    let mut play: Play = rig.open(&TODAY);
    rig.act(&mut play, Action::Difficulty(Difficulty::Strict));
    press(&mut rig, &mut play, "perda perde ");
    let breach = Breach::NotHere { letter: letter('r'), position: 2 };
    assert_eq!(play.status.note, Some(Note::Breach(Difficulty::Strict, breach)));
}

#[test]
fn the_daily_game_and_free_play_each_keep_their_difficulty() {
    let starts = [TODAY, FREE, Start::Day(QUAD, None, Language::Pt)];
    let chosen = |rig: &mut Rig| starts.each_ref().map(|start| rig.open::<Play>(start).choices.difficulty);
    for index in [0, 1] {
        let mut rig = Rig::on(DAY);
        let mut play: Play = rig.open(&starts[index]);
        rig.act(&mut play, Action::Difficulty(Difficulty::Strict));
        let mut expected = [Difficulty::Normal; 3];
        expected[index] = Difficulty::Strict;
        assert_eq!(chosen(&mut rig), expected);
    }
    let mut older = Rig::on(DAY);
    older.memory.set("set:difficulty", "hard");
    assert_eq!(chosen(&mut older), [Difficulty::Hard, Difficulty::Hard, Difficulty::Normal]);
}

#[test]
fn free_play_takes_its_shape_before_the_first_guess_and_keeps_its_secrets() {
    let mut rig = Rig::on(DAY);
    let mut play = after(&mut rig, &FREE, "co");
    rig.act(&mut play, Action::Length(8));
    rig.act(&mut play, Action::NewGame(FREE_DOUBLE));
    press(&mut rig, &mut play, "corremos ");
    rig.act(&mut play, Action::NewGame(FREE_SINGLE));
    let game = play.game.unwrap();
    assert_eq!((game.secrets().len(), game.word_length()), (2, 8));
    rig.wait(3 * 86_400);
    assert_eq!(rig.other_tab().open::<Play>(&FREE).game, Some(game));
    assert_eq!(rig.open::<Play>(&TODAY).length(), 5);
}

#[test]
fn only_a_game_with_a_guess_can_be_given_up_and_never_a_daily_one() {
    for (start, keys, is_lost) in [(FREE, "", false), (FREE, "aulas ", true), (TODAY, "aulas ", false)] {
        let mut rig = Rig::on(DAY);
        let mut play = after(&mut rig, &start, keys);
        rig.act(&mut play, Action::GiveUp);
        assert_eq!(rig.open::<Play>(&start).finished().is_some(), is_lost, "{start:?} {keys}");
    }
}

#[test]
fn an_old_free_game_opens_by_its_id_and_leads_to_a_new_one() {
    let mut rig = Rig::on(DAY);
    let mut play = after(&mut rig, &FREE, "aulas ");
    rig.act(&mut play, Action::GiveUp);
    let secret = play.game.as_ref().unwrap().secrets()[0].to_string();
    assert_eq!(rig.memory.get("now:recent:pt:5"), Some(secret));
    rig.wait(3600);
    let mut again: Play = rig.open(&Start::Saved(play.id()));
    assert_eq!(again.game, play.game);
    rig.act(&mut again, Action::NewGame(FREE_SINGLE));
    assert_eq!((again.game, rig.address), (None, Some(Route::Free.address().in_language(Language::Pt))));
}

#[test]
fn a_challenge_takes_any_letters_with_no_download_and_leaves_the_language_alone() {
    let mut rig = Rig::on(DAY);
    rig.refuse("en-5");
    let start = Start::Challenge(GameId { mode: FRIEND, language: Language::En, serial: 7 }, played("float", ""));
    after(&mut rig, &start, "aaxxx aaxxx ");
    assert_eq!(clues(&rig.other_tab().open(&start)), ["a____", "a____"]);
    assert_eq!(rig.memory.get("set:words"), None);
}

#[test]
fn keys_speak_only_of_the_open_boards() {
    let play = after(&mut Rig::on(DAY), &Start::Day(QUAD, None, Language::Pt), "lesma samba ");
    let known = |c| knowledge(&play.game.as_ref().unwrap().boards(), letter(c));
    assert_eq!(known('s'), [(1, Mark::Absent), (3, Mark::Absent)]);
    assert_eq!(known('l'), [(1, Mark::Placed), (3, Mark::Absent)]);
    assert_eq!(known('z'), []);
}

#[test]
fn the_arrows_edit_any_cell_and_go_up_to_explain_a_clue() {
    let mut rig = Rig::on(DAY);
    let mut play = after(&mut rig, &TODAY, "perda ");
    let mut step = |arrow| {
        rig.act(&mut play, Action::Step(arrow));
        play.status.note.clone().unwrap()
    };
    assert_eq!(step(Arrow::Right), Note::AtCell(1));
    assert_eq!(step(Arrow::Up), Note::Explained(letter('e'), Explanation::Placed));
    assert_eq!(step(Arrow::Right), Note::Explained(letter('r'), Explanation::Elsewhere));
    assert_eq!(step(Arrow::Down), Note::AtCell(2));
}
