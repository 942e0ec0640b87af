//! The players' faces, each painted on a tile.

use yew::prelude::*;

use super::characters::level_at;
use crate::logic::games::duelo::{Level, Match, Seat};

/// A `data-paint` of `styles/duelo.css`, and the outline that it paints on a grid of 48.
type Stroke = (&'static str, &'static str);

const PERSON: &[Stroke] = &[
    ("ivory", "M24 9a15 15 0 1 0 .01 0"),
    ("ink", "M18.5 19a2 2 0 1 0 .01 0M29.5 19a2 2 0 1 0 .01 0"),
    ("line", "M17.5 28q6.5 7 13 0"),
];
const CHICK: &[Stroke] = &[
    ("saffron", "M24 12a15 15 0 1 0 .01 0M23 14q-7-5-4-9 4 1 5 6 1-6 6-6 1 5-5 9"),
    ("ink", "M17 22a2.2 2.2 0 1 0 .01 0M31 22a2.2 2.2 0 1 0 .01 0"),
    ("clay", "M24 26l5 3-5 5-5-5z"),
];
const CAT: &[Stroke] = &[
    ("ivory", "M9 7l10 7h10l10-7 1 19q0 15-16 15T8 26z"),
    ("clay", "M12 13l5 3.5-5 3.5zM36 13l-5 3.5 5 3.5zM21 29h6l-3 3.5z"),
    ("line", "M14 25q3 3 6 0M28 25q3 3 6 0M19.5 35q3 2 4.5-2 1.5 4 4.5 2M15 31l-8-1M15 34l-7 3M33 31l8-1M33 34l7 3"),
];
const OWL: &[Stroke] = &[
    ("clay", "M7 6q8 6 17 6t17-6v21q0 16-17 16T7 27z"),
    ("ivory", "M16.5 15a8 8 0 1 0 .01 0M31.5 15a8 8 0 1 0 .01 0"),
    ("ink", "M17.5 19.5a3.5 3.5 0 1 0 .01 0M30.5 19.5a3.5 3.5 0 1 0 .01 0"),
    ("saffron", "M24 27l3.5 3-3.5 7-3.5-7z"),
];
const ROOSTER: &[Stroke] = &[
    ("comb", "M17 20q-7-9-2-12 3-1 5 2 0-7 5-7t4 7q3-3 6-1 3 4-4 11z"),
    ("ivory", "M24 15q13 0 13 14 0 8 3 19H8q3-11 3-19 0-14 13-14"),
    ("comb", "M24 32q7 6 4 10-2 2-4-1-2 3-4 1-3-4 4-10"),
    ("ink", "M18 22.5a2.2 2.2 0 1 0 .01 0M30 22.5a2.2 2.2 0 1 0 .01 0"),
    ("saffron", "M24 26l5.5 4-5.5 6-5.5-6z"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Who {
    Person(Seat),
    Computer(Level),
}

impl Who {
    pub fn at(game: &Match, seat: Seat) -> Who {
        level_at(game, seat).map_or(Who::Person(seat), Who::Computer)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub who: Who,
}

/// It is decoration: a name is always beside it.
#[component]
pub fn Face(Props { who }: &Props) -> Html {
    let strokes = match who {
        Who::Person(_) => PERSON,
        Who::Computer(Level::Easy) => CHICK,
        Who::Computer(Level::Medium) => CAT,
        Who::Computer(Level::Hard) => OWL,
        Who::Computer(Level::Daily) => ROOSTER,
    };
    html! {
        <svg class="face" viewBox="0 0 48 48" aria-hidden="true" data-first={(*who == Who::Person(Seat::First)).then_some("")}>
            {for strokes.iter().map(|&(paint, outline)| html! { <path data-paint={paint} d={outline} /> })}
        </svg>
    }
}
