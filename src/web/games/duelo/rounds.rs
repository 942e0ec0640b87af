//! The table of a match: the rounds that may be seen, and a line for each still to come.

use yew::prelude::*;

use super::names::name;
use super::reveal::{MISSED, PASSED};
use crate::logic::games::duelo::{ROUNDS, Round, Scorecard, ScoredPlay, Seat};
use crate::web::hooks::use_language;
use crate::web::shared::Term;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub card: Scorecard,
}

#[component]
pub fn Rounds(Props { card }: &Props) -> Html {
    let (language, rounds) = (use_language(), card.rounds());
    let word = |scored: &ScoredPlay| {
        html! {
            <>
                <Term word={scored.play.word.clone()} language={card.game.language()} />
                {" "}
                <b data-praised={scored.praise.map(|_| "")}>{scored.points}</b>
            </>
        }
    };
    let row = |round: &Round| {
        let cell = |(seat, scored): &(Seat, Option<ScoredPlay>)| {
            html! {
                <td data-ahead={(round.winner == Some(*seat)).then_some("")}>
                    {scored.as_ref().map_or_else(|| PASSED.get(language).into(), word)}
                </td>
            }
        };
        html! {
            <tr data-doubled={round.is_doubled.then_some("")}>
                {for round.plays.iter().map(cell)}
                <td>{round.missed.as_ref().map_or_else(|| "—".into(), word)}</td>
            </tr>
        }
    };
    let to_come = |round: usize| {
        let is_doubled = card.game.rules.doubles(round);
        html! {
            <tr data-doubled={is_doubled.then_some("")}>
                <td colspan={(card.seats().len() + 1).to_string()}>
                    {text!("{0}ª rodada", "Round {0}").with(language, &[&(round + 1)])}
                    if is_doubled { {text!(" · vale o dobro", " · counts double").get(language)} }
                </td>
            </tr>
        }
    };
    let names = card.seats().iter().map(|&seat| name(&card.game, seat, language)).chain([MISSED.get(language).into()]);
    html! {
        <table class="rounds">
            if !rounds.is_empty() {
                <thead><tr>{for names.map(|name| html! { <th scope="col"><bdi>{name}</bdi></th> })}</tr></thead>
            }
            <tbody>{for rounds.iter().map(row).chain((rounds.len()..ROUNDS).map(to_come))}</tbody>
        </table>
    }
}
