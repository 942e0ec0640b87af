//! A match that has no turn left on this device: its result, and what there is to send.

use yew::prelude::*;

use super::names::{self, NEW_MATCH, PLAY_A_MATCH, public_name};
use super::rounds::Rounds;
use super::scoreboard::Scoreboard;
use super::sharing::{picture, score, share};
use super::stage::{Mood, Scene};
use crate::logic::games::duelo::screens::lobby::{Action, Leave};
use crate::logic::games::duelo::{Match, Opponent, Route, Scorecard, Seat, Verdict, Wanted};
use crate::logic::saves::GameId;
use crate::logic::screen::Status;
use crate::logic::words::language::Language;
use crate::web::hooks::on;
use crate::web::shared::{AfterGame, PasteLink};
use crate::web::text::Text;
use crate::web::text::versus::REMATCH;
use crate::web::widgets::{Button, Confetti, Kind, Link};

texts! {
    NOW_SEND: "Agora é mandar o link!", "Now send the link!";
    AWAIT_REPLY: "Quando a resposta chegar, abra o link dela para ver quem venceu.",
        "When the reply comes, open its link to see who won.";
    TELL_RESULT: "Mande o resultado para {0} ficar sabendo.", "Send the result, so that {0} can see it.";
}

/// Where the match comes from, which decides what can follow it.
pub enum Origin {
    Daily(GameId),
    Own(Callback<Action>),
    Others(Callback<Action>),
}

pub fn scene(card: &Scorecard, origin: &Origin, has_just_ended: bool, language: Language) -> Scene {
    let game = &card.game;
    let winner = if let Some(Verdict::Winner(seat)) = game.verdict() { Some(seat) } else { None };
    let is_won_here = winner.is_some_and(|seat| game.own_seat().is_none_or(|own| own == seat));
    let note = match game.opponent {
        Opponent::Link(Seat::First) if !game.is_over() => Some(AWAIT_REPLY.get(language).into()),
        Opponent::Link(Seat::Second) => Some(TELL_RESULT.with(language, &[&public_name(game, Seat::First, language)])),
        Opponent::Computer(_) => Some(parting(game).get(language).into()),
        Opponent::Link(Seat::First) | Opponent::Local => None,
    };
    let leave = |lobby: &Callback<Action>, kind, label: Text, leave| {
        html! { <Button {kind} label={label.get(language)} on_press={on(lobby, Action::Leave(leave))} once=true /> }
    };
    let actions = match origin {
        Origin::Daily(id) => html! {
            <AfterGame id={*id} score={score(game)} picture={picture(card, language)}>
                <Link label={PLAY_A_MATCH.get(language)} to={Route::Match(Wanted::Current).address()} />
            </AfterGame>
        },
        Origin::Own(lobby) => html! {
            <>
                {share(game, on(lobby, Action::Sent), language)}
                <div class="row fill">
                    if game.is_over() { {leave(lobby, Kind::Plain, REMATCH, Leave::Rematch)} }
                    {leave(lobby, Kind::Plain, NEW_MATCH, Leave::NewMatch)}
                </div>
                if !game.is_over() { <PasteLink below={Route::MATCH_PATH} /> }
            </>
        },
        Origin::Others(lobby) => leave(lobby, Kind::Primary, NEW_MATCH, Leave::NewMatch),
    };
    Scene {
        mood: if game.is_over() && !is_won_here { Mood::Subdued } else { Mood::Glad },
        above: html! { <Scoreboard game={game.clone()} marked={winner} /> },
        verdict: Some(names::verdict(game, language).unwrap_or_else(|| NOW_SEND.get(language).into())),
        status: Status { note, ..Status::default() },
        below: html! { <div class="result">{actions}</div> },
        after: html! {
            <div class="stack summary">
                <Rounds card={card.clone()} />
                <div class="frieze" />
                if has_just_ended && is_won_here { <Confetti /> }
            </div>
        },
        ..Scene::default()
    }
}

fn parting(game: &Match) -> Text {
    const CLOSE: u32 = 5;
    let [own, other] = game.totals();
    match (own > other, own.abs_diff(other)) {
        (_, 0) => text!("Ninguém deu o braço a torcer.", "Neither gave an inch."),
        (true, ..=CLOSE) => text!("Foi no sufoco, mas foi!", "A squeaker, but a win!"),
        (true, _) => text!("Mandou bem!", "Well played!"),
        (false, ..=CLOSE) => text!("Foi por pouco!", "So close!"),
        (false, _) => text!("Fica para a próxima.", "Better luck next time."),
    }
}
