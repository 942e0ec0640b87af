//! One state machine for each of Mosaico's screens.

#[cfg(test)]
mod desk;
pub mod review;
pub mod solver;
pub mod study_words;
