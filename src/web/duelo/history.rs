//! Past and unfinished matches, newest first.

use std::cmp::Reverse;

use yew::prelude::*;

use super::scores;
use crate::logic::games::duelo::{ROUNDS, Seat};
use crate::logic::link::Route;
use crate::logic::named::Named;
use crate::logic::saves::{Game, GameId, Mode};
use crate::logic::words::language::Language;
use crate::web::platform::{address, clock, storage};
use crate::web::text::{self, common, duelo as t};
use crate::web::widgets::link;

pub fn history() -> Html {
    let mut rows: Vec<(Reverse<u64>, Html)> = Vec::new();
    for id in Language::all().flat_map(|language| storage::history().ids(Mode::Duelo, language)) {
        if let Some((started, row)) = row(id) {
            rows.insert(rows.partition_point(|(other, _)| *other < Reverse(started)), (Reverse(started), row));
        }
    }
    html! {
        <div class="page">
            <h2>{common::MATCHES}</h2>
            if rows.is_empty() {
                <p>{t::NO_MATCHES}</p>
            } else {
                <ul class="stack">{for rows.into_iter().map(|(_, row)| row)}</ul>
            }
            {link("primary", common::MATCH, Route::Match)}
        </div>
    }
}

fn row(id: GameId) -> Option<(u64, Html)> {
    let record = storage::history().load(id)?;
    let Game::Duelo(game) = &record.game else { return None };
    let state = scores::verdict(game).unwrap_or_else(|| match game.next_turn() {
        Some((_, round)) => t::ROUND.with(&[&(round + 1), &ROUNDS]),
        None => t::AWAITING.to_string(),
    });
    let [first, second] = Seat::BOTH.map(|seat| game.total(seat, game.rounds_revealed()));
    let row = html! {
        <li>
            <a class="card match" href={address::href(Route::SavedMatch(id))}>
                <span>
                    <bdi>{scores::name(game, Seat::First)}</bdi>
                    <b>{format!(" {first} × {second} ")}</b>
                    <bdi>{scores::name(game, Seat::Second)}</bdi>
                </span>
                <span class="muted">{format!("{} · {state}", text::date(clock::date_of(record.started)))}</span>
            </a>
        </li>
    };
    Some((record.started, row))
}
