//! The part that holds the frame's own screens, but for home.

use yew::prelude::*;

use super::archive::Archive;
use super::credits::Credits;
use super::not_found::NotFound;
use super::rules::Rules;
use super::settings::Settings;
use super::stats::Statistics;
use crate::logic::link::Page;
use crate::logic::screen::DayRoute;
use crate::web::hooks::use_page;
use crate::web::platform::parts::Part;

pub const PAGES: Part = Part::Screens(|address, _| match address.page() {
    Some(Page::Home | Page::Table) => None,
    Some(Page::Rules) => Some(html! { <Rules /> }),
    Some(Page::Settings) => Some(html! { <Settings /> }),
    Some(Page::Credits) => Some(html! { <Credits /> }),
    None => Some(html! { <Records /> }),
});

/// A game's calendar or statistics.
#[component]
fn Records() -> Html {
    let page = use_page();
    match page.game().and_then(|card| Some((card, card.day_route(&page.address)?))) {
        Some((card, DayRoute::Archive(daily, month))) => html! { <Archive {card} {daily} {month} /> },
        Some((card, DayRoute::Stats(mode))) => html! { <Statistics {card} {mode} /> },
        Some((_, DayRoute::Puzzle(..))) | None => html! { <NotFound /> },
    }
}
