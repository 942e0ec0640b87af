//! The on-screen keyboard. A key shows what each unsolved board knows of its letter.

use yew::prelude::*;

use super::text as t;
use crate::logic::games::palpite::screens::play::Action;
use crate::logic::games::palpite::{Mark, Palpite, knowledge};
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::web::hooks::{on, use_language};
use crate::web::platform::dom;
use crate::web::text::{Label, common};
use crate::web::widgets::{Icon, IconView, Look, SECOND_TAP_MILLIS, use_calm};

/// `<` erases, and `>` sends.
const ROWS: [&str; 3] = ["qwertyuiop", "asdfghjkl", "<zxcvbnm>"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Option<Palpite>,
    pub act: Callback<Action>,
}

#[component]
pub fn Keyboard(Props { game, act }: &Props) -> Html {
    let (language, node) = (use_language(), use_calm(&AttrValue::default(), SECOND_TAP_MILLIS));
    let boards = game.as_ref().map_or(Vec::new(), Palpite::boards);
    let key = |face: char| {
        let (action, label, look, content) = match (Letter::fold(face), face) {
            (Some(letter), _) => {
                let marks = knowledge(&boards, letter);
                let (look, content) = letter_face(letter, &marks);
                (Action::Type(letter), spoken(letter, &marks, boards.len(), language), look, content)
            }
            (None, '<') => {
                (Action::Erase, common::ERASE.get(language).into(), "wide", html! { <IconView icon={Icon::ERASE} /> })
            }
            (None, _) => (Action::Send, common::SEND.get(language).into(), "enter", common::SEND.get(language).into()),
        };
        html! {
            <button type="button" class="key" data-look={look} aria-label={label} onclick={on(act, action)}>{content}</button>
        }
    };
    html! {
        <div
            ref={node}
            class="keyboard"
            role="group"
            aria-label={common::KEYBOARD.get(language)}
            onmousedown={dom::leave_focus_with_the_game}
        >
            {for ROWS.iter().map(|row| html! { <div>{for row.chars().map(key)}</div> })}
        </div>
    }
}

/// Where the boards disagree, the key is in sections that lie as the boards do: four in two rows, and two in one.
fn letter_face(letter: Letter, marks: &[(usize, Mark)]) -> (&'static str, Html) {
    let Some(&(_, first)) = marks.first() else { return (Look::Plain.name(), letter.into()) };
    if marks.iter().all(|&(_, mark)| mark == first) {
        return (Look::from(first).name(), letter.into());
    }
    let upper = marks.iter().filter(|&&(board, _)| board < 2 || marks.len() == 2).count();
    let section = |&(_, mark): &(usize, Mark)| html! { <i data-mark={Look::from(mark).name()} /> };
    let row = |marks: &[(usize, Mark)]| html! { if !marks.is_empty() { <span>{for marks.iter().map(section)}</span> } };
    (
        "split",
        html! { <><span class="sections">{row(&marks[..upper])}{row(&marks[upper..])}</span><b>{letter.upper()}</b></> },
    )
}

fn spoken(letter: Letter, marks: &[(usize, Mark)], boards: usize, language: Language) -> String {
    let mut label = letter.to_string();
    for &(board, mark) in marks {
        label.extend([", ", &t::board_prefix(board, boards, language), mark.label().get(language)]);
    }
    label
}
