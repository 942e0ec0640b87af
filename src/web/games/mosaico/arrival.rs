//! A friend's link, when there is something to ask or explain before the match.

use yew::prelude::*;

use super::board::BoardView;
use super::lobby::LobbyView;
use super::names::public_name;
use crate::logic::games::mosaico::screens::arrival::{Action, Arrival};
use crate::logic::games::mosaico::{Match, Route};
use crate::logic::words::language::Language;
use crate::logic::words::name::MAX_NAME;
use crate::web::hooks::{on, use_language, use_screen};
use crate::web::text::versus::{NAME_TOO_LONG, WORDS_ARE, YOUR_NAME};
use crate::web::text::{Label, common as t};
use crate::web::widgets::{Button, Field, FieldKind, Form, Kind, Link, Notice};

texts! {
    INVITED: "{0} chamou você para jogar!", "{0} invites you to play!";
    ELSEWHERE: "Quem é você nesta partida?", "Which player are you?";
    HOW: "Um lance de cada vez, por link. {0}", "A move at a time, by link. {0}";
    NOT_HERE: "Ela ainda não estava salva neste aparelho, mas o link traz tudo.", "The game was not saved on this device, but the link holds all of it.";
    I_AM: "Sou {0}", "I am {0}";
    OLD: "Esse link é de um lance antigo. A partida já andou, e nada foi desfeito.", "That link is from an earlier move. The game has gone on, and nothing was undone.";
    CONTRADICTS: "Esse link não bate com a partida salva aqui: o {0}º lance é outro. Talvez ele tenha sido refeito, ou duas pessoas tenham respondido. Nada mudou. Para continuar, mande de novo o seu último link.",
        "That link doesn't match the game saved here: move {0} is another. Perhaps it was played again, or two people replied. Nothing has changed. To go on, send your last link again.";
    OPEN: "Abrir a partida", "Open the game";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub token: String,
    pub words: Language,
}

#[component]
pub fn ArrivalView(Props { token, words }: &Props) -> Html {
    let (language, screen) = (use_language(), use_screen::<Arrival>(token.clone()));
    let explain = |message: String, id| {
        html! {
            <div class="page">
                <Notice {message} />
                <Link kind={Kind::Primary} label={OPEN.get(language)} to={Route::Game(id).address()} />
            </div>
        }
    };
    match &*screen.state() {
        Arrival::Unreadable(error) => {
            html! { <><Notice message={error.label().get(language)} /><LobbyView words={*words} /></> }
        }
        Arrival::Unknown { linked, name, is_refused } => invitation(linked, name, *is_refused, &screen.act, language),
        Arrival::Old(id) => explain(OLD.get(language).into(), *id),
        Arrival::Contradicts(id, turn) => explain(CONTRADICTS.with(language, &[&(turn + 1)]), *id),
        Arrival::Done => Html::default(),
    }
}

fn invitation(linked: &Match, name: &str, is_refused: bool, act: &Callback<Action>, language: Language) -> Html {
    let (invited, sender) = (linked.own, linked.own.other());
    let is_new = linked.game.turns().len() < 2 && !linked.is_over();
    let i_am = |player| I_AM.with(language, &[&public_name(linked, player, language)]);
    let (title, note, accept) = if is_new {
        let words = t::words_in(linked.language()).get(language);
        let title = INVITED.with(language, &[&public_name(linked, sender, language)]);
        (
            title,
            HOW.with(language, &[&WORDS_ARE.with(language, &[&words])]),
            text!("Aceitar", "Accept").get(language).into(),
        )
    } else {
        (ELSEWHERE.get(language).into(), NOT_HERE.get(language).into(), i_am(invited))
    };
    html! {
        <div class="page halves">
            <section class="card half">
                <h2>{title}</h2>
                <p>{note}</p>
                <Form on_submit={on(act, Action::Join(invited))}>
                    if is_new {
                        <Field label={YOUR_NAME.get(language)} kind={FieldKind::Name} value={name.to_owned()} on_input={act.reform(Action::Name)} />
                    }
                    if is_refused { <p class="refused" role="alert">{NAME_TOO_LONG.with(language, &[&MAX_NAME])}</p> }
                    <Button kind={Kind::Primary} label={accept} />
                    <Button kind={if is_new { Kind::Quiet } else { Kind::Plain }} label={i_am(sender)} on_press={on(act, Action::Join(sender))} />
                </Form>
            </section>
            <BoardView rules={linked.game.puzzle().rules.clone()} board={linked.game.board().clone()} />
        </div>
    }
}
