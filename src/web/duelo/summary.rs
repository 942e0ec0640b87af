//! The words of a match: one round as it is revealed, and all of them at the end.

use yew::prelude::*;

use super::scores::{self, name, public_name};
use crate::logic::games::duelo::{Match, Opponent, ROUNDS, Seat};
use crate::logic::link::{Address, Route, write_match};
use crate::logic::rack::{Play, top_words};
use crate::web::platform::{address, words};
use crate::web::text::{common, duelo as t};
use crate::web::widgets::{Share, laid_word};

/// It is absent until the familiar words have arrived.
fn best_familiar(game: &Match, round: usize) -> Option<Play> {
    let (familiar, rack) = (words::lexicon(game.language(), "familiar").ok()?, game.racks().get(round)?);
    rack.play(&top_words(familiar, rack, game.scoring(), 1).pop()?.word, game.scoring()).ok()
}

fn word_or_pass(play: Option<&Play>) -> String {
    play.map_or_else(|| t::PASSED.to_string(), |play| play.word.upper())
}

pub fn spoken_turn(game: &Match, seat: Seat, round: usize) -> String {
    t::PLAYED.with(&[&name(game, seat), &word_or_pass(game.play(seat, round).as_ref()), &game.score(seat, round)])
}

pub fn reveal(game: &Match, round: usize) -> Html {
    let line = |kind: &'static str, name: String, play: Option<Play>| {
        html! {
            <div class="card revealed" data-kind={kind}>
                <p class="row spread">
                    <bdi>{name}</bdi>
                    <b>{common::POINTS.with(&[&play.as_ref().map_or(0, Play::score)])}</b>
                </p>
                {play.as_ref().map_or_else(|| html! { <p class="muted">{t::PASSED}</p> }, laid_word)}
            </div>
        }
    };
    let seat = |seat: Seat| {
        let ahead = game.score(seat, round) > game.score(seat.other(), round);
        line(if ahead { "ahead" } else { "level" }, name(game, seat), game.play(seat, round))
    };
    html! {
        <>
            {for Seat::BOTH.map(seat)}
            if let Some(best) = best_familiar(game, round) { {line("best", t::BEST_WORD.to_string(), Some(best))} }
        </>
    }
}

pub fn verdict(game: &Match) -> Html {
    html! { <strong>{scores::verdict(game).unwrap_or_else(|| t::NOW_SEND.to_string())}</strong> }
}

/// The rounds that may be seen so far.
pub fn rounds(game: &Match) -> Html {
    let alone = game.opponent == Opponent::Link(Seat::First) && !game.is_over();
    let (seats, count) = if alone {
        (&Seat::BOTH[..1], game.turns(Seat::First).len())
    } else {
        (&Seat::BOTH[..], game.rounds_revealed())
    };
    if count == 0 {
        return Html::default();
    }
    let cell = |play: Option<Play>, ahead: bool| {
        html! {
            <td data-ahead={ahead.then_some("")}>
                {word_or_pass(play.as_ref())}
                {" "}
                <b>{play.map(|play| play.score())}</b>
            </td>
        }
    };
    let row = |round| {
        let seat = |&seat: &Seat| {
            cell(game.play(seat, round), !alone && game.score(seat, round) > game.score(seat.other(), round))
        };
        let best = best_familiar(game, round).map_or_else(|| html! { <td>{"…"}</td> }, |best| cell(Some(best), false));
        html! { <tr>{for seats.iter().map(seat)}{best}</tr> }
    };
    let heading = |text: String| html! { <th scope="col"><bdi>{text}</bdi></th> };
    html! {
        <table class="rounds">
            <thead>
                <tr>
                    {for seats.iter().map(|&seat| name(game, seat)).chain([t::BEST_WORD.to_string()]).map(heading)}
                </tr>
            </thead>
            <tbody>{for (0..count).map(row)}</tbody>
        </table>
    }
}

/// The invitation, or the result on its way back.
pub fn link_to_send(game: &Match) -> Html {
    let (label, message) = match game.opponent {
        Opponent::Link(Seat::First) if !game.is_over() => (common::SEND_LINK, t::INVITE_MESSAGE.to_string()),
        Opponent::Link(Seat::Second) => {
            let [(first, left), (second, right)] =
                Seat::BOTH.map(|seat| (public_name(game, seat), game.total(seat, ROUNDS)));
            (common::SEND_RESULT, t::RESULT_MESSAGE.with(&[&first, &left, &right, &second]))
        }
        _ => return Html::default(),
    };
    let link = address::absolute(&Address::new(Route::MatchLink(write_match(game))));
    html! { <Share {label} {message} {link} link_first=true /> }
}
