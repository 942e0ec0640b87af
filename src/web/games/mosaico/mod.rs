//! Mosaico.

mod arrival;
mod board;
mod card;
mod example;
mod history;
mod lobby;
mod match_list;
mod names;
mod play;
mod review;
mod rules;
mod solver;
mod study;

use yew::prelude::*;

pub(super) use self::card::CARD;
pub use self::review::REVIEW;
pub use self::solver::SOLVER;
use crate::logic::games::mosaico::Route;
use crate::web::platform::parts::Part;

pub const PLAY: Part = Part::Screens(|address, words| match Route::parse(address)? {
    Route::Lobby => Some(html! { <lobby::LobbyView {words} /> }),
    Route::Game(id) => Some(html! { <play::PlayView key={id.to_string()} {id} /> }),
    Route::Linked(token) => Some(html! { <arrival::ArrivalView {token} {words} /> }),
    Route::History => Some(html! { <history::History {words} /> }),
    Route::Rules => Some(html! { <rules::RulesPage {words} /> }),
    // Other parts draw these.
    Route::Review(_) | Route::ReviewFile | Route::Solver => None,
});
