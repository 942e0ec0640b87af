use proptest::prelude::*;

use super::desk::Gesture::{self, *};
use super::desk::{Desk, Slip};
use super::testing::typed;
use crate::logic::games::mosaico::testing::{square, tiles};
use crate::logic::games::mosaico::{Board, Cursor, Direction, Move, Square, Tiles};
use crate::logic::random::Random;
use crate::logic::testing::seeded;
use crate::logic::words::letter::Letter;

/// CASA runs from H8 to K8.
fn board() -> Board {
    let Some(Move::Lay(placement)) = Move::parse("8H CASA") else { unreachable!() };
    Board::default().with(&placement)
}

fn after(gestures: impl IntoIterator<Item = Gesture>) -> Desk {
    let mut desk = Desk::new(&board(), tiles("MESTRO?"), "MESTRO?");
    gestures.into_iter().for_each(|gesture| desk.apply(gesture, &mut Random::new(1)).unwrap());
    desk
}

fn laid(desk: &Desk) -> String {
    let mut tiles = desk.tiles();
    tiles.sort();
    tiles.iter().map(|(square, piece)| format!("{square}{piece}")).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_direction_is_guessed_from_the_words_nearby() {
    let guess = |row, column| Cursor::guess(&board(), square(row, column)).direction;
    // Above a word, below it, on it, at its end, and far from it.
    assert_eq!([guess(4, 8), guess(8, 8), guess(7, 8), guess(7, 11)], [Direction::Down; 4]);
    assert_eq!(guess(0, 0), Direction::Across);
}

#[test]
fn tapped_tiles_follow_the_arrow_and_skip_what_is_there() {
    assert_eq!(laid(&after([TapSquare(square(5, 9)), TapSlot(0), TapSlot(1), TapSlot(5)])), "J6M J7E J9O");
    assert_eq!(laid(&after([TapSquare(square(7, 9)), TapSlot(1)])), "J9E");
}

#[test]
fn a_second_tap_turns_the_arrow_unless_it_moved_there_by_itself() {
    let (first, next) = (TapSquare(square(0, 0)), TapSquare(square(0, 1)));
    assert_eq!(laid(&after([first, first, TapSlot(0), TapSlot(1)])), "A1M A2E");
    assert_eq!(laid(&after([first, TapSlot(0), next, TapSlot(1), TapSlot(2)])), "A1M B1E C1S");
}

#[test]
fn a_tile_may_be_tapped_before_its_square() {
    assert_eq!(laid(&after([TapSlot(0), TapSquare(square(0, 0)), TapSlot(1), TapSquare(square(1, 0))])), "A1M A2E");
}

#[test]
fn turning_swings_the_word_round_its_first_tile() {
    let word = || [TapSquare(square(0, 0))].into_iter().chain(typed("me"));
    assert_eq!(laid(&after(word().chain([Turn]).chain(typed("s")))), "A1M A2E A3S");
    assert_eq!(laid(&after(word().chain([Turn, Turn]))), "A1M B1E");
}

#[test]
fn laid_tiles_are_moved_swapped_replaced_and_recalled() {
    let then = |more: &[Gesture]| {
        laid(&after([TapSquare(square(0, 0))].into_iter().chain(typed("mes")).chain(more.iter().copied())))
    };
    assert_eq!(then(&[DropOnSquare(0, square(0, 3))]), "B1E C1S D1M");
    assert_eq!(then(&[DropOnSquare(0, square(0, 2))]), "A1S B1E C1M");
    assert_eq!(then(&[DropOnSquare(5, square(0, 1))]), "A1M B1O C1S");
    assert_eq!(then(&[TapSquare(square(0, 1)), TapSlot(5)]), "A1M B1O C1S");
    assert_eq!(then(&[Erase, Erase, TapSlot(5)]), "A1M B1O");
    assert_eq!(then(&[DropOnSlot(0, 6)]), "B1E C1S");
    assert_eq!(then(&[Recall]), "");
}

#[test]
fn a_blank_asks_for_its_letter_unless_that_was_typed() {
    let asking = [TapSquare(square(0, 0)), TapSlot(6)];
    assert!(after(asking).asks_for_letter());
    assert_eq!(laid(&after(asking.into_iter().chain([NameBlank(Letter::fold('z')), TapSlot(1)]))), "A1z B1E");
    assert_eq!(laid(&after(asking.into_iter().chain([NameBlank(None), TapSlot(1)]))), "A1E");
    assert_eq!(laid(&after([asking[0]].into_iter().chain(typed("ze")))), "A1z B1E");
}

#[test]
fn a_gesture_that_cannot_be_followed_says_why() {
    let slip = |before: Vec<Gesture>, letter| after(before).apply(typed(letter).next().unwrap(), &mut Random::new(1));
    assert_eq!(slip(vec![], "m"), Err(Slip::Unaimed));
    assert_eq!(slip(vec![TapSquare(square(0, 14)), TapSlot(1)], "m"), Err(Slip::Edge));
    let no_blank = [TapSquare(square(0, 0))].into_iter().chain(typed("z")).collect();
    assert_eq!(slip(no_blank, "z"), Err(Slip::Lacking(Letter::fold('z').unwrap())));
}

#[test]
fn the_rack_keeps_her_order_when_new_tiles_come() {
    let draft = after([DropOnSlot(5, 0), DropOnSlot(6, 2)]).draft_without(&[1, 3]);
    assert_eq!(Desk::new(&board(), tiles("AOBSTR?"), &draft).draft(), "O?STRAB");
}

fn any_gesture() -> impl Strategy<Value = Gesture> {
    (0..11_usize, 0..8_usize, 5..10_usize, 6..15_usize).prop_map(|(kind, slot, row, column)| {
        let (at, letter) = (square(row, column), Letter::from_index(slot + column).unwrap());
        let with_square = [TapSquare(at), Walk(at), DropOnSquare(slot, at)];
        let others = [
            TapSlot(slot),
            DropOnSlot(slot, row - 5),
            Type(letter),
            NameBlank(Some(letter)),
            Turn,
            Erase,
            Shuffle,
            Recall,
        ];
        with_square.into_iter().chain(others).nth(kind).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_gesture_loses_or_doubles_a_tile(gestures in prop::collection::vec(any_gesture(), 0..30)) {
        let mut desk = after([]);
        for gesture in gestures {
            let _ = desk.apply(gesture, &mut Random::new(1));
            prop_assert_eq!(desk.rack.iter().copied().collect::<Tiles>(), tiles("MESTRO?"));
            // A draft gives back only tiles of the rack, each once and on a free square of its own.
            let restored = Desk::new(&board(), tiles("MESTRO?"), &desk.draft());
            prop_assert_eq!((&restored.rack, &restored.laid), (&desk.rack, &desk.laid));
        }
    }

    #[test]
    fn any_text_is_a_harmless_draft(draft in "[MEZ?é]{0,9}( [0-9]{1,2}\\.[0-9]{1,2}\\.[0-9]{1,2}\\.[MEz.]?){0,9}") {
        let desk = Desk::new(&board(), tiles("MESTRO?"), &draft);
        prop_assert!(tiles("MESTRO?").spend(desk.laid.iter().map(|laid| laid.piece.face())).is_ok());
        prop_assert!(desk.rack.len() == 7 && desk.laid_on(Square::CENTRE).is_none());
    }
}
