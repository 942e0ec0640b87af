//! What a game starts from, and the bag as it is drawn from.

use super::layout::LayoutName;
use super::rules::Rules;
use super::tiles::{Face, RACK, Tiles};
use crate::logic::checksum::crc32c;
use crate::logic::random::Random;
use crate::logic::words::language::Language;

/// With its moves, this is the whole of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub language: Language,
    pub rules: Rules,
    order: Vec<Face>,
}

impl Puzzle {
    /// The language's bag and values.
    pub fn shuffled(language: Language, layout: LayoutName, random: &mut Random) -> Puzzle {
        let mut order = Face::bag(language);
        random.shuffle(&mut order);
        Puzzle { language, rules: Rules::new(layout, language.values()), order }
    }

    /// `None` unless the tiles are the language's own, or some of them, and enough for two racks.
    pub fn new(language: Language, rules: Rules, order: Vec<Face>) -> Option<Puzzle> {
        Tiles::from_iter(Face::bag(language)).spend(order.iter().copied()).ok()?;
        (order.len() >= 2 * RACK).then_some(Puzzle { language, rules, order })
    }

    /// The tiles as they are drawn: seven for the first player, seven for the second, and then the rest.
    pub fn order(&self) -> &[Face] {
        &self.order
    }
}

#[derive(Clone, Debug)]
pub(super) struct Bag {
    /// The next to be drawn is last.
    tiles: Vec<Face>,
    /// Seeded by the puzzle, so that a replay returns exchanged tiles to the same places. Saves depend on this.
    random: Random,
}

impl Bag {
    pub fn of(puzzle: &Puzzle) -> Bag {
        let order: Vec<u8> = puzzle.order.iter().map(|face| face.index() as u8).collect();
        Bag { tiles: puzzle.order.iter().rev().copied().collect(), random: Random::new(crc32c(&order).into()) }
    }

    pub fn tiles(&self) -> &[Face] {
        &self.tiles
    }

    pub fn refill(&mut self, rack: Tiles) -> Tiles {
        rack.with(std::iter::from_fn(|| self.tiles.pop()).take(RACK - rack.len()))
    }

    pub fn put_back(&mut self, tiles: Tiles) {
        for face in tiles.iter() {
            self.tiles.insert(self.random.below(self.tiles.len() + 1), face);
        }
    }
}
