//! A list of saved matches.

use yew::prelude::*;

use super::names::{name, verdict};
use crate::logic::games::mosaico::screens::history::SavedMatch;
use crate::logic::games::mosaico::{Match, Route, Square};
use crate::web::hooks::use_page;
use crate::web::platform::clock;
use crate::web::text::{Label, dates};

#[derive(PartialEq, Properties)]
pub struct MatchListProps {
    pub matches: Vec<SavedMatch>,
}

#[component]
pub fn MatchList(MatchListProps { matches }: &MatchListProps) -> Html {
    let page = use_page();
    let language = page.language();
    let item = |SavedMatch { id, played, started }: &SavedMatch| {
        let [first, second] = played.sides();
        let state = verdict(played, language).unwrap_or_else(|| match played.game.to_move() {
            player if played.owner() == Some(player) => text!("Sua vez", "Your turn").get(language).into(),
            player => text!("Vez de {0}", "{0} to play").with(language, &[&name(played, player, language)]),
        });
        let level = played.opponent.level().map(|level| level.label().get(language).to_owned());
        let details: Vec<String> = level.into_iter().chain([dates::date(clock::date_of(*started), language)]).collect();
        html! {
            <li>
                <a class="card" href={page.href(Route::Game(*id).address())} data-due={played.awaits_move_here().then_some("")}>
                    {thumbnail(played)}
                    <span>
                        <bdi>{name(played, first, language)}</bdi>
                        <b>{format!(" {} × {} ", played.game.score(first), played.game.score(second))}</b>
                        <bdi>{name(played, second, language)}</bdi>
                    </span>
                    <span class="muted"><strong>{state}</strong>{" · "}{details.join(" · ")}</span>
                </a>
            </li>
        }
    };
    html! { <ul class="mosaics">{for matches.iter().map(item)}</ul> }
}

/// The shape of its words tells one game from another.
fn thumbnail(played: &Match) -> Html {
    let filled = played.game.board().tiles().map(|(square, _)| square).chain([Square::CENTRE]);
    let path: String = filled.map(|square| format!("M{} {}h1v1h-1z", square.column(), square.row())).collect();
    html! { <svg viewBox="-1 -1 17 17" aria-hidden="true"><path d={path} /></svg> }
}
