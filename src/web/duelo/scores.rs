//! Who is playing, and how they stand.

use yew::prelude::*;

use crate::logic::games::duelo::{Match, Opponent, Seat, Verdict};
use crate::web::text::{common, duelo as t};

/// A seat's name, for anyone to read.
pub fn public_name(game: &Match, seat: Seat) -> String {
    match (game.opponent, game.names[seat.index()].as_str()) {
        (Opponent::Computer(_), _) if seat == Seat::Second => t::COMPUTER.to_string(),
        (_, "") => t::PLAYER.with(&[&(seat.index() + 1)]),
        (_, name) => name.to_owned(),
    }
}

fn is_nameless_owner(game: &Match, seat: Seat) -> bool {
    game.own_seat() == Some(seat) && game.names[seat.index()].as_str().is_empty()
}

pub fn name(game: &Match, seat: Seat) -> String {
    if is_nameless_owner(game, seat) { t::YOU.to_string() } else { public_name(game, seat) }
}

pub fn verdict(game: &Match) -> Option<String> {
    Some(match game.verdict()? {
        Verdict::Winner(seat) if is_nameless_owner(game, seat) => t::YOU_WIN.to_string(),
        Verdict::Winner(seat) => t::WINS.with(&[&name(game, seat)]),
        Verdict::Tie => t::TIE.to_string(),
    })
}

/// A score that counts up to its value.
pub fn count(points: u32) -> Html {
    html! {
        <span class="count" style={format!("--count-to:{points}")}>
            <span class="unseen">{common::POINTS.with(&[&points])}</span>
        </span>
    }
}

/// The totals, without anything that the player at the device may not know yet.
pub fn board(game: &Match, active: Option<Seat>) -> Html {
    let side = |seat: Seat| {
        let rounds = if game.own_seat() == Some(seat) { game.turns(seat).len() } else { game.rounds_revealed() };
        html! {
            <p data-active={(active == Some(seat)).then_some("")}>
                <bdi>{name(game, seat)}</bdi>
                {count(game.total(seat, rounds))}
            </p>
        }
    };
    html! { <div class="scoreboard">{for Seat::BOTH.map(side)}</div> }
}
