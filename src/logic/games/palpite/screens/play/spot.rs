//! Pointing at the boards, by a tap or by the arrow keys: at a cell to edit it, or at a tile to have it explained.

use super::{Note, Play};
use crate::logic::games::palpite::Palpite;

/// A revealed tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub board: usize,
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Revealed(Place),
    /// Of the draft.
    Cell(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

impl Play {
    pub(super) fn point(&mut self, spot: Spot) {
        match spot {
            Spot::Cell(cell) => {
                self.inspected = None;
                self.draft.select(cell);
            }
            Spot::Revealed(place) => {
                let explain = |game: &Palpite| {
                    game.boards().get(place.board)?.clues.get(place.row)?.explain(place.column, game.rule())
                };
                if let Some((letter, why)) = self.game.as_ref().and_then(explain) {
                    self.inspected = Some(place);
                    self.status.say(Note::Explained(letter, why));
                }
            }
        }
    }

    pub(super) fn step(&mut self, arrow: Arrow) {
        let spot = self.neighbour(arrow);
        self.point(spot);
        match spot {
            Spot::Cell(_) if self.finished().is_some() => self.status.clear(),
            Spot::Cell(_) => self.status.say(Note::AtCell(self.draft.cursor())),
            Spot::Revealed(_) => {}
        }
    }

    /// The arrows move along the draft, up into the revealed tiles, and sideways from board to board.
    fn neighbour(&self, arrow: Arrow) -> Spot {
        let boards = self.game.as_ref().map_or(Vec::new(), Palpite::boards);
        let (cursor, last) = (self.draft.cursor(), self.length() - 1);
        let played = |board: usize| boards.get(board).map_or(0, |board| board.clues.len());
        let on_board = |board: usize, row: usize, column| match played(board) {
            0 => self.inspected.map_or(Spot::Cell(column), Spot::Revealed),
            rows => Spot::Revealed(Place { board, row: row.min(rows - 1), column }),
        };
        let Some(Place { board, row, column }) = self.inspected else {
            let first_open = boards.iter().position(|board| !board.is_solved()).unwrap_or(0);
            return match arrow {
                Arrow::Left => Spot::Cell(cursor.saturating_sub(1)),
                Arrow::Right => Spot::Cell(cursor + 1),
                Arrow::Up => on_board(first_open, usize::MAX, cursor.min(last)),
                Arrow::Down => Spot::Cell(cursor),
            };
        };
        match arrow {
            Arrow::Left if column == 0 => on_board(board.wrapping_sub(1), row, last),
            Arrow::Left => on_board(board, row, column - 1),
            Arrow::Right if column == last => on_board(board + 1, row, 0),
            Arrow::Right => on_board(board, row, column + 1),
            Arrow::Up => on_board(board, row.saturating_sub(1), column),
            Arrow::Down if played(board) == row + 1 => Spot::Cell(column),
            Arrow::Down => on_board(board, row + 1, column),
        }
    }
}
