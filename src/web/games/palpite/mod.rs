//! Palpite. The day's board is what most visits download first, so its part holds nothing else.

mod board;
mod card;
mod clue_row;
mod coach;
mod daily;
mod ending;
mod first_guess;
mod free;
mod friend;
mod keyboard;
mod play;
mod reply;
mod rules;
mod speech;
mod text;

pub(super) use card::CARD;
pub use coach::COACH;
pub use daily::DAILY;
pub use ending::ENDING;
pub use first_guess::first_guess;
pub use free::FREE;
pub use rules::RULES;
