//! What every screen's state machine is made of.
//!
//! A [`Screen`] is told what the player did and given a [`World`]: the time, chance, the saves and the
//! words that have arrived. It changes its own state, and leaves in the world what should be written,
//! downloaded or shown in the address bar. It touches nothing itself, so tests run it natively.

mod day;
mod dictionary;
mod lookup;
mod meaning;
mod preferences;
#[cfg(test)]
mod rig;
mod session;
mod shelf;
mod status;
mod table;
mod world;

pub use day::{Daily, DayProblem, DayRoute};
pub use dictionary::{Checked, Refusal};
pub use lookup::{Lookup, Place, Question};
pub use preferences::{Palette, Preferences, Theme};
#[cfg(test)]
pub use rig::Rig;
pub use session::{Caption, OtherDay, Session, Source, is_fresh};
pub use shelf::{Shelf, Waiting};
pub use status::Status;
pub use table::{Gesture, Table, TableEvent};
pub use world::{Effect, Now, Screen, World};
