//! The line above the board: which game this is, and what can be chosen before its first guess.

use yew::prelude::*;

use super::play::Message;
use super::puzzle::{self, FREE_LENGTHS};
use crate::logic::games::palpite::{Difficulty, Palpite};
use crate::logic::saves::{GameId, Mode};
use crate::web::shared::Session;
use crate::web::text::{common, palpite as t};
use crate::web::widgets::{Choice, button, on, select};

pub fn bar(session: &Session, game: Option<&Palpite>, send: &Callback<Message>) -> Html {
    let (id, mode) = (session.id, session.id.mode);
    let under_way = !game.is_some_and(Palpite::is_over);
    html! {
        <div class="bar">
            if mode != Mode::PalpiteFriend { {session.caption()} }
            if let Some(game) = game {
                if mode == Mode::PalpiteFriend {
                    {caption(format!("{} · {}", t::FRIENDS_WORD, t::rule(game.rule())))}
                } else if under_way && mode != Mode::Palpite(1) {
                    {caption(t::LEFT_SHORT.with(&[&(game.guesses().len() + 1), &game.max_guesses()]))}
                }
                if game.difficulty() != Difficulty::Normal { {caption(t::difficulty(game.difficulty()))} }
            } else {
                if !mode.is_daily() { {shape_choices(id, send)} }
                if mode.boards() == 1 { {difficulty_choice(id, send)} }
            }
            if under_way && !mode.is_daily() { {button("quiet", None, common::GIVE_UP, on(send, Message::GiveUp))} }
        </div>
    }
}

fn caption(text: String) -> Html {
    html! { <span class="caption">{text}</span> }
}

fn shape_choices(id: GameId, send: &Callback<Message>) -> Html {
    let letters = |length: usize| t::LETTERS.with(&[&length]);
    let name = |mode: Mode| common::BOARDS.item(mode.boards() / 2).to_owned();
    let lengths = Choice::list(&FREE_LENGTHS, puzzle::length(id), letters, send.reform(Message::Length));
    let modes = Choice::list(&[1, 2, 4].map(Mode::PalpiteFree), id.mode, name, send.reform(Message::NewGame));
    html! { <>{select(t::LENGTH, lengths)}{select(t::BOARD_COUNT, modes)}</> }
}

fn difficulty_choice(id: GameId, send: &Callback<Message>) -> Html {
    let all = [Difficulty::Normal, Difficulty::Hard, Difficulty::Strict];
    select(t::DIFFICULTY, Choice::list(&all, puzzle::difficulty(id), t::difficulty, send.reform(Message::Difficulty)))
}
