//! A day's results, game by game.

use yew::prelude::*;

use super::comparison::Comparison;
use super::text;
use crate::logic::calendar::Date;
use crate::logic::turma::{Play, Plays, Who};
use crate::logic::words::language::Language;
use crate::web::hooks::{on, use_page};
use crate::web::text::common as t;
use crate::web::widgets::{Button, Dialog, Icon, Kind, Link};

texts! {
    NOBODY: "Ninguém jogou neste dia ainda.", "Nobody has played this day yet.";
    SEE_MOVES: "Ver as jogadas de {0}", "See {0}'s moves";
    PLAY_TO_SEE: "Jogue para ver as jogadas", "Play to see their moves";
    FINISH_TO_SEE: "Encerre o seu para ver as jogadas", "Finish yours to see their moves";
    SHORT_POINTS: "{0} [pt|pts]", "{0} [pt|pts]";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub games: Vec<Plays>,
    pub words: Language,
    pub date: Date,
}

#[component]
pub fn DayResults(Props { games, words, date }: &Props) -> Html {
    let played: Vec<&Plays> = games.iter().filter(|game| !game.plays.is_empty()).collect();
    let language = use_page().language();
    html! {
        <>
            if played.is_empty() { <p class="muted">{NOBODY.get(language)}</p> }
            {for played.into_iter().map(|game| html! { <GameResults game={game.clone()} words={*words} date={*date} /> })}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct GameProps {
    game: Plays,
    words: Language,
    date: Date,
}

#[component]
fn GameResults(GameProps { game, words, date }: &GameProps) -> Html {
    let (page, compared) = (use_page(), use_state(|| None::<Who>));
    let (language, title, setter) = (page.language(), text::title(game.contest, &page), compared.setter());
    let compare = Callback::from(move |who| setter.set(who));
    let row = |Play { who, points, brief, moves }: &Play| {
        let name = text::who(who, language);
        html! {
            <li aria-current={(*who == Who::Herself).then_some("true")}>
                <bdi>{&name}</bdi>
                <b>{brief.clone().unwrap_or_default()}</b>
                <small title={t::POINTS.with(language, &[points])}>{SHORT_POINTS.with(language, &[points])}</small>
                if moves.is_some() && *who != Who::Herself {
                    <Button kind={Kind::Icon} icon={Icon::NEXT} label={SEE_MOVES.with(language, &[&name])} on_press={on(&compare, Some(who.clone()))} />
                }
            </li>
        }
    };
    let theirs = game.plays.iter().find(|play| Some(&play.who) == compared.as_ref());
    let pair = theirs.and_then(|play| Some((text::who(&play.who, language), play.moves.clone()?, game.own.clone()?)));
    let has_others = game.plays.iter().any(|play| play.who != Who::Herself);
    let card = page.games.iter().find(|card| card.way(game.contest.daily.mode).is_some());
    html! {
        <section class="results" data-motif={card.map(|card| card.motif_name())} style={card.map(|card| card.style())}>
            <h3>{title}</h3>
            <ol aria-label={title}>{for game.plays.iter().map(row)}</ol>
            if game.own.is_none() && has_others {
                <Link
                    kind={Kind::Quiet}
                    label={if game.own_is_open { FINISH_TO_SEE } else { PLAY_TO_SEE }.get(language)}
                    to={game.contest.daily.address(Some(*date)).in_language(*words)}
                />
            }
            if let Some((name, theirs, own)) = pair {
                <Dialog {title} on_close={on(&compare, None)}><Comparison {name} {theirs} {own} words={*words} /></Dialog>
            }
        </section>
    }
}
