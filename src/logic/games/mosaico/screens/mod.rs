//! One state machine for each of Mosaico's screens.

pub mod arrival;
pub mod desk;
pub mod history;
pub mod lobby;
pub mod play;
pub mod put_away;
pub mod reading;
pub mod review;
pub mod solver;
pub mod study_words;

#[cfg(test)]
mod desk_tests;
#[cfg(test)]
mod link_tests;
#[cfg(test)]
mod testing;
