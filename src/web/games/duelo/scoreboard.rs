//! Who is playing, and how they stand.

use yew::prelude::*;

use super::face::{Face, Who};
use super::names::name;
use super::score::Count;
use crate::logic::games::duelo::{Match, Seat};
use crate::web::hooks::use_language;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Match,
    /// Whose turn it is, or who has won.
    pub marked: Option<Seat>,
}

#[component]
pub fn Scoreboard(Props { game, marked }: &Props) -> Html {
    let (language, totals) = (use_language(), game.totals());
    let side = |seat: Seat| {
        html! {
            <p data-marked={(*marked == Some(seat)).then_some("")}>
                <Face who={Who::at(game, seat)} />
                <bdi>{name(game, seat, language)}</bdi>
                if game.is_awaited(seat) {
                    <span class="awaited">{"?"}</span>
                } else {
                    <Count points={totals[seat.index()]} />
                }
            </p>
        }
    };
    html! {
        <div class="scoreboard" role="group" aria-label={text!("Placar", "Scores").get(language)}>
            {side(Seat::First)}<b aria-hidden="true">{"×"}</b>{side(Seat::Second)}
        </div>
    }
}
