//! Past and unfinished matches, newest first.

use yew::prelude::*;

use super::card::{HISTORY, MATCH};
use super::face::{Face, Who};
use super::names::{self, name, round_of_five};
use crate::logic::games::duelo::screens::history::{Past, matches};
use crate::logic::games::duelo::{Route, Seat, Verdict, Wanted};
use crate::web::hooks::{use_language, use_page, use_saved};
use crate::web::platform::clock;
use crate::web::shared::PasteLink;
use crate::web::text::dates;
use crate::web::widgets::{Kind, Link};

texts! {
    NO_MATCHES: "Suas partidas vão aparecer aqui. As do dia ficam no calendário.",
        "Your matches will appear here. The daily ones are in the calendar.";
    AWAITING: "Esperando resposta", "Awaiting a reply";
    UNSENT: "Falta mandar o link", "The link is still to be sent";
}

#[component]
pub fn History() -> Html {
    let (language, matches) = (use_language(), use_saved((), |(), saves| matches(saves)));
    html! {
        <div class="page history">
            <div class="row spread">
                <h2>{HISTORY.get(language)}</h2>
                <Link kind={Kind::Primary} label={MATCH.get(language)} to={Route::Match(Wanted::Current).address()} />
            </div>
            if matches.is_empty() {
                <p>{NO_MATCHES.get(language)}</p>
            } else {
                <ul>{for matches.iter().map(|past| html! { <li><MatchLink past={past.clone()} /></li> })}</ul>
            }
            <div class="frieze" />
            <PasteLink below={Route::MATCH_PATH} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct MatchLinkProps {
    pub past: Past,
}

#[component]
pub fn MatchLink(MatchLinkProps { past: Past { id, game, started, is_unsent } }: &MatchLinkProps) -> Html {
    let page = use_page();
    let (language, totals) = (page.language(), game.totals());
    let mut state: Vec<String> = names::verdict(game, language).into_iter().collect();
    match game.next_turn() {
        Some(turn) => state.push(round_of_five(turn.round, language)),
        None if *is_unsent => state.push(UNSENT.get(language).into()),
        None if !game.is_over() => state.push(AWAITING.get(language).into()),
        None => {}
    }
    let [first, second] =
        Seat::BOTH.map(|seat| if game.is_awaited(seat) { "?".into() } else { totals[seat.index()].to_string() });
    let is_won = game.own_seat().is_some_and(|own| game.verdict() == Some(Verdict::Winner(own)));
    html! {
        <a class="card match" href={page.href(Route::Match(Wanted::Saved(*id)).address())} data-won={is_won.then_some("")}>
            <Face who={Who::at(game, game.own_seat().unwrap_or(Seat::First).other())} />
            <span>
                <bdi>{name(game, Seat::First, language)}</bdi>
                <b>{format!(" {first} × {second} ")}</b>
                <bdi>{name(game, Seat::Second, language)}</bdi>
            </span>
            <span class="muted">
                {format!("{}, {} · {}", dates::date(clock::date_of(*started), language), clock::time_of(*started), state.join(" "))}
            </span>
        </a>
    }
}
