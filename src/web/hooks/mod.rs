//! How components reach the platform.

mod input;
mod page;
mod screen;
mod worker;

pub use input::{use_keys, use_ticks};
pub use page::{Page, Revision, use_language, use_page, use_revision};
pub use screen::{Live, on, use_saved, use_screen};
pub use worker::use_worker;
