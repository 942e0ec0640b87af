use super::arrival::{Action, Arrival};
use super::desk::Gesture;
use super::history;
use super::play::{self, Phase, Play};
use super::testing::*;
use crate::logic::games::mosaico::engine::Level;
use crate::logic::games::mosaico::modes::MODES;
use crate::logic::games::mosaico::testing::{committed, familiar_engine, play, played_out, square};
use crate::logic::games::mosaico::{Match, Opponent, Player, Route, glance, link};
use crate::logic::link::LinkError;
use crate::logic::named::Named;
use crate::logic::random::Random;
use crate::logic::saves::GameId;
use crate::logic::screen::Rig;
use crate::logic::words::language::Language;
use crate::logic::words::name::Name;

fn token(play: &Play) -> String {
    link::write(play.played.as_ref().unwrap())
}

fn waiting_friends(rig: &mut Rig) -> Vec<String> {
    rig.run(|world| glance::reminders(&world.saves)).into_iter().filter_map(|reminder| reminder.friend).collect()
}

/// Ana's device and screen, once she has played CASA and has its link to send.
fn invite() -> (Rig, GameId, Play) {
    let (mut rig, mut played) = (device(), known(Opponent::Link));
    played.names[1] = Name::default();
    let (id, mut play) = start(&mut rig, played);
    send(&mut rig, &mut play, "casa");
    (rig, id, play)
}

/// A new device accepts an invitation, and plays down to the S of CASA.
fn reply(invitation: &String, name: &str, letters: &str) -> (Rig, Play) {
    let mut rig = device();
    let mut arrival: Arrival = rig.open(invitation);
    rig.act(&mut arrival, Action::Name(name.into()));
    rig.act(&mut arrival, Action::Join(Player::Second));
    let Some(Route::Game(id)) = Route::parse(rig.address.as_ref().unwrap()) else { panic!("not joined") };
    let mut play: Play = rig.open(&id);
    assert_eq!(waiting_friends(&mut rig), ["Ana"]);
    gestures(&mut rig, &mut play, [Gesture::TapSquare(square(5, 9))]);
    send(&mut rig, &mut play, letters);
    assert_eq!(turns(&play), 2);
    (rig, play)
}

#[test]
fn home_knows_of_the_matches_of_both_devices_after_an_import() {
    let invitation = token(&invite().2);
    let mut other = device();
    let mut arrival: Arrival = other.open(&invitation);
    other.act(&mut arrival, Action::Join(Player::Second));
    let file = other.run(|world| world.saves.export(MODES));

    let mut rig = device();
    start(&mut rig, known(Opponent::Local));
    let today = rig.run(|world| world.now.today);
    rig.store.import(&file, MODES, today).unwrap();
    let reminders = rig.run(|world| glance::reminders(&world.saves));
    assert_eq!(reminders.into_iter().map(|reminder| reminder.friend).collect::<Vec<_>>(), [Some("Ana".into()), None]);
}

#[test]
fn moves_travel_there_and_back_and_home_says_whose_turn_it_is() {
    let (mut ana, _, mut hers) = invite();
    let (mut bia, mut theirs) = reply(&token(&hers), "Bia & Zé 👍", "me");
    assert!(waiting_friends(&mut ana).is_empty() && waiting_friends(&mut bia).is_empty());
    assert_eq!(ana.open::<Arrival>(&token(&theirs)), Arrival::Done);
    assert_eq!(waiting_friends(&mut ana), ["Bia & Zé 👍"]);
    ana.act(&mut hers, play::Action::Resign);
    bia.open::<Arrival>(&token(&hers));
    bia.refresh(&mut theirs);
    assert_eq!((theirs.phase, token(&theirs)), (Phase::Over, token(&hers)));
    assert_eq!(ana.store.keys("tries:"), [""; 0]);
}

#[test]
fn a_match_that_is_put_away_leaves_her_list_until_she_or_the_reply_brings_it_back() {
    let (mut ana, _, mut hers) = invite();
    let invitation = token(&hers);
    let lists =
        |rig: &mut Rig| rig.run(|world| [history::under_way, history::put_away].map(|list| list(&world.saves).len()));
    for (action, expected) in
        [(play::Action::PutAway, [0, 1]), (play::Action::BringBack, [1, 0]), (play::Action::PutAway, [0, 1])]
    {
        ana.act(&mut hers, action);
        assert_eq!((lists(&mut ana), token(&hers)), (expected, invitation.clone()));
    }
    ana.open::<Arrival>(&token(&reply(&invitation, "Bia", "me").1));
    // It is her turn now, when she can resign instead.
    ana.act(&mut hers, play::Action::PutAway);
    assert_eq!((lists(&mut ana), waiting_friends(&mut ana)), ([1, 0], vec!["Bia".to_owned()]));
    assert_eq!(ana.store.keys("set:away"), [""; 0]);
}

#[test]
fn her_own_link_shows_her_own_rack() {
    let (mut ana, id, hers) = invite();
    assert_eq!(ana.open::<Arrival>(&token(&hers)), Arrival::Done);
    let mut elsewhere = device();
    let mut arrival: Arrival = elsewhere.open(&token(&hers));
    elsewhere.act(&mut arrival, Action::Join(Player::First));
    for mut rig in [ana, elsewhere] {
        let play: Play = rig.open(&id);
        assert!(play.phase == Phase::TheirTurn && play.desk.draft().contains('?'));
    }
}

#[test]
fn an_old_link_undoes_nothing_and_a_contradicting_one_overwrites_nothing() {
    let (mut ana, id, hers) = invite();
    let invitation = token(&hers);
    let [first, second] =
        [("Bia", "me"), ("Caio", "reto")].map(|(name, word)| token(&reply(&invitation, name, word).1));
    ana.open::<Arrival>(&first);
    assert_eq!(ana.open::<Arrival>(&invitation), Arrival::Old(id));
    assert_eq!(ana.open::<Arrival>(&second), Arrival::Contradicts(id, 1));
    assert_eq!(token(&ana.open(&id)), first);
}

#[test]
fn a_link_that_is_cut_short_is_damaged() {
    let whole = token(&invite().2);
    assert!((0..whole.len()).all(|length| link::read(&whole[..length]) == Err(LinkError::Damaged)));
}

#[test]
fn the_first_version_of_a_token_is_read_for_ever() {
    let mut played = known(Opponent::Link);
    play(&mut played.game, "8H CaSA, J6 ME, -AL, -, x").unwrap();
    (played.own, played.hinted) = (Player::Second, vec![0]);
    let token = "eackgVezg1OcIa_p9rTyUutL1wSAx2rcUYTv7uXSByXNwUlhJFq25MN3ktWxd-tKFF6_FSHZ8wDVBuynWfR17mI9AqG65Cy-Zc8kESdWUmEGf7pm-\
        QzM9dKCKrDtToJIaUKTO";
    assert_eq!(link::read(token), Ok(played));
}

#[test]
fn whole_games_come_back_from_links_of_under_500_characters() {
    const ROOM_FOR_THE_SITE: usize = 50;
    let names = ["Maria Aparecida Lima", "João Sebastião 👍🏽"].map(|name| Name::new(name).unwrap());
    for language in Language::all() {
        let (engine, words) = (familiar_engine(language), committed(language, "familiar"));
        for seed in 0..10 {
            let mut played =
                Match::deal(language, Opponent::Link, Player::First, names.clone(), &mut Random::new(seed));
            // The easy level lays the fewest tiles a move, and so makes the longest links.
            let levels = [Level::Easy, if seed < 7 { Level::Easy } else { Level::Hard }];
            played.game = played_out(&engine, played.game, levels, &words, seed);
            (played.own, played.hinted) = (played.game.to_move(), vec![0, 5]);
            let token = link::write(&played);
            assert_eq!(link::read(&token), Ok(played));
            let length = Route::Linked(token).address().to_string().len();
            assert!(length + ROOM_FOR_THE_SITE < 500, "{length}");
        }
    }
}
