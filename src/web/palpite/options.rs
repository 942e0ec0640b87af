//! The line above the board: which game this is, and what can be chosen before its first guess.

use yew::prelude::*;

use super::play::Message;
use super::puzzle::{self, FREE_LENGTHS};
use crate::logic::history::Mode;
use crate::logic::palpite::{Difficulty, Palpite};
use crate::web::shared::Session;
use crate::web::text::{common, palpite as t};
use crate::web::widgets::{Choice, button, on, select};

pub fn bar(session: &Session, game: Option<&Palpite>, send: &Callback<Message>) -> Html {
    let (id, mut items) = (session.id, vec![session.caption()]);
    let caption = |text: String| html! { <span class="caption">{text}</span> };
    match game {
        Some(game) if id.mode == Mode::PalpiteFriend => items = vec![caption(t::rule(game.rule()))],
        Some(game) => {
            items.extend((game.difficulty() != Difficulty::Normal).then(|| caption(t::difficulty(game.difficulty()))));
            if !game.is_over() && (id.mode.boards() > 1 || !id.mode.is_daily()) {
                items.push(caption(t::LEFT_SHORT.with(&[&(game.guesses().len() + 1), &game.max_guesses()])));
            }
        }
        None => {
            if !id.mode.is_daily() {
                let (length, boards) = (send.reform(Message::Length), send.reform(Message::NewGame));
                let letters = |length: usize| t::LETTERS.with(&[&length]);
                let name = |mode: Mode| common::BOARDS.item(mode.boards() / 2).to_owned();
                items.push(select(t::LENGTH, Choice::list(&FREE_LENGTHS, puzzle::length(id), letters, length)));
                items.push(select(
                    t::BOARD_COUNT,
                    Choice::list(&[1, 2, 4].map(Mode::PalpiteFree), id.mode, name, boards),
                ));
            }
            if id.mode.boards() == 1 {
                let (all, choose) =
                    ([Difficulty::Normal, Difficulty::Hard, Difficulty::Strict], send.reform(Message::Difficulty));
                items.push(select(t::DIFFICULTY, Choice::list(&all, puzzle::difficulty(id), t::difficulty, choose)));
            }
        }
    }
    if !id.mode.is_daily() && !game.is_some_and(Palpite::is_over) {
        items.push(button("quiet", None, common::GIVE_UP, on(send, Message::GiveUp)));
    }
    html! { <div class="bar">{items}</div> }
}
