use super::super::saved::replay;
use super::super::testing::{named, timed};
use super::*;
use crate::logic::games::duelo::Level;
use crate::logic::random::Random;
use crate::logic::saves::Game;
use crate::logic::testing::mutated;
use crate::logic::words::language::Language;

/// Released links: these must open for good.
const INVITATION: &str = "0lvCHUMX4wyl9MpiZnx6ukszH0AfS_5JXMIDQJ-05QYo3KrXQmQ76uERuLfXPOVMRnRcDSGcWAd";
const REPLY: &str =
    "kAw30H42P6DNuU-8Mgak72i96OTdgpFZaq2r2XxtDYulLxOBNA2jlBeiR8TKzZimUllGiUH9M2Aw3vtXSStp-tnfenqdqzKjygqjwRDg3oeSBNZN";
const REPLY_WITH_STAKES: &str =
    "iwvwVuffBq1Jx8KVHc66Nc4tk8w1p2LAyOqrxODB5IaOqVtezyepJ378O1LncNcnFn1upGk128GB1iqkqUWRgJ5XvoQ-VEE3b1zqMjfiEtPTEeGM";

const ANA: &str = "coração casa - roça sacar";
const BIA: &str = "caça cor arco - rosca";

fn duel(seat: Seat, names: [&str; 2], moves: [&str; 2]) -> Match {
    named(timed(60, Opponent::Link(seat), moves), names)
}

#[test]
fn released_links_keep_their_rules_and_are_still_written_the_same() {
    for (token, rules, name, moves, totals) in [
        (INVITATION, Rules::Plain, "", "", [0, 0]),
        (REPLY, Rules::Plain, "Bia 👍🏽", BIA, [24, 21]),
        (REPLY_WITH_STAKES, Rules::Stakes, "Bia 👍🏽", BIA, [30, 27]),
    ] {
        let mut expected = duel(Seat::Second, ["Ana <b>", name], [ANA, moves]);
        expected.rules = rules;
        assert_eq!((write_match(&expected).as_str(), expected.totals()), (token, totals));
        assert_eq!(read_match(token), Ok(expected));
    }
}

#[test]
fn the_longest_match_leaves_room_for_the_site_in_300_characters() {
    let (name, words) = ("🙂".repeat(20), ["coraçãos"; ROUNDS].join(" "));
    let address = format!("#/duelo/partida/{}", write_match(&duel(Seat::Second, [&name, &name], [&words, &words])));
    assert!(address.len() <= 270, "{}", address.len());
}

#[test]
fn a_later_version_is_told_from_damage() {
    let bits = FORMAT.begin(Heading { version: FORMAT.version + 1, language: Language::Pt });
    assert_eq!(read_match(&bits.seal()), Err(LinkError::Newer));
}

#[test]
fn a_mutated_link_is_refused_or_means_the_same() {
    let mut random = Random::new(4);
    for _ in 0..5000 {
        let text = String::from_utf8_lossy(&mutated(&mut random, REPLY.as_bytes())).into_owned();
        assert!([Err(LinkError::Damaged), read_match(REPLY)].contains(&read_match(&text)), "{text}");
    }
}

/// A match's bits with a few flipped, under a right checksum. Wholly random bits never get past the racks.
fn resealed_with_flips(token: &str, random: &mut Random) -> String {
    let mut original = Bits::open(token).unwrap();
    let mut bits: Vec<usize> = std::iter::from_fn(|| original.read(1)).collect();
    for _ in 0..=random.below(3) {
        let at = random.below(bits.len());
        bits[at] ^= 1;
    }
    let mut flipped = Bits::default();
    bits.iter().for_each(|&bit| flipped.write(bit, 1));
    flipped.seal()
}

#[test]
fn altered_bits_behind_a_right_checksum_give_a_whole_match_or_none() {
    let (mut random, mut altered, mut refused) = (Random::new(5), 0, 0);
    for token in [INVITATION, REPLY, REPLY_WITH_STAKES].repeat(2000) {
        let Ok(game) = read_match(&resealed_with_flips(token, &mut random)) else {
            refused += 1;
            continue;
        };
        assert_eq!(read_match(&write_match(&game)).as_ref(), Ok(&game));
        assert_eq!(replay(game.language(), &game.write()).as_ref(), Some(&game));
        altered += usize::from(Ok(game) != read_match(token));
    }
    assert!(altered > 500 && refused > 500, "{altered} opened altered, {refused} refused");
}

#[test]
fn each_device_makes_its_own_sense_of_a_link() {
    let sent = duel(Seat::First, ["Ana", ""], [ANA, ""]);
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

    let against_computer = timed(60, Opponent::Computer(Level::Easy), [ANA, BIA]);
    assert_eq!(receive(&named(against_computer.clone(), ["", "Piu"]), Some(&against_computer)), Received::Known(id));
}
