//! Duelo.

mod card;
mod characters;
mod ending;
mod face;
mod history;
mod lobby;
mod names;
mod notes;
mod play;
mod quick;
mod reveal;
mod rounds;
mod rules;
mod score;
mod scoreboard;
mod setup;
mod sharing;
mod stage;

use yew::prelude::*;

pub(super) use self::card::CARD;
use crate::logic::games::duelo::Route;
use crate::logic::games::duelo::screens::play::Which;
use crate::logic::screen::DayRoute;
use crate::web::platform::parts::Part;

pub const QUICK: Part = Part::Screens(|_, _| Some(html! { <quick::QuickView /> }));

pub const MATCHES: Part = Part::Screens(|address, words| match Route::parse(address)? {
    Route::Day(DayRoute::Puzzle(_, date)) => Some(html! { <play::PlayView which={Which::Day(date, words)} /> }),
    Route::Match(wanted) => Some(html! { <lobby::LobbyView {wanted} {words} /> }),
    Route::History => Some(html! { <history::History /> }),
    Route::Rules => Some(html! { <rules::RulesPage {words} /> }),
    // Other parts draw these.
    Route::Quick | Route::Day(DayRoute::Archive(..) | DayRoute::Stats(_)) => None,
});
