//! Mosaico.

mod board;
mod card;
mod names;
mod review;
mod solver;
mod study;

use yew::prelude::*;

pub(super) use self::card::CARD;
pub use self::review::REVIEW;
pub use self::solver::SOLVER;
use crate::logic::games::mosaico::{Board, LayoutName, Route, Rules};
use crate::web::platform::parts::Part;

pub const PLAY: Part = Part::Screens(|address, words| match Route::parse(address)? {
    Route::Lobby => Some(html! { <board::BoardView rules={Rules::new(LayoutName::Mosaico, words.values())} board={Board::default()} /> }),
    _ => None,
});
