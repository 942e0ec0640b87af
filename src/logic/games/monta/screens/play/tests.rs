use super::*;
use crate::logic::games::monta::Rank;
use crate::logic::named::Named;
use crate::logic::rack::Spot;
use crate::logic::saves::{Stage, Stats};
use crate::logic::screen::{Refusal, Rig};
use crate::logic::words::letter::Letter;
use crate::logic::words::lexicon::lexicon;
use crate::logic::words::meaning::Volume;
use crate::logic::words::word::word;

/// Its rack is BCELIEADV, with the bonus on letter 5, and its goal is DECIBEL's 15 points.
const DAY: &str = "2026-12-04";
const FAMILIAR: &str = "vida, ida, ave, débil, cabide, declive, decibel";
const RARE: &str = "cavile, cedível";

struct Player {
    rig: Rig,
    play: Play,
}

impl Player {
    fn with(mut rig: Rig, which: Which) -> Player {
        Player { play: rig.open(&(which, Language::Pt)), rig }
    }

    /// With words of the test's own, so that no edit of a word list changes it.
    fn today() -> Player {
        Player::stocked(Rig::on(DAY), FAMILIAR)
    }

    fn stocked(mut rig: Rig, familiar: &str) -> Player {
        rig.supply("pt-familiar", lexicon(familiar).graph().as_bytes());
        rig.supply("pt-short", lexicon(&format!("{familiar}, {RARE}")).graph().as_bytes());
        Player::with(rig, Which::Day(None))
    }

    fn offline(mut rig: Rig) -> Player {
        rig.supply("pt-familiar", lexicon(FAMILIAR).graph().as_bytes());
        rig.refuse("pt-short");
        Player::with(rig, Which::Day(None))
    }

    fn reload(&self) -> Player {
        Player::stocked(self.rig.other_tab(), FAMILIAR)
    }

    fn act(&mut self, action: Action) {
        self.rig.act(&mut self.play, action);
    }

    fn lay(&mut self, text: &str) {
        self.act(Action::Table(Gesture::Clear));
        word(text).letters().iter().for_each(|&letter| self.act(Action::Table(Gesture::Type(letter))));
    }

    fn send(&mut self, text: &str) -> Note {
        self.lay(text);
        self.act(Action::Table(Gesture::Send));
        self.play.status.note.clone().unwrap()
    }

    fn feat(&mut self, text: &str) -> Option<Feat> {
        match self.send(text) {
            Note::Scored(_, feat) => feat,
            other => panic!("{text}: {other:?}"),
        }
    }

    fn stop(&mut self) {
        self.act(Action::AskToStop);
        self.act(Action::Stop);
    }

    fn round(&self) -> &Round {
        self.play.round.as_ref().unwrap()
    }

    fn found(&self) -> Vec<&str> {
        self.round().game.found().iter().map(|found| found.word.as_str()).collect()
    }

    fn stats(&mut self) -> Stats {
        self.rig.run(|world| world.saves.stats(self.play.session.id.mode, Language::Pt))
    }
}

#[test]
fn the_goal_wins_the_day_and_the_collection_goes_on() {
    let mut player = Player::today();
    let feats = ["vida", "cabide", "declive"].map(|text| player.feat(text));
    assert_eq!(feats, [Some(Feat::WholeLength), Some(Feat::Best), Some(Feat::Goal)]);
    assert_eq!((player.stats().streak, player.play.triumphs), (1, 1));

    let mut player = player.reload();
    let feats = ["ida", "cavile", "ave", "debil", "decibel"].map(|text| player.feat(text));
    assert_eq!(
        feats,
        [None, Some(Feat::Rare), Some(Feat::WholeLength), Some(Feat::WholeLength), Some(Feat::Everything)]
    );
    player.stop();
    assert!(player.reload().round().game.is_over());
    assert_eq!((player.stats().games, player.stats().wins, player.stats().streak), (1, 1, 1));
    assert_eq!(player.rig.store.keys("").into_iter().filter(|key| !key.starts_with("set:")).count(), 1);
}

#[test]
fn the_first_of_the_longest_words_earns_a_mark() {
    let mut player = Player::stocked(Rig::on(DAY), "ida, decibel, beliead, eliadev");
    assert_eq!(["beliead", "ida"].map(|text| player.feat(text)), [Some(Feat::Longest), Some(Feat::WholeLength)]);
    assert_ne!(player.feat("eliadev"), Some(Feat::Longest));
}

#[test]
fn a_word_above_the_goal_is_called_rare_only_if_it_is() {
    assert_eq!(Player::today().feat("cedivel"), Some(Feat::Beyond { is_rare: true }));
    assert_eq!(Player::stocked(Rig::on(DAY), "cedível").feat("cedivel"), Some(Feat::Beyond { is_rare: false }));
}

#[test]
fn the_goal_counts_though_the_dictionary_has_lost_it() {
    assert_eq!(Player::stocked(Rig::on(DAY), "vida").feat("decibel"), Some(Feat::Goal));
}

#[test]
fn stopping_asks_first_and_is_no_loss() {
    let mut player = Player::today();
    player.send("cabide");
    player.act(Action::Stop);
    player.act(Action::AskToStop);
    player.act(Action::KeepPlaying);
    assert!(!player.round().game.is_over());
    player.stop();
    let id = player.play.session.id;
    let outcome = player.rig.run(|world| world.saves.counted(id)).unwrap().outcome;
    assert_eq!(
        (outcome.stage, outcome.brief.as_str(), player.round().game.rank()),
        (Stage::Ended, "13/15", Rank::Close)
    );
    player.lay("vida");
    assert_eq!(player.round().table.hand.word(), None);
}

#[test]
fn only_a_rack_begun_on_its_day_puts_a_streak_at_stake() {
    let mut player = Player::today();
    player.send("vida");
    assert!(player.play.feeds_streak());
    player.rig.wait(86_400);
    let feeds_streak = |date| Player::with(player.rig.other_tab(), Which::Day(Date::parse(date))).play.feeds_streak();
    assert_eq!([DAY, "2026-12-03"].map(feeds_streak), [true, false]);
}

#[test]
fn a_refusal_says_why_and_leaves_the_tiles() {
    let mut player = Player::today();
    player.send("debil");
    for (text, note) in [
        ("v", Note::Refused(Refusal::TooShort)),
        ("vlbd", Note::Refused(Refusal::NotAWord(word("vlbd")))),
        ("debil", Note::Repeated(word("débil"))),
    ] {
        assert_eq!((player.send(text), player.round().table.hand.word()), (note, Some(word(text))));
    }
    assert_eq!(player.send("z"), Note::Refused(Refusal::NoSuchTile(Letter::fold('z').unwrap())));
    assert_eq!(player.found(), ["débil"]);
}

#[test]
fn laid_tiles_and_their_order_survive_a_reload_and_a_hint() {
    let mut player = Player::today();
    player.lay("cab");
    player.act(Action::Table(Gesture::Drop(8, Spot::Rack(0))));
    assert_eq!(player.reload().round().table, player.round().table);
    player.act(Action::Hint);
    assert_eq!(player.reload().round().table.hand.word(), Some(word("cab")));
}

#[test]
fn words_wait_for_the_dictionary_through_a_reload() {
    let mut player = Player::offline(Rig::on(DAY));
    for text in ["cavile", "vlbd", "cavile"] {
        assert_eq!(player.send(text), Note::Waits(word(text)));
    }
    player.send("vida");
    player.lay("bal");

    let player = Player::offline(player.rig.other_tab());
    assert_eq!(player.round().unchecked, [word("cavile"), word("vlbd")]);
    assert_eq!((player.found(), player.round().dictionary), (vec!["vida"], Some(Waiting::Failed)));

    let player = player.reload();
    assert_eq!(player.found(), ["cavile", "vida"]);
    assert_eq!(player.play.status.note, Some(Note::NotWords(vec![word("vlbd")])));
    assert_eq!(player.round().table.hand.word(), Some(word("bal")));
    assert_eq!((player.round().unchecked.len(), player.reload().play.status.note), (0, None));
}

#[test]
fn a_word_that_waited_overnight_wins_its_own_day() {
    let mut player = Player::offline(Rig::on(DAY));
    player.send("cedivel");
    player.rig.wait(86_400);
    let mut player = player.reload();
    let yesterday = Date::parse(DAY).unwrap();
    assert_eq!(player.play.session.caption().other_day, Some(OtherDay::YesterdayIsOpen(yesterday)));
    player.play = player.rig.open(&(Which::Day(Some(yesterday)), Language::Pt));
    assert_eq!(player.stats().streak, 1);
}

#[test]
fn the_daily_rack_is_played_before_any_words_have_arrived() {
    let mut rig = Rig::on(DAY);
    ["pt-familiar", "pt-short"].into_iter().for_each(|stem| rig.refuse(stem));
    let mut player = Player::with(rig, Which::Day(None));
    assert_eq!((player.send("vida"), &player.round().collection), (Note::Waits(word("vida")), &Err(Waiting::Failed)));
    player.rig.reconnect();
    player.rig.refresh(&mut player.play);
    assert_eq!(player.round().collection.as_ref().unwrap().found_in(&player.round().game), 1);
}

#[test]
fn a_rack_begun_before_midnight_belongs_to_its_day() {
    let mut player = Player::today();
    player.rig.wait_until_seconds_to_midnight(10);
    player.lay("dec");
    player.rig.wait(60);
    let mut player = player.reload();
    assert_eq!(player.feat("decibel"), Some(Feat::Goal));
    assert_eq!(player.stats().streak, 1);
}

#[test]
fn midnight_waits_for_a_collector_but_not_for_a_rack_put_down() {
    for stops in [false, true] {
        let mut player = Player::today();
        player.rig.wait_until_seconds_to_midnight(30);
        player.send("decibel");
        if stops {
            player.stop();
        }
        player.rig.wait(60);
        player.rig.refresh(&mut player.play);
        assert_eq!(player.found().is_empty(), stops);
    }
}

#[test]
fn a_second_tap_on_send_hides_no_praise() {
    let mut player = Player::today();
    let praise = player.send("decibel");
    player.act(Action::Table(Gesture::Send));
    assert_eq!(player.play.status.note, Some(praise));
}

#[test]
fn the_second_hint_is_the_meaning_or_a_letter_if_that_cannot_be_had() {
    let piece = |volume: Volume| format!("pt-{}", volume.piece_of(Language::Pt, &word("decibel")));
    let mut player = Player::today();
    Volume::all().for_each(|volume| player.rig.refuse(&piece(volume)));
    (0..2).for_each(|_| player.act(Action::Hint));
    assert_eq!(player.round().game.hint().unwrap().start, "D");

    player.rig.supply(&piece(Volume::Answers), "0 /i\n\ndecibel 0 medida do som|outra".as_bytes());
    (0..2).for_each(|_| player.act(Action::Hint));
    assert_eq!(player.round().game.moves(), [Move::Hint, Move::Hint, Move::Meaning, Move::Hint]);
    assert_eq!(player.round().meaning, Ok(Some("medida do som".into())));
}

#[test]
fn two_tabs_add_to_one_game() {
    let mut first = Player::today();
    let mut second = first.reload();
    first.send("vida");
    second.send("cabide");
    assert_eq!(first.send("cabide"), Note::Repeated(word("cabide")));
    assert_eq!(first.found(), ["cabide", "vida"]);
}

#[test]
fn a_free_rack_stays_until_it_is_passed_over_or_finished() {
    let mut player = Player::with(Rig::on(DAY), Which::Free);
    let puzzle = |player: &Player| player.round().game.puzzle().clone();
    let reloaded = |player: &Player| puzzle(&Player::with(player.rig.other_tab(), Which::Free));
    let first = puzzle(&player);
    player.rig.wait(3600);
    assert_eq!(reloaded(&player), first);
    player.act(Action::NewRack);
    let second = puzzle(&player);
    assert!(second != first && reloaded(&player) == second);

    player.act(Action::Hint);
    player.act(Action::NewRack);
    assert_eq!(puzzle(&player), second, "a game under way is not thrown away");
    player.stop();
    player.act(Action::NewRack);
    assert_ne!(puzzle(&player), second);
    assert_eq!(player.stats().games, 1);
}
