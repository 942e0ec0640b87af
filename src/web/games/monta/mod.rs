//! Monta Palavras.

mod card;
mod collection;
mod finder;
mod hint;
mod notes;
mod play;
mod result;
mod rules;
mod standing;

pub(super) use card::CARD;
pub use finder::FINDER;
use yew::prelude::*;

use self::play::PlayView;
use self::rules::Rules;
use crate::logic::games::monta::Route;
use crate::logic::games::monta::screens::play::Which;
use crate::logic::screen::DayRoute;
use crate::web::Part;

pub const PLAY: Part = Part::Screens(|address, words| match Route::parse(address)? {
    Route::Day(DayRoute::Puzzle(_, date)) => Some(html! { <PlayView which={Which::Day(date)} {words} /> }),
    Route::Free => Some(html! { <PlayView which={Which::Free} {words} /> }),
    Route::Rules => Some(html! { <Rules {words} /> }),
    Route::Day(DayRoute::Archive(..) | DayRoute::Stats(_)) | Route::Finder(_) => None,
});
