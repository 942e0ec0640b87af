//! What can be wrong with a line of a record.

use crate::logic::games::mosaico::{NotationError, RackError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The line, which begins so, is no move, no pragma and no part of a note.
    Stray(String),
    NoNick,
    Rack(RackError),
    NoMove,
    Move(NotationError),
    /// The score or the total is missing.
    NoScore,
    NotANumber(String),
    NothingToWithdraw,
    Score {
        written: i32,
        worked_out: i32,
    },
    Total {
        written: i32,
        worked_out: i32,
    },
}
