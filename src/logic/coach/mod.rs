//! The coach: it reviews a finished game of Palpite, and helps with one in progress.

pub mod engine;
