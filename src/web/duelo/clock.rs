//! The optional clock of a turn. Its deadline is stored, so a reload gives no extra time.

use crate::logic::games::duelo::Seat;
use crate::logic::saves::GameId;
use crate::web::platform::clock;
use crate::web::platform::storage::history;

const BOOKMARK: &str = "duelo-clock";

/// Starts the clock, if this turn has not been seen before.
pub fn seconds_left(id: GameId, (seat, round): (Seat, usize), limit: u32) -> u64 {
    let (turn, now) = (format!("{id} {} {round} ", seat.index()), clock::millis());
    let stored = history().bookmark(BOOKMARK).and_then(|stored| stored.strip_prefix(&turn)?.parse().ok());
    let deadline: u64 = stored.unwrap_or_else(|| {
        let deadline = now + u64::from(limit) * 1000;
        history().set_bookmark(BOOKMARK, &format!("{turn}{deadline}"));
        deadline
    });
    deadline.saturating_sub(now).div_ceil(1000)
}
