//! One state machine for each of Mosaico's screens.

pub mod arrival;
pub mod desk;
pub mod history;
pub mod lobby;
pub mod play;
pub mod reading;
