use super::super::super::testing::{CASAS, played, store, timed};
use super::super::super::{Level, Verdict};
use super::*;
use crate::logic::screen::{OtherDay, Rig};
use crate::logic::words::letter::Letter;
use crate::logic::words::word::word;

const EASY: Opponent = Opponent::Computer(Level::Easy);
const INVITER: Opponent = Opponent::Link(Seat::First);
const TODAY: Which = Which::Day(None, Language::Pt);
/// The dictionary has it, and the familiar words do not.
const RARE: &str = "crocas";

/// A device with a screen open.
struct Phone {
    rig: Rig,
    which: Which,
    play: Play,
}

impl Phone {
    fn open(mut rig: Rig, which: Which) -> Phone {
        Phone { play: rig.open(&which), rig, which }
    }

    fn with(game: Match) -> Phone {
        let mut rig = Rig::on("2026-12-25");
        let id = store(&mut rig, game);
        Phone::open(rig, Which::Saved(id))
    }

    /// On the first day of a schedule of two.
    fn daily() -> Phone {
        let mut rig = Rig::on("2026-12-01");
        let day = |rack: &str| [rack, "cor"].repeat(5).join(" ");
        rig.supply("pt-duelo", format!("{}\n{}\n", day("coraca?s"), day("carrosas")).as_bytes());
        Phone::open(rig, TODAY)
    }

    fn reload(&mut self) {
        self.play = self.rig.open(&self.which);
    }

    fn act(&mut self, action: Action) {
        self.rig.act(&mut self.play, action);
    }

    fn lay(&mut self, text: &str) {
        text.chars().for_each(|c| self.act(Action::Gesture(Gesture::Type(Letter::fold(c).unwrap()))));
    }

    fn send(&mut self, text: &str) {
        self.lay(text);
        self.act(Action::Gesture(Gesture::Send));
    }

    fn finish(&mut self, text: &str) {
        while self.play.phase != Phase::End {
            self.send(text);
            assert!(matches!(self.play.phase, Phase::Reveal(_) | Phase::HandOver(_)));
            self.act(Action::Continue);
        }
    }

    /// With the page awake.
    fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.rig.wait(1);
            self.act(Action::Tick);
        }
    }

    fn playing(&self) -> &Playing {
        let Phase::Playing(playing) = &self.play.phase else { panic!("{:?}", self.play.phase) };
        playing
    }

    fn seconds_left(&self) -> u64 {
        self.playing().clock.as_ref().unwrap().seconds_left()
    }

    fn game(&self) -> &Match {
        self.play.game().unwrap()
    }

    fn streak(&mut self) -> usize {
        self.rig.run(|world| world.saves.daily_streak(DAILY.mode, Language::Pt))
    }
}

#[test]
fn the_hardest_computer_leaves_no_word_missed() {
    let mut phone = Phone::with(played(Opponent::Computer(Level::Hard), ["", ""]));
    phone.finish("casa");
    assert!(phone.play.has_just_ended && phone.game().verdict() == Some(Verdict::Winner(Seat::Second)));
    assert!(phone.play.card.as_ref().unwrap().rounds().iter().all(|round| round.missed.is_none()));
    phone.reload();
    assert!(phone.play.phase == Phase::End && !phone.play.has_just_ended);
    assert_eq!(phone.rig.memory.entries.borrow().len(), 1, "no bookmark is left behind");
}

#[test]
fn a_refused_word_costs_nothing() {
    let mut phone = Phone::with(played(EASY, ["", ""]));
    phone.send("crcs");
    assert_eq!(phone.play.status.note, Some(Note::Refused(Refusal::NotAWord(word("crcs")))));
    phone.act(Action::Gesture(Gesture::Clear));
    phone.send("coracao");
    assert_eq!(phone.game().turns(Seat::First), [Some(word("coração"))]);
}

#[test]
fn laid_tiles_and_a_reveal_survive_a_reload() {
    let mut phone = Phone::with(played(EASY, ["", ""]));
    phone.lay("cas");
    phone.reload();
    assert_eq!(phone.playing().table.hand.word(), Some(word("cas")));
    phone.send("a");
    phone.reload();
    assert_eq!(phone.play.phase, Phase::Reveal(0));
    phone.act(Action::Continue);
    phone.reload();
    assert_eq!((phone.playing().turn.round, phone.playing().table.hand.word()), (1, None));
}

#[test]
fn a_word_that_awaits_the_dictionary_is_played_when_it_comes_even_after_a_reload() {
    let mut rig = Rig::on("2026-12-25");
    rig.refuse("pt-short");
    let id = store(&mut rig, played(EASY, ["", ""]));
    let mut phone = Phone::open(rig, Which::Saved(id));
    phone.send(RARE);
    phone.reload();
    assert_eq!(phone.playing().unchecked, Some(Waiting::Failed));
    assert_eq!(phone.play.status.note, Some(Note::NeedsDictionary(word(RARE))));
    phone.rig.reconnect();
    phone.rig.refresh(&mut phone.play);
    assert!(phone.play.phase == Phase::Reveal(0) && phone.game().totals()[0] == 8);
}

#[test]
fn a_repeated_pass_spends_one_turn() {
    let mut phone = Phone::with(played(INVITER, ["", ""]));
    let pass = Action::Pass(phone.playing().turn);
    for action in [pass, Action::Continue, pass] {
        phone.act(action);
    }
    assert_eq!(phone.game().turns(Seat::First), [None]);
}

#[test]
fn a_shared_device_hides_the_first_word_until_the_second_is_played() {
    let mut phone = Phone::with(played(Opponent::Local, ["", ""]));
    phone.send("casa");
    phone.reload();
    assert_eq!(phone.play.phase, Phase::HandOver(Turn { seat: Seat::Second, round: 0 }));
    assert_eq!((phone.game().totals(), phone.play.card.as_ref().unwrap().rounds()), ([0, 0], vec![]));
    phone.act(Action::Continue);
    phone.send("cor");
    assert_eq!((&phone.play.phase, phone.game().totals()), (&Phase::Reveal(0), [5, 4]));
}

#[test]
fn a_turn_that_another_tab_played_is_not_played_again() {
    let mut phone = Phone::with(played(Opponent::Link(Seat::Second), [CASAS, ""]));
    let pass = Action::Pass(phone.playing().turn);
    Phone::open(phone.rig.other_tab(), phone.which).send("cor");
    phone.act(pass);
    assert_eq!(phone.game().turns(Seat::Second), [Some(word("cor"))]);
}

#[test]
fn the_clock_warns_and_takes_the_word_on_the_table() {
    let mut phone = Phone::with(timed(30, EASY, ["", ""]));
    phone.lay("casa");
    phone.wait(20);
    assert_eq!(phone.play.status.note, Some(Note::SecondsLeft(10)));
    phone.wait(10);
    assert_eq!((phone.play.status.note.clone(), phone.game().totals()[0]), (Some(Note::TimeUp), 5));
}

#[test]
fn an_unattended_match_loses_one_round_at_most() {
    let mut phone = Phone::with(timed(30, INVITER, ["", ""]));
    phone.wait(200);
    phone.reload();
    phone.wait(200);
    assert_eq!((&phone.play.phase, phone.game().turns(Seat::First)), (&Phase::Reveal(0), &[None][..]));
}

#[test]
fn a_late_tap_does_not_start_the_other_players_clock() {
    let mut phone = Phone::with(timed(30, Opponent::Local, ["", ""]));
    phone.wait(31);
    phone.act(Action::Continue);
    assert!(matches!(phone.play.phase, Phase::HandOver(_)) && phone.play.is_timed());
    phone.wait(60);
    phone.act(Action::Continue);
    assert_eq!(phone.seconds_left(), 30);
}

#[test]
fn the_clock_counts_only_the_time_in_which_the_rack_is_seen() {
    let mut phone = Phone::with(timed(30, Opponent::Local, ["casa", ""]));
    phone.act(Action::Continue);
    phone.wait(5);

    // She goes Back, and comes to the hand-over again.
    phone.reload();
    phone.wait(100);
    phone.act(Action::Continue);
    assert_eq!(phone.seconds_left(), 25);

    phone.rig.is_visible = false;
    phone.act(Action::Tick);
    phone.wait(100);
    phone.rig.is_visible = true;
    phone.act(Action::Tick);
    assert_eq!(phone.seconds_left(), 25);

    phone.rig.millis -= 3_600_000;
    phone.wait(1);
    assert_eq!(phone.seconds_left(), 24);

    // The phone sleeps without telling the page.
    phone.rig.wait(600);
    phone.act(Action::Tick);
    assert_eq!(phone.seconds_left(), 22);
}

#[test]
fn each_match_has_its_own_clock() {
    let mut phone = Phone::with(timed(30, EASY, ["", ""]));
    phone.wait(12);
    let other = Match::new(Language::En, EASY, Default::default(), 30, phone.game().racks().to_vec()).unwrap();
    let id = store(&mut phone.rig, other);
    Phone::open(phone.rig.other_tab(), Which::Saved(id)).wait(3);
    phone.reload();
    assert_eq!(phone.seconds_left(), 18);
}

#[test]
fn a_missing_dictionary_gives_no_extra_time() {
    let mut rig = Rig::on("2026-12-25");
    rig.refuse("pt-short");
    let id = store(&mut rig, timed(30, EASY, ["", ""]));
    let mut phone = Phone::open(rig, Which::Saved(id));
    phone.lay(RARE);
    phone.wait(40);
    phone.act(Action::Gesture(Gesture::Clear));
    assert_eq!(phone.playing().table.hand.word(), Some(word(RARE)));
}

#[test]
fn the_daily_match_has_the_scheduled_words_and_counts_toward_a_streak() {
    let mut phone = Phone::daily();
    assert!(phone.rig.memory.entries.borrow().is_empty(), "looking is not playing");
    phone.finish("casa");
    assert_eq!((phone.game().totals(), phone.streak()), ([30, 24], 1));
    phone.rig.wait(86_400);
    phone.act(Action::Tick);
    assert_eq!(phone.playing().table.hand.rack().to_string(), "carrosas");
    phone.finish("rosa");
    assert_eq!((phone.game().verdict(), phone.streak()), (Some(Verdict::Tie), 0));
}

#[test]
fn a_match_begun_before_midnight_belongs_to_the_old_day() {
    let mut phone = Phone::daily();
    phone.rig.wait_until_seconds_to_midnight(10);
    phone.lay("c");
    phone.rig.wait(60);
    phone.reload();
    phone.act(Action::Gesture(Gesture::Clear));
    phone.finish("casa");
    assert_eq!((phone.play.caption().other_day, phone.streak()), (Some(OtherDay::NewDay(Date::FIRST.plus(1))), 1));
}

#[test]
fn a_begun_day_needs_no_schedule_and_a_new_one_waits_for_it() {
    let mut phone = Phone::daily();
    phone.send("casa");
    let mut offline = phone.rig.other_tab();
    offline.refuse("pt-duelo");
    let mut phone = Phone::open(offline, TODAY);
    assert_eq!(phone.play.phase, Phase::Reveal(0));
    phone.rig.wait(86_400);
    phone.reload();
    assert_eq!(phone.play.phase, Phase::Loading(Waiting::Failed));
}
