//! The state machines of its screens.

pub mod play;
