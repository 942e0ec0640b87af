//! Duelo's screens.

mod clock;
mod history;
mod lobby;
mod play;
mod quick;
mod scores;
mod setup;
mod summary;

pub use history::history;
pub use lobby::lobby;
pub use quick::quick;
