//! The optional clock of a turn. It counts only the time in which the rack is in view, and keeps
//! that count, so that a reload gains nothing and a sleeping phone loses nothing.

use super::super::Turn;
use crate::logic::saves::GameId;
use crate::logic::screen::{Now, World};

/// The page reads the clock several times a second. A longer silence means that it was frozen.
const LONGEST_STEP_MILLIS: u64 = 2000;
const LAST_SECONDS: u64 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    id: GameId,
    turn: Turn,
    millis_left: u64,
    /// When it was last read, unless the page was hidden then.
    running_since: Option<u64>,
}

impl Clock {
    /// Goes on from where this turn was left, or else starts afresh.
    pub(super) fn start(id: GameId, turn: Turn, seconds: u32, world: &World) -> Clock {
        let (full, running_since) = (u64::from(seconds) * 1000, reading(world.now));
        let kept =
            world.saves.bookmark(&bookmark(id)).and_then(|kept| kept.strip_prefix(&turn_prefix(turn))?.parse().ok());
        Clock { id, turn, millis_left: full.min(kept.unwrap_or(full)), running_since }
    }

    pub(super) fn run(&mut self, world: &World) {
        let before = self.seconds_left();
        let step = self.running_since.map_or(0, |since| world.now.steady_millis.saturating_sub(since));
        self.millis_left = self.millis_left.saturating_sub(step.min(LONGEST_STEP_MILLIS));
        self.running_since = reading(world.now);
        if self.seconds_left() != before {
            world.saves.set_bookmark(&bookmark(self.id), &format!("{}{}", turn_prefix(self.turn), self.millis_left));
        }
    }

    pub(super) fn stop(self, world: &World) {
        world.saves.set_bookmark(&bookmark(self.id), "");
    }

    pub fn seconds_left(&self) -> u64 {
        self.millis_left.div_ceil(1000)
    }

    pub fn is_late(&self) -> bool {
        self.seconds_left() <= LAST_SECONDS
    }
}

fn reading(now: Now) -> Option<u64> {
    now.is_visible.then_some(now.steady_millis)
}

fn bookmark(id: GameId) -> String {
    format!("clock:{id}")
}

/// What a bookmark starts with, so that it is taken for no other turn's.
pub(super) fn turn_prefix(Turn { seat, round }: Turn) -> String {
    format!("{} {round} ", seat.index())
}
