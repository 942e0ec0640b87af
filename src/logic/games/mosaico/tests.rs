use proptest::prelude::*;

use super::testing::*;
use super::*;
use crate::logic::random::Random;
use crate::logic::testing::{mutated, seeded};
use crate::logic::words::language::Language;
use crate::logic::words::word::word;

const ORDER: &str = "WINDY?S GALEOTX ERRATIC BUMPERS";

fn scores(game: &Game) -> Vec<u32> {
    game.turns().iter().map(Turn::score).collect()
}

#[test]
fn a_square_counts_in_both_words_of_its_tile_and_only_once() {
    let mut game = game(ORDER);
    play(&mut game, "8D WINDY, 7C GALE, 8I S").unwrap();
    // (2×4 + 1 + 1 + 2 + 4) × 2; GALE 7, AW 5, LI 2, EN 2; WINDYS with no square.
    assert_eq!(scores(&game), [32, 16, 13]);
    let words = &game.turns()[1].formed.as_ref().unwrap().words;
    let spelt = |word: &FormedWord| word.pieces.iter().map(Piece::to_string).collect::<String>();
    assert_eq!(
        words.iter().map(|word| format!("{} {}", spelt(word), word.score)).collect::<Vec<_>>(),
        ["GALE 7", "AW 5", "LI 2", "EN 2"]
    );
}

#[test]
fn a_blank_scores_nothing_and_seven_tiles_add_the_bonus() {
    let mut game = game(ORDER);
    play(&mut game, "8D wINDYSW").unwrap();
    assert_eq!(scores(&game), [(1 + 1 + 2 + 4 + 1 + 4) * 2 + 50]);
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    let mut game = game(ORDER);
    assert_eq!(play(&mut game, "7D WINDY"), Err(Refusal::OffCentre));
    assert_eq!(play(&mut game, "8H W"), Err(Refusal::LoneTile));
    play(&mut game, "8D WINDY").unwrap();
    let before = game.view();
    for (text, refusal) in [
        ("7C GA.E", Refusal::Gap(square(6, 4))),
        ("8C GA", Refusal::Taken(square(7, 3))),
        ("1A GALE", Refusal::Apart),
        ("7C GAGE", Refusal::MissingTile(Face::parse('G').unwrap())),
        ("7C GALe", Refusal::MissingTile(Face::BLANK)),
        ("-Z", Refusal::MissingTile(Face::parse('Z').unwrap())),
    ] {
        assert_eq!(play(&mut game, text), Err(refusal), "{text}");
    }
    let is_word = |letters: &[_]| ["gale", "aw"].iter().any(|known| word(known).letters() == letters);
    let refusal = game.play(Move::parse("7C GALE").unwrap(), is_word);
    assert_eq!(refusal, Err(Refusal::NotWords(vec![word("li"), word("en")])));
    assert_eq!((game.view(), game.turns().len()), (before, 1));
    let piece = Piece::parse('A').unwrap();
    assert_eq!(Placement::new(&[(square(0, 0), piece), (square(1, 1), piece)]), Err(Refusal::NotInLine));
    assert_eq!(Placement::new(&[]), Err(Refusal::NoTiles));
}

#[test]
fn an_exchange_draws_before_it_returns_and_needs_seven_in_the_bag() {
    let mut game = game("WINDY?S GALEOTX ERRATIC");
    play(&mut game, "-WY").unwrap();
    assert_eq!((game.rack(Player::First), game.in_bag()), (tiles("IND?SER"), 7));
    assert_eq!(game.unseen(Player::First), tiles("GALEOTXRATICWY"));
    play(&mut game, "8H GO").unwrap();
    assert_eq!(play(&mut game, "-I"), Err(Refusal::BagTooLow(5)));
}

/// Saves and links hold only the moves, so they depend on this.
#[test]
fn exchanged_tiles_always_return_to_the_same_places() {
    let mut game = game(ORDER);
    play(&mut game, "-WINDY?S, -GALEOTX, -ERRATIC").unwrap();
    assert_eq!(Player::BOTH.map(|player| game.rack(player).to_string()), ["EGITWY?", "BDMNPSU"]);
}

#[test]
fn each_ending_settles_the_scores() {
    let ended = |moves| {
        let mut game = game("WINDY?S GALEOTX");
        play(&mut game, moves).unwrap();
        assert_eq!(play(&mut game, "-"), Err(Refusal::GameOver));
        (game.ending().unwrap(), Player::BOTH.map(|player| game.score(player)), game.winner())
    };
    assert_eq!(ended("8D wINDYSW"), (Ending::WentOut(Player::First), [76 + 2 * 15, 0], Some(Player::First)));
    assert_eq!(ended("8D WINDY, -, -, -, -, -, -"), (Ending::Scoreless, [32 - 1, -15], Some(Player::First)));
    assert_eq!(ended("8D WINDY, -, x"), (Ending::Resigned(Player::First), [32, 0], Some(Player::Second)));
}

#[test]
fn a_game_is_replayed_from_the_text_of_its_moves() {
    let moves = FINISHED.moves().map(|played| Move::parse(&played.to_string()).unwrap());
    assert_eq!(Game::replay(FINISHED.puzzle().clone(), moves).unwrap().turns(), FINISHED.turns());
    let moves = ["8D WINDY", "1A GALE"].map(|text| Move::parse(text).unwrap());
    assert_eq!(Game::replay(game(ORDER).puzzle().clone(), moves).err(), Some((1, Refusal::Apart)));
}

#[test]
fn a_puzzle_takes_only_its_languages_tiles() {
    let puzzle = |order| Puzzle::new(Language::Pt, english_rules(), tiles(order).iter().collect());
    assert!(puzzle("AAAAAAAEEEEEEQ").is_some());
    assert!(["AAAAAAAEEEEEEK", "AAAAAAAEEEEEQQ", "AAAAAAAEEEEEE"].into_iter().all(|order| puzzle(order).is_none()));
}

#[test]
fn a_move_is_written_with_its_whole_word() {
    let mut game = game(ORDER);
    play(&mut game, "8D WINDY").unwrap();
    for (laid, written) in [("E6 TA.L", "E6 TA(I)L"), ("I8 s", "8D (WINDY)s"), ("7D A", "D7 A(W)")] {
        let Some(Move::Lay(placement)) = Move::parse(laid) else { panic!("{laid}") };
        assert_eq!(Written::of(game.board(), &placement).to_string(), written);
        let (start, word) = written.split_once(' ').unwrap();
        assert_eq!(Written::parse(start, word).unwrap().placement(game.board()), Ok(placement));
    }
}

const POSITION: &str = "15/15/15/15/15/15/15/6CAsA5/15/15/15/15/15/15/15 AEIRST?";

#[test]
fn a_position_is_read_as_people_paste_it() {
    let position = Position::parse(POSITION).unwrap();
    assert_eq!((position.board.at(square(7, 8)), position.rack), (Piece::parse('s'), tiles("AEIRST?")));
    assert_eq!(position.to_string(), POSITION);
    for text in [
        format!("\u{feff}\"{POSITION}\"\r\n"),
        format!("{POSITION}/ABC 12/30 0 lex CSW21;"),
        POSITION.replace(" AEIRST?", "\t?tsríea").replace("CA", "ÇA\u{303}"),
    ] {
        assert_eq!(Position::parse(&text).as_ref(), Ok(&position), "{text}");
    }
}

#[test]
fn a_malformed_position_names_its_cause() {
    for (good, bad, error) in [
        ("15/", "", PositionError::Rows(14)),
        ("6C", "7C", PositionError::RowLength { row: 8, squares: 16 }),
        ("6C", "6*", PositionError::NotATile { row: 8, found: '*' }),
        (" AEIRST?", "", PositionError::NoRack),
        ("?", "??", PositionError::Rack(RackError::TooMany(8))),
        ("?", "1", PositionError::Rack(RackError::NotATile('1'))),
        ("?", &"?".repeat(MAX_POSITION_BYTES), PositionError::TooLong),
    ] {
        assert_eq!(Position::parse(&POSITION.replacen(good, bad, 1)), Err(error));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_refused_or_is_a_position_that_reads_back(seed: u64) {
        let text = mutated(&mut Random::new(seed), POSITION.as_bytes());
        if let Ok(position) = Position::parse(&String::from_utf8_lossy(&text)) {
            prop_assert_eq!(Position::parse(&position.to_string()), Ok(position));
        }
    }

    #[test]
    fn any_text_is_refused_or_is_a_move_that_reads_back(seed: u64, text in "8D WO\\.d|O15 A|-AB\\?") {
        let text = mutated(&mut Random::new(seed), text.as_bytes());
        if let Some(played) = Move::parse(&String::from_utf8_lossy(&text)) {
            prop_assert_eq!(Move::parse(&played.to_string()), Some(played));
        }
    }
}
