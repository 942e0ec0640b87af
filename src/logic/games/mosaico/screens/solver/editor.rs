//! Setting tiles on the board and on the rack, as one types in a crossword.

use crate::logic::games::mosaico::{Board, Direction, Face, Piece, Position, RACK, Square};
use crate::logic::words::letter::Letter;

/// The rack already has seven tiles.
pub struct RackIsFull;

pub struct Editor {
    pub board: Board,
    /// In the order in which she gave them.
    pub rack: Vec<Face>,
    /// Where the next letter goes. Without a square, it goes to the rack.
    pub cursor: Option<Square>,
    pub direction: Direction,
    /// The next letter on the board is a blank's.
    pub is_blank: bool,
    /// The squares typed on since the cursor was placed, with what they held.
    overwritten: Vec<(Square, Option<Piece>)>,
}

impl Editor {
    pub fn new(Position { board, rack }: Position) -> Editor {
        let rack = rack.iter().collect();
        Editor { board, rack, cursor: None, direction: Direction::Across, is_blank: false, overwritten: Vec::new() }
    }

    pub fn position(&self) -> Position {
        Position { board: self.board.clone(), rack: self.rack.iter().copied().collect() }
    }

    pub fn go_to(&mut self, cursor: Option<Square>) {
        (self.cursor, self.is_blank) = (cursor, false);
        self.overwritten.clear();
    }

    pub fn turn(&mut self) {
        self.direction = self.direction.other();
    }

    /// From the rack, any arrow leads to the centre.
    pub fn walk(&mut self, direction: Direction, steps: isize) {
        self.go_to(Some(self.cursor.map_or(Square::CENTRE, |square| square.step(direction, steps).unwrap_or(square))));
    }

    pub fn letter(&mut self, letter: Letter) -> Result<(), RackIsFull> {
        let Some(square) = self.cursor else { return self.add_to_rack(letter.into()) };
        self.overwritten.push((square, self.board.at(square)));
        self.board.set(square, Some(Piece::new(letter, std::mem::take(&mut self.is_blank))));
        self.cursor = square.step(self.direction, 1).or(self.cursor);
        Ok(())
    }

    pub fn blank(&mut self) -> Result<(), RackIsFull> {
        if self.cursor.is_none() {
            return self.add_to_rack(Face::BLANK);
        }
        self.is_blank = !self.is_blank;
        Ok(())
    }

    fn add_to_rack(&mut self, face: Face) -> Result<(), RackIsFull> {
        if self.rack.len() == RACK {
            return Err(RackIsFull);
        }
        self.rack.push(face);
        Ok(())
    }

    /// Takes back the last letter typed, so that a word typed through another leaves that one whole. With none to
    /// take back, it clears the cursor's square, or else the one before it.
    pub fn erase(&mut self) {
        let Some(cursor) = self.cursor else { return self.rack.truncate(self.rack.len().saturating_sub(1)) };
        let before = cursor.step(self.direction, -1).filter(|_| self.board.at(cursor).is_none());
        let (square, piece) = self.overwritten.pop().unwrap_or((before.unwrap_or(cursor), None));
        self.board.set(square, piece);
        self.cursor = Some(square);
    }
}
