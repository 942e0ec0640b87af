//! The games that belong to no day: free play, and a friend's secret.

use yew::prelude::*;

use super::card::{FOUR_BOARDS, ONE_BOARD, TWO_BOARDS};
use super::ending::Ending;
use super::friend::FriendScreen;
use super::play::{self, Extras, use_play};
use super::reply::{SendBack, TheirResult};
use super::text::LETTERS;
use crate::logic::games::palpite::challenge::Challenge;
use crate::logic::games::palpite::modes::{FREE_MODES, FRIEND, boards};
use crate::logic::games::palpite::screens::friend::Visit;
use crate::logic::games::palpite::screens::play::{Action, FREE_LENGTHS, Play, Start};
use crate::logic::games::palpite::{Palpite, Route};
use crate::logic::link::LinkError;
use crate::logic::saves::GameId;
use crate::logic::words::language::Language;
use crate::web::hooks::{on, use_language};
use crate::web::platform::parts::Part;
use crate::web::text::{Label, common};
use crate::web::widgets::{Button, Choice, ConfirmButton, Kind, Link, Notice, Select};

texts! {
    LENGTH: "Tamanho", "Length";
    BOARD_COUNT: "Tabuleiros", "Boards";
    PLAY_AGAIN: "Jogar de novo", "Play again";
    NEW_SECRET: "Nova palavra secreta", "New secret word";
    CHALLENGE: "Desafio", "Challenge";
    REALLY_GIVE_UP: "Desistir mesmo?", "Really give up?";
    GIVING_UP: "Você vê a resposta, e o jogo conta como derrota.", "You will see the answer, and the game counts as a loss.";
    SHOW_ANSWER: "Ver a resposta", "Show the answer";
}

pub const FREE: Part = Part::Screens(|address, words| {
    let friend = |resumes| html! { <FriendScreen visit={Visit { language: words, resumes }} draw_game={Callback::from(saved_game)} /> };
    Some(match Route::parse(address)? {
        Route::Free => html! { <FreeGame start={Start::Free(words)} /> },
        Route::Saved(id) => saved_game(id),
        Route::Friend => friend(true),
        Route::NewSecret => friend(false),
        Route::Challenge(token) => linked(&token, words),
        Route::Day(_) | Route::Assistant | Route::Review(_) | Route::Rules => return None,
    })
});

fn saved_game(id: GameId) -> Html {
    html! { <FreeGame start={Start::Saved(id)} /> }
}

/// A challenge to play, or a friend's result.
fn linked(token: &str, words: Language) -> Html {
    match Challenge::read(token) {
        Ok(challenge) if challenge.game.is_over() => html! { <TheirResult {challenge} /> },
        Ok(challenge) => {
            html! { <FreeGame start={Start::Challenge(challenge.id(), challenge.game.clone())} {challenge} /> }
        }
        Err(error) => html! { <FreeGame start={Start::Free(words)} link_error={error} /> },
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    start: Start,
    /// The link that this game answers.
    #[prop_or_default]
    challenge: Option<Challenge>,
    /// Why this game stands in for a link's.
    #[prop_or_default]
    link_error: Option<LinkError>,
}

#[component]
fn FreeGame(Props { start, challenge, link_error }: &Props) -> Html {
    let (language, live) = (use_language(), use_play(start.clone()));
    let (play, act) = (live.state(), &live.act);
    let id = play.id();
    let onward = |game: &Palpite| match challenge {
        Some(challenge) => html! { <SendBack played={Challenge { game: game.clone(), ..*challenge }} /> },
        None if id.mode == FRIEND => {
            html! { <Link kind={Kind::Primary} label={NEW_SECRET.get(language)} to={Route::NewSecret.address()} /> }
        }
        None => html! { <Button label={PLAY_AGAIN.get(language)} on_press={on(act, Action::NewGame(id.mode))} /> },
    };
    let extras = Extras {
        leading: leading(&play, act, language),
        trailing: html! {
            if play.can_give_up() {
                <ConfirmButton
                    kind={Kind::Quiet}
                    label={common::GIVE_UP.get(language)}
                    question={REALLY_GIVE_UP.get(language)}
                    answer={SHOW_ANSWER.get(language)}
                    on_confirm={on(act, Action::GiveUp)}
                >
                    <p>{GIVING_UP.get(language)}</p>
                </ConfirmButton>
            } else if id.mode == FRIEND && challenge.is_none() && play.finished().is_none() {
                <Link kind={Kind::Quiet} label={text!("Trocar", "Change").get(language)} to={Route::NewSecret.address()} />
            }
        },
        ending: html! { if let Some(game) = play.finished() { <Ending {id}>{onward(game)}</Ending> } },
    };
    html! {
        <>
            if let Some(error) = link_error { <Notice message={error.label().get(language)} /> }
            {play::view(&live, language, extras)}
        </>
    }
}

/// Whose secret it is or, before a free game's first guess, the choice of its shape.
fn leading(play: &Play, act: &Callback<Action>, language: Language) -> Html {
    let caption = match &play.game {
        Some(game) if play.id().mode == FRIEND => {
            format!("{} · {}", CHALLENGE.get(language), game.rule().label().get(language))
        }
        Some(game) => LETTERS.with(language, &[&game.word_length()]),
        None => return shapes(play, act, language),
    };
    html! { <span class="caption">{caption}</span> }
}

fn shapes(play: &Play, act: &Callback<Action>, language: Language) -> Html {
    let letters = |length: usize| LETTERS.with(language, &[&length]);
    let lengths = Choice::list(FREE_LENGTHS, play.length(), letters, &act.reform(Action::Length));
    let name = |mode| [ONE_BOARD, TWO_BOARDS, FOUR_BOARDS][boards(mode) / 2].get(language).to_owned();
    let modes = Choice::list(FREE_MODES.iter().copied(), play.id().mode, name, &act.reform(Action::NewGame));
    html! {
        <>
            <Select label={LENGTH.get(language)} options={lengths} />
            <Select label={BOARD_COUNT.get(language)} options={modes} />
        </>
    }
}
