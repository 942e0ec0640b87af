//! What a guess promises, in terms that a player can check against the possible words.

use serde::{Deserialize, Serialize};

use super::advisor::Advisor;
use super::engine::{Code, split};
use super::possible::Possible;

/// Why the coach's move is better than hers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// No other possible word was left on a board.
    TheOnlyOne,
    /// It could be a secret, and hers could not.
    MayWin,
    /// Any clue that it got would have settled every board.
    TellsAllApart,
    /// The words that each leaves on average, on all boards together.
    LeavesFewer { coach: usize, hers: usize },
    /// The most words that each can leave on a board.
    SaferAtWorst { coach: usize, hers: usize },
    /// The gain shows only in later turns.
    Sooner,
}

pub(super) struct Outlook {
    /// The board on which it is the one possible word.
    pub only_on: Option<usize>,
    pub may_win: bool,
    /// The words left on all boards together, on average.
    pub usually_left: usize,
    /// The most words that can be left on a board.
    pub worst_case: usize,
}

impl Outlook {
    pub fn of(guess: Code, boards: &[Possible]) -> Outlook {
        let (mut usually_left, mut worst_case) = (0.0, 0);
        for board in boards {
            for (_, group) in split(guess, &board.words) {
                usually_left += group.len().pow(2) as f64 / board.words.len() as f64;
                worst_case = worst_case.max(group.len());
            }
        }
        Outlook {
            only_on: boards.iter().find(|board| board.words == [guess]).map(|board| board.board),
            may_win: boards.iter().any(|board| board.has(guess)),
            usually_left: (usually_left.round() as usize).max(1),
            worst_case,
        }
    }
}

impl Reason {
    /// The plainest thing that is true of the coach's move and not of hers.
    pub(super) fn between(best: Code, guess: Code, advisor: &Advisor) -> Reason {
        let [coach, hers] = [best, guess].map(|guess| Outlook::of(guess, &advisor.boards));
        let could_not_win = !hers.may_win && !advisor.boards.iter().any(|board| board.overlooks(guess));
        let only_it_may_win = coach.may_win && could_not_win;
        if coach.only_on.is_some() && hers.only_on.is_none() {
            Reason::TheOnlyOne
        } else if only_it_may_win && advisor.evidence.must_hit() {
            Reason::MayWin
        } else if coach.worst_case <= 1 && hers.worst_case > 1 {
            Reason::TellsAllApart
        } else if coach.usually_left < hers.usually_left {
            Reason::LeavesFewer { coach: coach.usually_left, hers: hers.usually_left }
        } else if only_it_may_win {
            Reason::MayWin
        } else if coach.worst_case < hers.worst_case {
            Reason::SaferAtWorst { coach: coach.worst_case, hers: hers.worst_case }
        } else {
            Reason::Sooner
        }
    }
}
