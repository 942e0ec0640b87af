//! A day's puzzle.

use yew::prelude::*;

use super::play::{self, Extras, use_play};
use crate::logic::games::palpite::Route;
use crate::logic::games::palpite::modes::{DAILIES, MODES};
use crate::logic::games::palpite::screens::play::Start;
use crate::logic::screen::DayRoute;
use crate::web::hooks::use_language;
use crate::web::platform::parts::Part;
use crate::web::shared::Embed;

pub const DAILY: Part = Part::Screens(|address, words| match DayRoute::parse(address, DAILIES, MODES)? {
    DayRoute::Puzzle(daily, date) => Some(html! { <DailyGame start={Start::Day(daily, date, words)} /> }),
    DayRoute::Archive(..) | DayRoute::Stats(_) => None,
});

#[derive(PartialEq, Properties)]
struct Props {
    start: Start,
}

#[component]
fn DailyGame(Props { start }: &Props) -> Html {
    let (language, live) = (use_language(), use_play(start.clone()));
    let play = live.state();
    // The ending's part is fetched after the first clue, so that it neither delays that nor comes late.
    let ending = html! {
        if play.game.is_some() {
            <Embed
                part="palpite_ending"
                address={Route::Saved(play.id()).address()}
                words={play.id().language}
                is_extra={play.finished().is_none()}
            />
        }
    };
    play::view(&live, language, Extras { ending, ..Extras::default() })
}
