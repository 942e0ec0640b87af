use super::*;
use crate::logic::games::duelo::{Match, Name, Opponent, ROUNDS, Seat};
use crate::logic::games::palpite::{ClueRule, Difficulty, Palpite};
use crate::logic::rack::Rack;
use crate::logic::random::Random;
use crate::logic::testing::mutated;
use crate::logic::words::word::word;

/// Released links: these must open for good.
const CHALLENGE: &str = "BQQPU7SekDqcSISLF";
const RESULT: &str = "58ekq1DVV2OxtFzIF_kzdUFffUK";
const INVITATION: &str = "0lvCHUMX4wyl9MpiZnx6ukszH0AfS_5JXMIDQJ-05QYo3KrXQmQ76uERuLfXPOVMRnRcDSGcWAd";
const REPLY: &str =
    "kAw30H42P6DNuU-8Mgak72i96OTdgpFZaq2r2XxtDYulLxOBNA2jlBeiR8TKzZimUllGiUH9M2Aw3vtXSStp-tnfenqdqzKjygqjwRDg3oeSBNZN";

fn challenge(secret: &str, guesses: &[&str]) -> Challenge {
    let mut game = Palpite::new(vec![word(secret)], ClueRule::Simple, Difficulty::Normal).unwrap();
    guesses.iter().for_each(|guess| game.guess(word(guess)).unwrap());
    Challenge { language: Language::Pt, salt: 7, game }
}

fn duel(seat: Seat, names: [&str; 2], words: [&[&str]; 2]) -> Match {
    let racks = vec![Rack::from_faces("coraca?s").unwrap(); ROUNDS];
    let mut game =
        Match::new(Language::Pt, Opponent::Link(seat), names.map(|name| Name::new(name).unwrap()), 60, racks).unwrap();
    for (seat, words) in Seat::BOTH.into_iter().zip(words) {
        words.iter().for_each(|text| game.take_turn(seat, Word::parse(text).ok()).unwrap());
    }
    game
}

const ANA: &[&str] = &["coração", "casa", "", "roça", "sacar"];
const BIA: &[&str] = &["caça", "cor", "arco", "", "rosca"];

#[test]
fn released_links_open_and_are_still_written_the_same() {
    for (token, expected) in [(CHALLENGE, challenge("farão", &[])), (RESULT, challenge("farão", &["remar", "farao"]))]
    {
        assert_eq!(expected.write(), token);
        assert_eq!(Challenge::read(token), Ok(expected));
    }
    let invitation = duel(Seat::Second, ["Ana <b>", ""], [ANA, &[]]);
    let reply = duel(Seat::Second, ["Ana <b>", "Bia 👍🏽"], [ANA, BIA]);
    for (token, expected) in [(INVITATION, invitation), (REPLY, reply)] {
        assert_eq!(write_match(&expected), token);
        assert_eq!(read_match(token), Ok(expected));
    }
}

#[test]
fn a_secret_keeps_any_accent_and_a_result_keeps_its_challenge() {
    let mut played = challenge("Dvořák", &["abcdef"]);
    played.game.give_up();
    assert_eq!(Challenge::read(&played.write()), Ok(played.clone()));
    assert_eq!(played.unplayed(), challenge("dvořák", &[]));
    assert_eq!(played.id(), played.unplayed().id());
    assert_ne!(played.id(), Challenge { salt: 8, ..played.clone() }.id());
}

#[test]
fn what_chat_apps_append_is_ignored() {
    for tail in [".", ")", "_", "?utm_source=x", "&fbclid=y", "%20", "。"] {
        assert_eq!(Challenge::read(&format!("{CHALLENGE}{tail}")), Challenge::read(CHALLENGE), "{tail}");
    }
}

#[test]
fn the_longest_match_leaves_room_for_the_site_in_300_characters() {
    let (name, words) = ("🙂".repeat(20), ["coraçãos"; ROUNDS]);
    let address = format!("#/duelo/partida/{}", write_match(&duel(Seat::Second, [&name, &name], [&words, &words])));
    assert!(address.len() <= 270, "{}", address.len());
}

#[test]
fn a_later_version_and_the_other_game_are_told_apart() {
    let mut bits = Bits::default();
    bits.write(VERSION + 1, 4);
    assert_eq!(Challenge::read(&bits.seal()), Err(LinkError::Newer));
    assert_eq!(Challenge::read(INVITATION), Err(LinkError::Damaged));
}

#[test]
fn a_mutated_link_is_refused_or_means_the_same() {
    let mut random = Random::new(4);
    for _ in 0..5000 {
        let text =
            |random: &mut Random, token: &str| String::from_utf8_lossy(&mutated(random, token.as_bytes())).into_owned();
        let (result, reply) = (text(&mut random, RESULT), text(&mut random, REPLY));
        assert!([Err(LinkError::Damaged), Challenge::read(RESULT)].contains(&Challenge::read(&result)), "{result}");
        assert!([Err(LinkError::Damaged), read_match(REPLY)].contains(&read_match(&reply)), "{reply}");
    }
}

#[test]
fn arbitrary_bits_behind_a_right_checksum_give_a_whole_game_or_none() {
    let mut random = Random::new(5);
    let mut opened = 0;
    for round in 0..20_000 {
        let mut bits = begin([Kind::Challenge, Kind::Match][round % 2], Language::En);
        // Small numbers are valid letters, so these get past the racks.
        for _ in 0..random.below(120) {
            bits.write([random.below(26), random.below(32), 31][random.below(12).saturating_sub(9)], 5);
        }
        let token = bits.seal();
        if let Ok(challenge) = Challenge::read(&token) {
            assert_eq!(Challenge::read(&challenge.write()), Ok(challenge));
            opened += 1;
        }
        if let Ok(game) = read_match(&token) {
            assert_eq!(read_match(&write_match(&game)), Ok(game));
        }
    }
    assert!(opened > 0);
}

#[test]
fn each_device_makes_its_own_sense_of_a_link() {
    let sent = duel(Seat::First, ["Ana", ""], [ANA, &[]]);
    let answered = duel(Seat::Second, ["Ana", "Bia"], [ANA, BIA]);
    let settled = duel(Seat::First, ["Ana", "Bia"], [ANA, BIA]);
    let id = match_id(&sent);
    let receive = |game: &Match, saved: Option<&Match>| {
        receive_match(read_match(&write_match(game)).unwrap(), &|wanted| saved.filter(|_| wanted == id).cloned())
    };

    assert!(matches!(receive(&sent, None), Received::Invitation(_)));
    assert_eq!(receive(&sent, Some(&answered)), Received::Known(id));
    assert_eq!(receive(&answered, Some(&sent)), Received::Reply(id, settled.clone()));
    assert_eq!(receive(&answered, Some(&settled)), Received::Known(id));
    assert!(matches!(receive(&answered, None), Received::Others(_)));

    let another = duel(Seat::Second, ["Ana", "Caio"], [ANA, BIA]);
    assert!(matches!(receive(&another, Some(&settled)), Received::Reply(other, _) if other != id));
    assert!(matches!(receive(&another, Some(&answered)), Received::Others(_)));
}
