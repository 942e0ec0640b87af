//! Duelo's screens, as state machines.

mod clock;
pub mod history;
pub mod lobby;
pub mod play;
pub mod quick;
pub mod setup;
mod unsent;

pub use clock::Clock;
