//! The moment when a round's words are shown.

use yew::prelude::*;

use super::names::name;
use super::score::Count;
use crate::logic::games::duelo::{Praise, Round, Scorecard, ScoredPlay, Seat};
use crate::logic::words::language::Language;
use crate::web::hooks::use_language;
use crate::web::shared::Term;
use crate::web::text::{Label, Text};
use crate::web::widgets::LaidWord;

texts! {
    PASSED: "passou", "passed";
    MISSED: "Dava para fazer", "Was there to find";
    PLAYED: "{0}: {1}, {2} [ponto|pontos]. ", "{0}: {1}, {2} [point|points]. ";
}

impl Label for Praise {
    fn label(self) -> Text {
        match self {
            Praise::Matched => text!("Na mosca! É a melhor palavra conhecida.", "Spot on! The best everyday word."),
            Praise::Beat => {
                text!("Que achado! Vale mais que as conhecidas.", "What a find! It beats every everyday word.")
            }
        }
    }
}

/// Both words with their points, for a screen reader.
pub fn spoken(card: &Scorecard, round: &Round, language: Language) -> String {
    let turn = |(seat, scored): &(Seat, Option<ScoredPlay>)| {
        let word = scored.as_ref().map_or_else(|| PASSED.get(language).into(), |scored| scored.play.word.upper());
        let points = scored.as_ref().map_or(0, |scored| scored.points);
        PLAYED.with(language, &[&name(&card.game, *seat, language), &word, &points])
    };
    round.plays.iter().map(turn).collect()
}

/// Praise if any is due, and else who took the round.
pub fn headline(card: &Scorecard, round: &Round, language: Language) -> String {
    let is_here = |seat: Seat| card.game.own_seat().is_none_or(|own| own == seat);
    let praises =
        round.plays.iter().filter(|(seat, _)| is_here(*seat)).filter_map(|(_, scored)| scored.as_ref()?.praise);
    match (praises.max(), round.winner) {
        (Some(praise), _) => praise.label().get(language).into(),
        (None, Some(seat)) if card.game.own_seat() == Some(seat) => {
            text!("Essa é sua!", "This one is yours!").get(language).into()
        }
        (None, Some(seat)) => {
            text!("{0} levou essa.", "{0} takes this one.").with(language, &[&name(&card.game, seat, language)])
        }
        (None, None) if round.plays.len() > 1 => text!("Rodada empatada.", "A tied round.").get(language).into(),
        (None, None) => String::new(),
    }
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
