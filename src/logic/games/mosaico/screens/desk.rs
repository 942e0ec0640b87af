//! A rack, and the tiles that have gone from it to the board without being sent: what taps, drags and keys do.

use crate::logic::games::mosaico::{Board, Cursor, Direction, Face, Piece, Square, Tiles};
use crate::logic::random::Random;
use crate::logic::saves::items;
use crate::logic::words::letter::Letter;

/// Tiles are known by their slot in the rack, which a laid one keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    TapSquare(Square),
    TapSlot(usize),
    /// An arrow key has led there.
    Walk(Square),
    DropOnSquare(usize, Square),
    DropOnSlot(usize, usize),
    Type(Letter),
    /// The answer to which letter a blank is, or `None` to leave it on the rack.
    NameBlank(Option<Letter>),
    Turn,
    Erase,
    Recall,
    Shuffle,
}

/// Why a gesture did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Lacking(Letter),
    /// A letter was typed before a square was chosen.
    Unaimed,
    /// The line ends at the board's edge.
    Edge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laid {
    pub slot: usize,
    pub square: Square,
    pub piece: Piece,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Desk {
    /// The game's tiles, without the laid ones.
    board: Board,
    /// In her order.
    pub rack: Vec<Face>,
    /// In the order in which they were laid.
    pub laid: Vec<Laid>,
    pub cursor: Option<Cursor>,
    /// A tile that was tapped while there was no cursor, and waits for its square.
    pub picked: Option<usize>,
    /// A blank that waits for its letter, and where it is going.
    blank: Option<(usize, Square)>,
    /// She put the cursor there, so a tap on it turns it. One that has moved on by itself is only confirmed.
    is_aimed: bool,
}

impl Desk {
    /// Keeps as much of a [`Desk::draft`] as fits: the order of the tiles that are left, and those on free squares.
    pub fn new(board: &Board, rack: Tiles, draft: &str) -> Desk {
        let (mut desk, mut rest) = (Desk { board: board.clone(), ..Desk::default() }, rack);
        let mut draft = items(draft);
        for face in draft.next().unwrap_or_default().chars().filter_map(Face::parse) {
            if let Ok(less) = rest.spend([face]) {
                desk.rack.push(face);
                rest = less;
            }
        }
        desk.rack.extend(rest.iter());
        for Laid { slot, square, piece } in draft.filter_map(Laid::parse) {
            if desk.rack.get(slot) == Some(&piece.face()) && desk.is_resting(slot) && desk.whole().at(square).is_none()
            {
                desk.laid.push(Laid { slot, square, piece });
            }
        }
        match desk.laid.last() {
            Some(last) => desk.move_past(desk.guess(last.square)),
            None if board.is_empty() => (desk.cursor, desk.is_aimed) = (Some(Cursor::START), true),
            None => {}
        }
        desk
    }

    /// The rack's order, and then `SLOT.ROW.COLUMN.LETTER` for each laid tile.
    pub fn draft(&self) -> String {
        let laid = self
            .laid
            .iter()
            .map(|Laid { slot, square, piece }| format!(" {slot}.{}.{}.{piece}", square.row(), square.column()));
        self.rack.iter().map(Face::to_string).chain(laid).collect()
    }

    /// The draft that is left once the tiles of these slots have gone.
    pub fn draft_without(&self, gone: &[usize]) -> String {
        let kept = self.rack.iter().enumerate().filter(|(slot, _)| !gone.contains(slot));
        kept.map(|(_, face)| face.to_string()).collect()
    }

    pub fn tiles(&self) -> Vec<(Square, Piece)> {
        self.laid.iter().map(|laid| (laid.square, laid.piece)).collect()
    }

    /// Whether it has none of the game's tiles. A laid one gives way.
    pub fn is_free(&self, square: Square) -> bool {
        self.board.at(square).is_none()
    }

    pub fn laid_on(&self, square: Square) -> Option<Laid> {
        self.laid.iter().copied().find(|laid| laid.square == square)
    }

    pub fn is_resting(&self, slot: usize) -> bool {
        slot < self.rack.len() && self.laid.iter().all(|laid| laid.slot != slot)
    }

    pub fn asks_for_letter(&self) -> bool {
        self.blank.is_some()
    }

    /// Lays these tiles in place of any others.
    pub fn show(&mut self, tiles: impl Iterator<Item = (Square, Piece)>) {
        (self.laid, self.cursor, self.picked) = (Vec::new(), None, None);
        for (square, piece) in tiles {
            self.laid.extend(self.resting(piece.face()).map(|slot| Laid { slot, square, piece }));
        }
    }

    pub fn apply(&mut self, gesture: Gesture, random: &mut Random) -> Result<(), Slip> {
        let (picked, blank) = (self.picked.take(), self.blank.take());
        match gesture {
            Gesture::TapSquare(square) => match picked.filter(|_| self.is_free(square)) {
                Some(slot) => self.put(slot, square),
                None => self.tap_square(square),
            },
            Gesture::TapSlot(slot) if slot >= self.rack.len() => {}
            Gesture::TapSlot(slot) if !self.is_resting(slot) => self.take_back(slot),
            Gesture::TapSlot(slot) if self.cursor.is_some() => self.put_at_cursor(slot, None)?,
            Gesture::TapSlot(slot) => self.picked = (picked != Some(slot)).then_some(slot),
            Gesture::Walk(square) => self.aim(self.guess(square)),
            Gesture::DropOnSquare(slot, square) if slot < self.rack.len() && self.is_free(square) => {
                self.put(slot, square);
                self.move_past(self.guess(square));
            }
            Gesture::DropOnSquare(..) => {}
            Gesture::DropOnSlot(slot, to) => self.reorder(slot, to),
            Gesture::Type(letter) => {
                let slot = self.resting(letter.into()).or(self.resting(Face::BLANK)).ok_or(Slip::Lacking(letter))?;
                self.put_at_cursor(slot, Some(letter))?;
            }
            Gesture::NameBlank(letter) => {
                if let (Some((slot, square)), Some(letter)) = (blank, letter) {
                    self.laid.push(Laid { slot, square, piece: Piece::new(letter, true) });
                    self.cursor.into_iter().for_each(|cursor| self.move_past(Cursor { square, ..cursor }));
                }
            }
            Gesture::Turn => self.turn(),
            Gesture::Erase => self.laid.last().map(|last| last.slot).into_iter().for_each(|slot| self.take_back(slot)),
            Gesture::Recall => {
                self.laid.clear();
                self.cursor = self.board.is_empty().then_some(Cursor::START);
            }
            Gesture::Shuffle => {
                let slots: Vec<usize> = (0..self.rack.len()).filter(|&slot| self.is_resting(slot)).collect();
                let mut faces: Vec<Face> = slots.iter().map(|&slot| self.rack[slot]).collect();
                random.shuffle(&mut faces);
                slots.into_iter().zip(faces).for_each(|(slot, face)| self.rack[slot] = face);
            }
        }
        Ok(())
    }

    /// The board with the laid tiles on it.
    fn whole(&self) -> Board {
        let mut board = self.board.clone();
        self.laid.iter().for_each(|laid| board.set(laid.square, Some(laid.piece)));
        board
    }

    fn resting(&self, face: Face) -> Option<usize> {
        (0..self.rack.len()).find(|&slot| self.rack[slot] == face && self.is_resting(slot))
    }

    /// In line with a tile that is laid, if there is one.
    fn guess(&self, square: Square) -> Cursor {
        let others = || self.laid.iter().filter(|laid| laid.square != square);
        let in_line = |&way: &Direction| others().any(|laid| laid.square.line(way) == square.line(way));
        let direction = Direction::BOTH.into_iter().find(in_line);
        direction.map_or_else(|| Cursor::guess(&self.board, square), |direction| Cursor { square, direction })
    }

    fn aim(&mut self, cursor: Cursor) {
        (self.cursor, self.is_aimed) = (Some(cursor), true);
    }

    /// At the board's edge the cursor stays on the last tile.
    fn move_past(&mut self, cursor: Cursor) {
        (self.cursor, self.is_aimed) = (cursor.on_empty(&self.whole()).or(Some(cursor)), false);
    }

    fn tap_square(&mut self, square: Square) {
        match (self.laid_on(square), self.cursor.filter(|cursor| cursor.square == square)) {
            (Some(laid), _) => self.take_back(laid.slot),
            (None, Some(cursor)) => self.aim(if self.is_aimed { cursor.turned() } else { cursor }),
            (None, None) => self.aim(self.guess(square)),
        }
    }

    /// The cursor goes to the square that it leaves, so that the next tile takes its place.
    fn take_back(&mut self, slot: usize) {
        let Some(index) = self.laid.iter().position(|laid| laid.slot == slot) else { return };
        let square = self.laid.remove(index).square;
        let kept = self.cursor.filter(|cursor| cursor.square.line(cursor.direction) == square.line(cursor.direction));
        self.aim(kept.map_or_else(|| self.guess(square), |cursor| Cursor { square, ..cursor }));
    }

    fn put_at_cursor(&mut self, slot: usize, letter: Option<Letter>) -> Result<(), Slip> {
        let cursor = self.cursor.ok_or(Slip::Unaimed)?.on_empty(&self.whole()).ok_or(Slip::Edge)?;
        match letter.filter(|_| self.rack[slot] == Face::BLANK) {
            Some(letter) => self.laid.push(Laid { slot, square: cursor.square, piece: Piece::new(letter, true) }),
            None => self.put(slot, cursor.square),
        }
        self.move_past(cursor);
        Ok(())
    }

    /// A laid tile that is in the way goes to where this one was.
    fn put(&mut self, slot: usize, square: Square) {
        let moved = self.laid.iter().copied().find(|laid| laid.slot == slot);
        let displaced = self.laid_on(square).filter(|other| other.slot != slot);
        self.laid.retain(|laid| laid.slot != slot && laid.square != square);
        self.laid.extend(displaced.zip(moved).map(|(other, moved)| Laid { square: moved.square, ..other }));
        match moved.map(|moved| moved.piece).or(self.rack[slot].letter().map(|letter| Piece::new(letter, false))) {
            Some(piece) => self.laid.push(Laid { slot, square, piece }),
            None => self.blank = Some((slot, square)),
        }
    }

    fn reorder(&mut self, slot: usize, to: usize) {
        if slot.max(to) >= self.rack.len() {
            return;
        }
        self.take_back(slot);
        let mut order: Vec<usize> = (0..self.rack.len()).filter(|&other| other != slot).collect();
        order.insert(to, slot);
        self.rack = order.iter().map(|&old| self.rack[old]).collect();
        for laid in &mut self.laid {
            laid.slot = order.iter().take_while(|&&old| old != laid.slot).count();
        }
    }

    /// What is laid swings round its first tile, since a wrong guess is mostly noticed after a tile or two.
    fn turn(&mut self) {
        let mut laid = self.laid.clone();
        laid.sort_by_key(|laid| laid.square);
        let cursor = match (&laid[..], self.cursor) {
            ([], None) => return,
            ([], Some(cursor)) => return self.aim(cursor.turned()),
            ([only], Some(cursor)) => Cursor { square: only.square, ..cursor },
            ([first, ..], _) => self.guess(first.square),
        };
        let (cursor, mut board) = (cursor.turned(), self.board.clone());
        self.laid.clear();
        for tile in laid {
            if let Some(Cursor { square, .. }) = cursor.on_empty(&board) {
                board.set(square, Some(tile.piece));
                self.laid.push(Laid { square, ..tile });
            }
        }
        self.move_past(cursor);
    }
}

impl Laid {
    fn parse(text: &str) -> Option<Laid> {
        let mut parts = text.split('.');
        let mut number = || parts.next()?.parse().ok();
        let (slot, square) = (number()?, Square::new(number()?, number()?)?);
        Some(Laid { slot, square, piece: Piece::parse(parts.next()?.chars().next()?)? })
    }
}
