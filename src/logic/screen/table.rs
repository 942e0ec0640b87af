//! A rack on the table: what taps, drags and keys do to it.

use super::dictionary::Refusal;
use crate::logic::rack::{Hand, MissingTile, Rack, Spot};
use crate::logic::random::Random;
use crate::logic::words::letter::Letter;

/// Tiles are known by their index in the rack as it was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Type(Letter),
    Erase,
    Clear,
    Shuffle,
    Send,
    Tap(usize),
    /// An arrow key moves a tile. A drag is the widget's own business until it ends in a `Drop`.
    Move(usize, Spot),
    Drop(usize, Spot),
    /// The answer to which letter a blank is, or `None` to leave it on the rack.
    NameBlank(Option<Letter>),
}

/// What the table's screen must deal with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableEvent {
    Changed,
    Refused(Refusal),
    Sent,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub hand: Hand,
    /// The blank whose letter is being asked for, and where in the word it is going.
    blank: Option<(usize, Spot)>,
    /// A typed letter that had no tile. Sending then repeats the refusal once, as the word is not the one typed.
    lacking: Option<MissingTile>,
}

impl Table {
    /// The rack as a draft from [`Hand::draft`] left it, or as it was dealt if the draft doesn't fit.
    pub fn new(rack: Rack, draft: &str) -> Table {
        let hand = Hand::from_draft(rack.clone(), draft).unwrap_or_else(|| Hand::new(rack));
        Table { hand, blank: None, lacking: None }
    }

    pub fn asks_for_letter(&self) -> bool {
        self.blank.is_some()
    }

    pub fn apply(&mut self, gesture: Gesture, random: &mut Random) -> Option<TableEvent> {
        let before = self.hand.clone();
        let lacking = self.lacking.take_if(|_| !matches!(gesture, Gesture::Type(_)));
        match gesture {
            Gesture::Type(letter) => {
                if let Err(missing) = self.hand.type_letter(letter) {
                    self.lacking = Some(missing);
                    return Some(TableEvent::Refused(self.refusal(missing)));
                }
            }
            Gesture::Send => {
                return Some(lacking.map_or(TableEvent::Sent, |missing| TableEvent::Refused(self.refusal(missing))));
            }
            Gesture::Erase => self.hand.take_back_last(),
            Gesture::Clear => self.hand.clear(),
            Gesture::Shuffle => self.hand.shuffle(random),
            Gesture::Tap(tile) => match self.hand.spot(tile) {
                Spot::Word(_) => self.hand.take_back(tile),
                Spot::Rack(_) => self.drop(tile, Spot::Word(self.hand.laid_count())),
            },
            Gesture::Move(tile, spot) => self.hand.move_to(tile, spot),
            Gesture::Drop(tile, spot) => self.drop(tile, spot),
            Gesture::NameBlank(letter) => {
                if let (Some((tile, spot)), Some(letter)) = (self.blank.take(), letter) {
                    self.hand.lay_blank(tile, letter);
                    self.hand.move_to(tile, spot);
                }
            }
        }
        self.hand.spend_real_tiles();
        (self.hand != before).then_some(TableEvent::Changed)
    }

    fn drop(&mut self, tile: usize, spot: Spot) {
        match (spot, self.hand.letter(tile)) {
            (Spot::Word(_), None) => self.blank = Some((tile, spot)),
            _ => self.hand.move_to(tile, spot),
        }
    }

    pub fn refusal(&self, MissingTile(letter): MissingTile) -> Refusal {
        let has_one = self.hand.rack().letter_counts()[letter.index()] > 0;
        if has_one { Refusal::NoMoreTiles(letter) } else { Refusal::NoSuchTile(letter) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::words::word::word;

    fn letter(c: char) -> Letter {
        Letter::fold(c).unwrap()
    }

    fn after(rack: &str, gestures: &[Gesture]) -> (Table, Option<TableEvent>) {
        let (mut table, mut last) = (Table::new(Rack::from_faces(rack).unwrap(), ""), None);
        gestures.iter().for_each(|&gesture| last = table.apply(gesture, &mut Random::new(1)));
        (table, last)
    }

    #[test]
    fn a_tapped_blank_asks_for_its_letter() {
        let (mut table, event) = after("s?l", &[Gesture::Tap(0), Gesture::Tap(1)]);
        assert!(table.asks_for_letter() && event.is_none());
        table.apply(Gesture::NameBlank(Some(letter('o'))), &mut Random::new(1));
        assert_eq!((table.hand.word(), table.asks_for_letter()), (Some(word("so")), false));
    }

    #[test]
    fn a_blank_never_stands_for_a_letter_that_is_resting() {
        let (blank_as_v, real_v) = ([Gesture::Tap(0), Gesture::NameBlank(Some(letter('v')))], Gesture::Tap(1));
        let spots = |gestures: &[Gesture]| [0, 1].map(|tile| after("?v", gestures).0.hand.spot(tile));
        assert_eq!(spots(&blank_as_v), [Spot::Rack(0), Spot::Word(0)]);
        assert_eq!(spots(&[&[real_v][..], &blank_as_v].concat()), [Spot::Word(1), Spot::Word(0)]);
        assert_eq!(spots(&[&[real_v][..], &blank_as_v, &[real_v]].concat()), [Spot::Rack(0), Spot::Word(0)]);
    }

    #[test]
    fn a_word_that_lost_a_typed_letter_is_refused_once() {
        let typed = "soal".chars().map(|c| Gesture::Type(letter(c))).chain([Gesture::Send]).collect::<Vec<_>>();
        let (mut table, event) = after("sol", &typed);
        assert_eq!(event, Some(TableEvent::Refused(Refusal::NoSuchTile(letter('a')))));
        assert_eq!(table.apply(Gesture::Send, &mut Random::new(1)), Some(TableEvent::Sent));
    }

    #[test]
    fn a_draft_brings_back_the_word_the_blanks_and_the_order() {
        let gestures = [Gesture::Shuffle, Gesture::Type(letter('v')), Gesture::Type(letter('e')), Gesture::Tap(0)];
        let (table, _) = after("z?ve", &gestures);
        let rack = table.hand.rack().clone();
        assert_eq!(Table::new(rack.clone(), &table.hand.draft()), table);
        for unfit in ["0 1 2/", "0 0 1 2/", "0 1 2 3/0a", "0 1 2 3/1a 1b", "0 1 2 3/9a", "x"] {
            assert_eq!(Table::new(rack.clone(), unfit).hand, Hand::new(rack.clone()), "{unfit}");
        }
    }
}
