//! What the quick duel and a match both say and show of a score.

use yew::prelude::*;

use crate::logic::games::duelo::Seat;
use crate::logic::words::language::Language;
use crate::web::hooks::use_language;
use crate::web::text::common as t;
use crate::web::text::versus::PLAYER;

pub fn player(seat: Seat, language: Language) -> String {
    PLAYER.with(language, &[&(seat.index() + 1)])
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub points: u32,
}

/// A score that counts up to its value.
#[component]
pub fn Count(Props { points }: &Props) -> Html {
    let spoken = t::POINTS.with(use_language(), &[points]);
    html! { <span class="count" style={format!("--count-to:{points}")}><span class="unseen">{spoken}</span></span> }
}
