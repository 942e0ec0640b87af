//! Past and unfinished matches, newest first.

use yew::prelude::*;

use super::face::{Face, Who};
use super::names::{self, PLAY_A_MATCH, name, round_of_five};
use crate::logic::games::duelo::screens::history::{Past, matches};
use crate::logic::games::duelo::{Route, Seat, Verdict, Wanted};
use crate::web::hooks::{use_language, use_page, use_saved};
use crate::web::platform::clock;
use crate::web::shared::PasteLink;
use crate::web::text::dates;
use crate::web::text::versus::HISTORY;
use crate::web::widgets::{Kind, Link};

texts! {
    NO_MATCHES: "Suas partidas vão aparecer aqui. As do dia ficam no calendário.",
        "Your matches will appear here. The daily ones are in the calendar.";
    AWAITING: "Esperando resposta", "Awaiting a reply";
    UNSENT: "Falta mandar o link", "Link not sent yet";
    RESULT_UNSENT: "Falta mandar o resultado", "Result not sent yet";
}

#[component]
pub fn History() -> Html {
    let (language, matches) = (use_language(), use_saved((), |(), saves| matches(saves)));
    html! {
        <div class="page history">
            <h2 class="unseen">{HISTORY.get(language)}</h2>
            if matches.is_empty() {
                <p>{NO_MATCHES.get(language)}</p>
                <Link kind={Kind::Primary} label={PLAY_A_MATCH.get(language)} to={Route::Match(Wanted::Current).address()} />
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
    let (state, is_hers_to_do) = match game.next_turn() {
        Some(turn) => (round_of_five(turn.round, language), true),
        None if *is_unsent => (if game.is_over() { RESULT_UNSENT } else { UNSENT }.get(language).into(), true),
        None => (names::verdict(game, language).unwrap_or_else(|| AWAITING.get(language).into()), false),
    };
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
                {format!("{}, {} · ", dates::date(clock::date_of(*started), language), clock::time_of(*started))}
                <span data-to-do={is_hers_to_do.then_some("")}>{state}</span>
            </span>
        </a>
    }
}
