//! Where the next tile goes, and which way the word runs from there.

use super::board::Board;
use super::square::{Direction, Square};
use super::tiles::RACK;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub square: Square,
    pub direction: Direction,
}

impl Cursor {
    pub const START: Cursor = Cursor { square: Square::CENTRE, direction: Direction::Across };

    /// Points the way in which a word would soonest cross another, or else hook onto the end of one.
    pub fn guess(board: &Board, square: Square) -> Cursor {
        let cost = |&direction: &Direction| {
            let tile_at = |steps: isize| square.step(direction, steps).filter(|&other| board.at(other).is_some());
            let nearest = [0, -1].into_iter().chain(1..=RACK as isize).find_map(|steps| Some((steps, tile_at(steps)?)));
            match nearest {
                Some((steps, tile)) if board.run_through(tile, direction).len() == 1 => steps.unsigned_abs(),
                None => RACK + 1,
                Some(_) => RACK + 2,
            }
        };
        Cursor { square, direction: Direction::BOTH.into_iter().min_by_key(cost).unwrap_or(Direction::Across) }
    }

    pub fn turned(self) -> Cursor {
        Cursor { direction: self.direction.other(), ..self }
    }

    /// Itself, or the first empty square after it.
    pub fn on_empty(self, board: &Board) -> Option<Cursor> {
        let mut ahead = (0..).map_while(|steps| self.square.step(self.direction, steps));
        ahead.find(|&square| board.at(square).is_none()).map(|square| Cursor { square, ..self })
    }
}
