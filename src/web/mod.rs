//! The page. Each of these uses only those above it, and no game uses another.

#[macro_use]
mod text;

mod platform;

mod card;

mod hooks;

mod widgets;

mod shared;

pub mod frame;
pub mod games;

pub use platform::decoder::DECODER;
pub use platform::parts::{Loader, Loading, Part};

pub fn run_page(loader: Loader) {
    frame::run(games::CARDS, loader);
}
