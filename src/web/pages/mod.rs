//! The screens that belong to no game.

mod home;
mod offline;
mod reading;
mod settings;

pub use home::home;
pub use reading::{credits, not_found, rules};
pub use settings::settings;
