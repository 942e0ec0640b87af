//! The moment when a round's words are shown.

use yew::prelude::*;

use super::names::name;
use super::score::Count;
use crate::logic::games::duelo::{Round, Scorecard, ScoredPlay, Seat};
use crate::web::hooks::use_language;
use crate::web::shared::Term;
use crate::web::widgets::LaidWord;

texts! {
    PASSED: "passou", "passed";
    MISSED: "Dava para fazer", "Missed";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub card: Scorecard,
    pub round: Round,
}

#[component]
pub fn Reveal(Props { card, round }: &Props) -> Html {
    let (language, words) = (use_language(), card.game.language());
    let line = |kind: &'static str, name: String, scored: Option<&ScoredPlay>| {
        html! {
            <div class="card revealed" data-kind={kind}>
                <p class="row">
                    <bdi>{name}</bdi>
                    if let Some(scored) = scored {
                        if scored.praise.is_some() { <span class="star" aria-hidden="true">{"★"}</span> }
                        if scored.prize > 0 { <b class="stake">{format!("+{}", scored.prize)}</b> }
                        if round.is_doubled { <b class="stake">{"×2"}</b> }
                    }
                </p>
                if let Some(ScoredPlay { play, .. }) = scored {
                    <Term word={play.word.clone()} language={words} children={html! { <LaidWord play={play.clone()} /> }} />
                } else {
                    <p class="muted">{PASSED.get(language)}</p>
                }
                <Count points={scored.map_or(0, |scored| scored.points)} />
            </div>
        }
    };
    let played = |(seat, scored): &(Seat, Option<ScoredPlay>)| {
        let kind = if round.winner == Some(*seat) { "ahead" } else { "behind" };
        line(kind, name(&card.game, *seat, language), scored.as_ref())
    };
    html! {
        <div class="reveal">
            {for round.plays.iter().map(played)}
            if let Some(missed) = &round.missed { {line("missed", MISSED.get(language).into(), Some(missed))} }
        </div>
    }
}
