//! A move as players write it: `8D WINDY` runs across from row 8, column D, and `D8 WINDY` down.

use std::fmt::{self, Write as _};

use super::board::Board;
use super::placement::Placement;
use super::refusal::Refusal;
use super::square::{Direction, SIZE, Square};
use super::tiles::{Piece, visible};

/// A word at its place. It is displayed with the tiles already there in brackets: `H1 TRI(L)IO`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    start: Square,
    direction: Direction,
    marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    /// A new tile, or one already there that the writer spelt out as if it were new.
    Spelt(Piece),
    /// A tile already there, which a dot leaves unnamed.
    There(Option<Piece>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationError {
    /// The text is not a square, such as `8D` or `D8`.
    NotASquare(String),
    NotALetter(char),
    OffTheBoard,
    /// The word counts on a tile that is not on this square.
    NoTileAt(Square),
    Refused(Refusal),
}

impl Written {
    /// The whole word along a move that is not yet on the board. One tile is written across if it makes a word across.
    pub fn of(board: &Board, placement: &Placement) -> Written {
        let (after, first) = (board.with(placement), placement.first());
        let is_word = after.reach(first, placement.direction()).len() > 1;
        let direction = if is_word { placement.direction() } else { placement.direction().other() };
        let run = after.run_through(first, direction);
        let mark = |&(square, piece)| board.at(square).map_or(Mark::Spelt(piece), |there| Mark::There(Some(there)));
        Written { start: run[0].0, direction, marks: run.iter().map(mark).collect() }
    }

    /// From the first new tile to the last, knowing no board.
    pub(super) fn alone(placement: &Placement) -> Written {
        let laid = Board::default().with(placement);
        let marks = placement.extent().map(|square| laid.at(square).map_or(Mark::There(None), Mark::Spelt)).collect();
        Written { start: placement.first(), direction: placement.direction(), marks }
    }

    /// A tile already there may be a dot, in brackets, or spelt out. The square may be in lower case.
    pub fn parse(start: &str, word: &str) -> Result<Written, NotationError> {
        let (start, direction) = parse_start(start).ok_or_else(|| NotationError::NotASquare(excerpt(start)))?;
        let (mut marks, mut bracketed) = (Vec::new(), false);
        for c in visible(word) {
            match (c, Piece::parse(c)) {
                ('(', _) if !bracketed => bracketed = true,
                (')', _) if bracketed => bracketed = false,
                ('.', _) => marks.push(Mark::There(None)),
                (_, Some(piece)) => marks.push(if bracketed { Mark::There(Some(piece)) } else { Mark::Spelt(piece) }),
                (_, None) => return Err(NotationError::NotALetter(c)),
            }
        }
        if start.offset(direction) + marks.len() > SIZE {
            return Err(NotationError::OffTheBoard);
        }
        Ok(Written { start, direction, marks })
    }

    /// The tiles that it adds to this board.
    pub fn placement(&self, board: &Board) -> Result<Placement, NotationError> {
        let mut tiles = Vec::new();
        for (square, mark) in self.squares() {
            match (mark, board.at(square)) {
                (Mark::Spelt(piece), None) => tiles.push((square, piece)),
                (Mark::There(_), None) => return Err(NotationError::NoTileAt(square)),
                (Mark::Spelt(piece) | Mark::There(Some(piece)), Some(there)) if piece.letter() != there.letter() => {
                    return Err(NotationError::Refused(Refusal::Taken(square)));
                }
                (_, Some(_)) => {}
            }
        }
        Placement::new(&tiles).map_err(NotationError::Refused)
    }

    pub(super) fn spelt_tiles(&self) -> Vec<(Square, Piece)> {
        let spelt = |(square, mark)| if let Mark::Spelt(piece) = mark { Some((square, piece)) } else { None };
        self.squares().filter_map(spelt).collect()
    }

    fn squares(&self) -> impl Iterator<Item = (Square, Mark)> {
        (0..).map_while(|steps| self.start.step(self.direction, steps)).zip(self.marks.iter().copied())
    }

    /// The square where it starts, as in `8D` or `D8`.
    fn start(&self) -> String {
        match self.direction {
            Direction::Across => format!("{}{}", self.start.row() + 1, self.start.column_name()),
            Direction::Down => self.start.to_string(),
        }
    }

    /// As GCG writes it: `H1 TRI.IO`.
    pub fn dotted(&self) -> String {
        let marks = self.marks.iter().map(|mark| match mark {
            Mark::Spelt(piece) => piece.to_string(),
            Mark::There(_) => ".".to_owned(),
        });
        self.start() + " " + &marks.collect::<String>()
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ", self.start())?;
        let is_there = |mark: &Mark| matches!(mark, Mark::There(_));
        for group in self.marks.chunk_by(|a, b| is_there(a) == is_there(b)) {
            let (open, close) = if is_there(&group[0]) { ("(", ")") } else { ("", "") };
            f.write_str(open)?;
            group.iter().try_for_each(|mark| match mark {
                Mark::Spelt(piece) | Mark::There(Some(piece)) => piece.fmt(f),
                Mark::There(None) => f.write_char('.'),
            })?;
            f.write_str(close)?;
        }
        Ok(())
    }
}

fn parse_start(text: &str) -> Option<(Square, Direction)> {
    let (direction, row, column) = match text.as_bytes() {
        [column, row @ ..] if column.is_ascii_alphabetic() => (Direction::Down, row, column),
        [row @ .., column] if column.is_ascii_alphabetic() => (Direction::Across, row, column),
        _ => return None,
    };
    let row = str::from_utf8(row).ok()?.parse::<usize>().ok()?.checked_sub(1)?;
    Some((Square::new(row, (column.to_ascii_uppercase() - b'A').into())?, direction))
}

/// Enough of a faulty text to find it by, and nothing that could drive a terminal.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(30).collect()
}
