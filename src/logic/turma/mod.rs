//! Turma: one message a day, and a table of family and friends that is filled from such messages.
//!
//! There is no server. A [`Bulletin`] travels in a link, and each device keeps what it has been sent.
//! `docs/turma.md` has the rules and the formats.

mod archive;
mod brought;
mod bulletin;
mod intake;
mod own_day;
mod people;
mod screen;
mod standings;
#[cfg(test)]
mod tests;

pub use brought::{StreakError, read_streaks};
pub use intake::{MAX_CHAT_BYTES, Taken};
pub use own_day::{DayMessage, OwnDay, OwnDayAction};
pub use people::{MAX_PEOPLE, Person, PersonId};
pub use screen::{Action, Note, Opening, Table};
pub use standings::{Period, Play, Plays, Ranking, Standing, Who};
