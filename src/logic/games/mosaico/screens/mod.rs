//! One state machine for each of Mosaico's screens.

pub mod review;
pub mod solver;
pub mod study_words;
#[cfg(test)]
mod test_worker;
