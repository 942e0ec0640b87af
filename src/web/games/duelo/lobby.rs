//! Whatever `#/duelo/partida` has to show: a new match's choices, an invitation, or a match.

use yew::prelude::*;

use super::ending::{self, Origin};
use super::history::MatchLink;
use super::play::PlayView;
use super::setup::{INTRO, Invitation, STAKES, SetupFields};
use super::stage::Stage;
use crate::logic::games::duelo::screens::lobby::{Action, Doubt, Lobby, NameTooLong, Problem, Showing};
use crate::logic::games::duelo::screens::play::Which;
use crate::logic::games::duelo::{PRIZE, Route, Wanted};
use crate::logic::words::language::Language;
use crate::logic::words::name::MAX_NAME;
use crate::web::hooks::{on, use_language, use_screen};
use crate::web::shared::PasteLink;
use crate::web::text::versus::{NAME_TOO_LONG, START};
use crate::web::text::{Label, Text, common as t};
use crate::web::widgets::{Button, Dialog, Downloading, Form, Kind, Notice, StatusLine};

texts! {
    GO_ON: "Continuar de onde parou", "Pick up where you left off";
}

impl Label for Problem {
    fn label(self) -> Text {
        match self {
            Problem::Link(error) => error.label(),
            Problem::NoSuchMatch => text!("Essa partida não está neste aparelho.", "That match is not on this device."),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub wanted: Wanted,
    pub words: Language,
}

#[component]
pub fn LobbyView(Props { wanted, words }: &Props) -> Html {
    let (language, screen) = (use_language(), use_screen::<Lobby>((wanted.clone(), *words)));
    let (lobby, act) = (screen.state(), &screen.act);
    let (setup, on_edit) = (lobby.setup.clone(), act.reform(Action::Edit));
    let downloading = html! { if let Some(waiting) = lobby.waiting() { <Downloading {waiting} /> } };
    let form = |fields: Html| {
        html! {
            <Form on_submit={on(act, Action::Start)}>
                {fields}
                {downloading.clone()}
                <Button kind={Kind::Primary} label={START.get(language)} />
                <StatusLine status={lobby.status.map(|NameTooLong| NAME_TOO_LONG.with(language, &[&MAX_NAME]))} />
            </Form>
        }
    };
    match &lobby.showing {
        Showing::Setup(unfinished) => html! {
            <div class="page before-match lobby">
                if let Some(problem) = lobby.problem { <Notice message={problem.label().get(language)} /> }
                {form(html! { <SetupFields {setup} {on_edit} /> })}
                <div class="stack">
                    if let Some(past) = unfinished {
                        <h2>{GO_ON.get(language)}</h2>
                        <MatchLink past={past.clone()} />
                    }
                    <p>{INTRO.get(language)}{" "}{STAKES.with(language, &[&PRIZE])}</p>
                    <div class="frieze" />
                    <PasteLink below={Route::MATCH_PATH} />
                </div>
            </div>
        },
        Showing::Invitation(game) => {
            html! { <div class="page before-match">{form(html! { <Invitation game={game.clone()} {setup} {on_edit} /> })}</div> }
        }
        Showing::Saved(id) => html! {
            <>
                {downloading}
                <PlayView which={Which::Saved(*id)} lobby={act} />
                if let Some((_, doubt)) = lobby.question { {question(doubt, &act.reform(Action::Answer), language)} }
            </>
        },
        Showing::Others(card) => {
            let scene = ending::scene(card, &Origin::Others(act.clone()), false, language);
            html! { <Stage ..scene /> }
        }
    }
}

fn question(doubt: Doubt, answer: &Callback<bool>, language: Language) -> Html {
    let (title, note) = match doubt {
        Doubt::Unfinished => (
            text!("Começar outra partida?", "Start another match?"),
            text!("Esta fica guardada no Histórico, do jeito que está.", "This one stays in History, just as it is."),
        ),
        Doubt::InvitationUnsent => (
            text!("Já mandou o link?", "Have you sent the link?"),
            text!(
                "Sem ele, ninguém joga contra você. Ele fica no Histórico.",
                "Without it, nobody can play you. It stays in History."
            ),
        ),
        Doubt::ResultUnsent => (
            text!("Já mandou o resultado?", "Have you sent the result?"),
            text!(
                "Quem desafiou você só sabe quem ganhou se receber o seu link.",
                "Your challenger learns who won only from your link."
            ),
        ),
    };
    html! {
        <Dialog title={title.get(language)} on_close={on(answer, false)}>
            <p>{note.get(language)}</p>
            <div class="row fill">
                <Button label={t::CANCEL.get(language)} on_press={on(answer, false)} />
                <Button label={text!("Começar outra", "Start another").get(language)} on_press={on(answer, true)} />
            </div>
        </Dialog>
    }
}
