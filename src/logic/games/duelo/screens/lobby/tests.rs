use super::super::super::link::write_match;
use super::super::super::testing::{CASAS, named, played, store};
use super::super::super::{Level, MODES, Opponent, Rules, Turn};
use super::super::play::{self, Play, Which};
use super::*;
use crate::logic::calendar::Date;
use crate::logic::screen::Rig;

const EASY: Opponent = Opponent::Computer(Level::Easy);
const INVITER: Opponent = Opponent::Link(Seat::First);

fn device() -> Rig {
    Rig::on("2026-12-25")
}

fn open(rig: &mut Rig, wanted: Wanted) -> Lobby {
    rig.open(&(wanted, Language::Pt))
}

fn shown(rig: &mut Rig, lobby: &Lobby) -> (GameId, Match) {
    rig.run(|world| lobby.shown_match(world)).unwrap()
}

fn pass_every_round(rig: &mut Rig, id: GameId) {
    let mut screen: Play = rig.open(&Which::Saved(id));
    for round in 0..5 {
        rig.act(&mut screen, play::Action::Pass(Turn { seat: Seat::Second, round }));
        rig.act(&mut screen, play::Action::Continue);
    }
}

/// A friend's device, on which an invitation has been answered.
fn answered(invitation: &Match) -> (Rig, Lobby) {
    let mut rig = device();
    let mut lobby = open(&mut rig, Wanted::Linked(write_match(invitation)));
    rig.act(&mut lobby, Action::Edit(Edit::Name(Seat::First, " Bia ".into())));
    rig.act(&mut lobby, Action::Start);
    let (id, _) = shown(&mut rig, &lobby);
    pass_every_round(&mut rig, id);
    (rig, lobby)
}

#[test]
fn a_start_waits_for_the_words_and_deals_once() {
    let mut rig = device();
    rig.refuse("pt-familiar");
    let mut lobby = open(&mut rig, Wanted::Current);
    rig.act(&mut lobby, Action::Edit(Edit::Clock(60)));
    rig.act(&mut lobby, Action::Start);
    assert_eq!(lobby.waiting(), Some(Waiting::Failed));
    rig.reconnect();
    rig.act(&mut lobby, Action::Start);
    let (id, game) = shown(&mut rig, &lobby);
    assert_eq!((game.clock(), game.rules), (60, Rules::Stakes));
    assert_eq!(rig.run(|world| history::matches(&world.saves)).len(), 1);
    assert_eq!(open(&mut rig, Wanted::Current).showing, Showing::Saved(id));
}

#[test]
fn a_long_name_is_refused_only_where_it_is_used() {
    let mut rig = device();
    let mut lobby = open(&mut rig, Wanted::Current);
    for edit in [Edit::Opponent(Opponent::Local), Edit::Name(Seat::Second, "a".repeat(21))] {
        rig.act(&mut lobby, Action::Edit(edit));
    }
    rig.act(&mut lobby, Action::Start);
    assert_eq!(lobby.status.note, Some(NameTooLong));
    rig.act(&mut lobby, Action::Edit(Edit::Opponent(INVITER)));
    rig.act(&mut lobby, Action::Start);
    assert_eq!(shown(&mut rig, &lobby).1.opponent, INVITER);
}

#[test]
fn an_imported_match_is_resumed_and_one_that_was_put_down_is_only_offered() {
    let (mut old, mut rig) = (device(), device());
    let id = store(&mut old, played(EASY, ["casa", "cor"]));
    rig.store.import(&old.run(|world| world.saves.export(MODES)), MODES, Date::FIRST).unwrap();
    let mut lobby = open(&mut rig, Wanted::Current);
    assert_eq!(lobby.showing, Showing::Saved(id));

    rig.act(&mut lobby, Action::Leave(Leave::NewMatch));
    assert_eq!(lobby.question, Some((Leave::NewMatch, Doubt::Unfinished)));
    rig.act(&mut lobby, Action::Answer(false));
    assert_eq!((&lobby.showing, lobby.question), (&Showing::Saved(id), None));
    rig.act(&mut lobby, Action::Leave(Leave::NewMatch));
    rig.act(&mut lobby, Action::Answer(true));
    assert!(matches!(open(&mut rig, Wanted::Current).showing, Showing::Setup(Some(past)) if past.id == id));
}

#[test]
fn a_rematch_asks_first_until_the_result_is_sent() {
    let (mut rig, mut lobby) = answered(&played(INVITER, [CASAS, ""]));
    rig.act(&mut lobby, Action::Leave(Leave::Rematch));
    assert_eq!(lobby.question, Some((Leave::Rematch, Doubt::ResultUnsent)));
    assert!(rig.run(|world| history::matches(&world.saves))[0].is_unsent);
    for action in [Action::Answer(false), Action::Sent, Action::Leave(Leave::Rematch)] {
        rig.act(&mut lobby, action);
    }
    let (_, rematch) = shown(&mut rig, &lobby);
    assert_eq!((rematch.opponent, rematch.names[0].as_str()), (INVITER, "Bia"));
}

#[test]
fn an_invitation_of_the_first_release_is_answered_under_its_rules() {
    let mut invitation = named(played(INVITER, [CASAS, ""]), ["Ana", ""]);
    invitation.rules = Rules::Plain;
    let (mut friend, lobby) = answered(&invitation);
    let reply = write_match(&shown(&mut friend, &lobby).1);

    let mut rig = device();
    store(&mut rig, invitation);
    for _ in 0..2 {
        let lobby = open(&mut rig, Wanted::Linked(reply.clone()));
        let (_, game) = shown(&mut rig, &lobby);
        assert_eq!((game.totals(), game.names[1].as_str()), ([25, 0], "Bia"));
    }
    assert_eq!(rig.run(|world| history::matches(&world.saves)).len(), 1);

    let mut bystander = device();
    assert!(matches!(open(&mut bystander, Wanted::Linked(reply)).showing, Showing::Others(_)));
    assert!(bystander.memory.entries.borrow().is_empty());
}

#[test]
fn a_bad_address_says_why_and_offers_a_new_match() {
    let mut rig = device();
    let missing = Wanted::Saved(match_id(&played(EASY, ["", ""])));
    let damaged = Wanted::Linked("x".into());
    for (wanted, problem) in [(missing, Problem::NoSuchMatch), (damaged, Problem::Link(LinkError::Damaged))] {
        let mut lobby = open(&mut rig, wanted);
        assert_eq!(lobby.problem, Some(problem));
        rig.act(&mut lobby, Action::Start);
        assert!(lobby.problem.is_none() && matches!(lobby.showing, Showing::Saved(_)));
    }
}
