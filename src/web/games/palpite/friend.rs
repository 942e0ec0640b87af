//! Choosing a secret for someone else.

use yew::prelude::*;

use super::clue_row::{REPEATED_LETTERS, repeated_letters};
use super::reply::link_of;
use super::text::{NOT_A_LETTER, ONE_WORD_ONLY};
use crate::logic::games::palpite::screens::friend::{Action, Friend, Note, Visit};
use crate::logic::games::palpite::{ClueRule, Route, SecretError};
use crate::logic::saves::GameId;
use crate::logic::words::language::Language;
use crate::logic::words::word::WordError;
use crate::web::hooks::{on, use_language, use_screen};
use crate::web::shared::PasteLink;
use crate::web::text::common;
use crate::web::widgets::{Button, Choice, Choices, Field, FieldKind, Form, Kind, Link, Share, StatusLine};

texts! {
    TITLE: "Quem adivinha a sua palavra?", "Who can guess your word?";
    INTRO: "Escolha uma de 2 a 15 letras. Depois é só passar o aparelho ou mandar o link.",
        "Choose a word of 2 to 15 letters. Then hand over the device, or send the link.";
    SECRET: "Palavra secreta", "Secret word";
    HIDE_AND_PLAY: "Esconder e jogar", "Hide it and play";
    MAKE_LINK: "Criar link", "Make a link";
    RESUME: "Voltar ao jogo que ficou pela metade", "Back to the unfinished game";
    AS_DAILY: "É como no jogo do dia.", "The daily game works this way.";
    INVITATION: "Adivinha a minha palavra? Ela tem {0} letras.", "Can you guess my word? It has {0} letters.";
    LINK_READY: "Link pronto. Quem abrir não vê a palavra.", "Link ready. It won't give the word away.";
    EMPTY: "Digite a palavra secreta.", "Type the secret word.";
    WRONG_LENGTH: "A palavra secreta precisa ter de 2 a 15 letras, e essa tem {0}.",
        "The secret word needs 2 to 15 letters, and this one has {0}.";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
    /// Draws the game that takes the form's place.
    pub draw_game: Callback<GameId, Html>,
}

#[component]
pub fn FriendScreen(Props { visit, draw_game }: &Props) -> Html {
    let (language, live) = (use_language(), use_screen::<Friend>(*visit));
    let (friend, act) = (live.state(), &live.act);
    if let Some(id) = friend.playing {
        return draw_game.emit(id);
    }
    html! {
        <div class="page secret">
            <section class="card">
                <h2>{TITLE.get(language)}</h2>
                <p>{INTRO.get(language)}</p>
                <Form on_submit={on(act, Action::PlayHere)}>
                    <Field
                        label={SECRET.get(language)}
                        kind={FieldKind::Letters}
                        value={friend.secret.clone()}
                        on_input={act.reform(Action::Secret)}
                    />
                    <div class="row fill">
                        <Button kind={if friend.challenge.is_some() { Kind::Plain } else { Kind::Primary }} label={HIDE_AND_PLAY.get(language)} />
                        <Button label={MAKE_LINK.get(language)} on_press={on(act, Action::MakeLink)} />
                    </div>
                </Form>
                <StatusLine status={friend.status.map(|&note| sentence(note, language))} />
                if let Some(challenge) = &friend.challenge {
                    <Share
                        label={common::SEND_LINK.get(language)}
                        message={INVITATION.with(language, &[&challenge.game.word_length()])}
                        link={link_of(challenge)}
                        link_first=true
                    />
                }
                if friend.can_resume {
                    <Link kind={Kind::Quiet} label={RESUME.get(language)} to={Route::Friend.address()} />
                }
            </section>
            <section class="card">
                <Choices label={REPEATED_LETTERS.get(language)} options={Choice::all(friend.rule, language, &act.reform(Action::Rule))} />
                {repeated_letters(friend.rule, language)}
                if friend.rule == ClueRule::Counted { <p>{AS_DAILY.get(language)}</p> }
            </section>
            <PasteLink below="palpite/desafio" />
        </div>
    }
}

fn sentence(note: Note, language: Language) -> String {
    let Note::BadSecret(error) = note else { return LINK_READY.get(language).into() };
    match error {
        SecretError::NotAWord(WordError::Empty) => EMPTY.get(language).into(),
        SecretError::NotAWord(WordError::NotALetter(space)) if space.is_whitespace() => {
            ONE_WORD_ONLY.get(language).into()
        }
        SecretError::NotAWord(WordError::NotALetter(other)) => NOT_A_LETTER.with(language, &[&other]),
        SecretError::NotAWord(WordError::TooLong) => common::TOO_LONG.get(language).into(),
        SecretError::Length(length) => WRONG_LENGTH.with(language, &[&length]),
    }
}
