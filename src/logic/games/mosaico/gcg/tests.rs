use proptest::prelude::*;

use super::*;
use crate::logic::games::mosaico::testing::{FINISHED, game, play, square, tiles};
use crate::logic::games::mosaico::{Game, NotationError, Player, RackError, Refusal};
use crate::logic::random::Random;
use crate::logic::testing::{mutated, seeded};

const RECORD: &str = "#player1 ana Ana Lú
#player2 rui Rui
>ana: DINSWY? 8d WINDY +32 32
#note a note
that runs on
>rui: 7C GALE +16 16 AW, LI, EN
>ana: S? 8D WINDYS +13 45
>ana: S? -- -13 32
>rui: OTX -OT +0 16
>ana: -3 +0 32
>rui: OTX - +0 16
>ana: S? E6 a..S +3 35
>ana: (challenge) +5 40
>rui: (time) -10 6
>ana: (OTX) +20 60
>rui: OTX (OTX) +-10 -4
";

fn read(text: &str) -> Result<Record, RecordError> {
    Record::read(text, None, None)
}

#[test]
fn every_kind_of_line_is_replayed() {
    let record = read(RECORD).unwrap();
    let entries = record.entries.iter().map(|entry| format!("{} {}", entry.event, entry.score));
    assert_eq!(
        entries.collect::<Vec<_>>().join(", "),
        "8D WINDY 32, 7C GALE 16, 8D (WINDY)S 13, -- -13, -OT 0, -3 0, - 0, E6 a(LI)S 3, (challenge) 5, (time) -10, \
         (OTX) 20, (OTX) -10"
    );
    assert_eq!((&*record.players[0].1, record.board.tiles().count()), ("Ana Lú", 11));
    for line_end in ["\r\n", "\r", "\n\n"] {
        assert_eq!(read(&RECORD.replace('\n', line_end)).as_ref(), Ok(&record));
    }
    assert!(read(&RECORD.replace("+20 60", "+10 50")).is_ok());
}

#[test]
fn only_a_turn_with_its_whole_rack_can_be_reviewed() {
    let racks = |text: &str| -> Vec<_> {
        read(text).unwrap().entries.iter().filter_map(|entry| Some(entry.turn(Language::En)?.0.rack)).collect()
    };
    assert_eq!(racks(RECORD), [tiles("DINSWY?")]);
    assert_eq!(racks(&RECORD.replace("DINSWY?", "DINSZY?")), []);
}

#[test]
fn a_fault_comes_with_its_line() {
    for (good, bad, at, expected) in [
        ("+16 16", "+17 17", 6, Fault::Score { written: 17, worked_out: 16 }),
        ("+13 45", "+13 44", 7, Fault::Total { written: 44, worked_out: 45 }),
        ("+20 60", "+30 70", 15, Fault::Score { written: 30, worked_out: 20 }),
        (">ana: DIN", "ana: DIN", 3, Fault::Stray("ana: DINSWY? 8d WINDY +32 32".into())),
        (">rui: 7C", ">rui 7C", 6, Fault::NoNick),
        ("DINSWY?", "DINSWY*", 3, Fault::Rack(RackError::NotATile('*'))),
        (" 8d WINDY +32 32", "", 3, Fault::NoMove),
        ("+32 32", "+32", 3, Fault::NoScore),
        ("+32 32", "+32 many", 3, Fault::NotANumber("many".into())),
        ("8d", "16d", 3, Fault::Move(NotationError::NotASquare("16d".into()))),
        ("8d", "8m", 3, Fault::Move(NotationError::OffTheBoard)),
        ("7C GALE", "7C GA.E", 6, Fault::Move(NotationError::NoTileAt(square(6, 4)))),
        ("7C", "1A", 6, Fault::Move(NotationError::Refused(Refusal::Apart))),
        ("WINDYS", "WENDYS", 7, Fault::Move(NotationError::Refused(Refusal::Taken(square(7, 4))))),
        (">ana: S? --", ">rui: S? --", 8, Fault::NothingToWithdraw),
    ] {
        let Err(RecordError::At { line, fault, .. }) = read(&RECORD.replacen(good, bad, 1)) else { panic!("{bad}") };
        assert_eq!((line, fault), (at, expected));
    }
    assert_eq!(read(" \n"), Err(RecordError::Empty));
    assert_eq!(read(&"#".repeat(MAX_RECORD_BYTES + 1)), Err(RecordError::TooBig));
}

#[test]
fn a_written_game_reads_back_whatever_its_ending_and_names() {
    let ended = |moves| {
        let mut game = game("WINDY?S GALEOTX ERRATIC");
        play(&mut game, moves).unwrap();
        game
    };
    let games: [Game; 3] = [FINISHED.clone(), ended("-WY, 8H GO, -, -, -, -, -, -"), ended("8D WINDY, 7C GALE, x")];
    for (game, names) in games.iter().zip([["Ana Lú", "a: b\n>c"], ["Rui", "Rui"], ["", "2"]]) {
        let record = read(&write(game, names)).unwrap();
        assert_eq!((&record.rules, &*record.board), (&game.puzzle().rules, game.board()));
        let turns: Vec<_> = record.entries.iter().filter_map(|entry| entry.turn(record.language)).collect();
        assert!(turns.len() + 1 >= game.turns().len());
        assert!(
            turns.iter().zip(game.turns()).all(|(read, turn)| (read.0.rack, read.1) == (turn.view.rack, turn.played))
        );
        for (player, (nick, _)) in Player::BOTH.into_iter().zip(&record.players) {
            assert_eq!(record.entries.iter().rfind(|entry| entry.nick == *nick).unwrap().total, game.score(player));
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_replayed_or_refused_at_one_of_its_lines(seed: u64) {
        let bytes = mutated(&mut Random::new(seed), RECORD.as_bytes());
        let text = String::from_utf8_lossy(&bytes);
        let lines = || text.split(['\n', '\r']);
        match read(&text) {
            Ok(record) => {
                prop_assert_eq!(record.entries.len(), lines().filter(|line| line.trim().starts_with('>')).count());
                let mut turns = record.entries.iter().filter_map(|entry| entry.turn(record.language));
                prop_assert!(turns.all(|(view, played)| view.rack.spend(played.tiles().iter()).is_ok()));
            }
            Err(RecordError::At { line, .. }) => prop_assert!((1..=lines().count()).contains(&line)),
            Err(error) => prop_assert_eq!(error, RecordError::Empty),
        }
    }
}
