//! The state machines of the screens on which Palpite is played.

pub mod friend;
pub mod play;
