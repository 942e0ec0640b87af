//! The on-screen keyboard.

use yew::prelude::*;

use super::{Icon, icon, mark_look, on};
use crate::logic::games::palpite::Mark;
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::web::platform::dom;
use crate::web::platform::keys::Key;
use crate::web::text::{self, common as t};

/// `>` is Enter and `<` is Backspace.
const ROWS: [&str; 3] = ["qwertyuiop", "asdfghjkl", "<zxcvbnm>"];

/// `marks` gives what is known of a letter on each board. With the same `on_key`, it is redrawn only when they change.
pub fn keyboard(marks: &dyn Fn(Letter) -> Vec<Option<Mark>>, on_key: &Callback<Key>) -> Html {
    let marks: Vec<_> = Letter::all().map(marks).collect();
    html! { <Keyboard {marks} language={text::language()} {on_key} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    /// In the alphabet's order.
    marks: Vec<Vec<Option<Mark>>>,
    /// That of the labels.
    language: Language,
    on_key: Callback<Key>,
}

struct Keyboard;

impl Component for Keyboard {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Keyboard
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { marks, on_key, .. } = context.props();
        let key = |face: char| {
            let (key, label, look, content) = match (Letter::fold(face), face) {
                (Some(letter), _) => {
                    let marks = &marks[letter.index()];
                    (Key::Letter(letter), spoken(letter, marks), look(marks), letter_face(letter, marks))
                }
                (None, '<') => (Key::Erase, t::ERASE.to_string(), "wide", icon(Icon::ERASE)),
                (None, _) => (Key::Enter, t::SEND.to_string(), "enter", t::SEND.into()),
            };
            html! {
                <button type="button" class="key" data-look={look} aria-label={label} onclick={on(on_key, key)}>
                    {content}
                </button>
            }
        };
        html! {
            <div class="keyboard" role="group" aria-label={t::KEYBOARD.get()} onmousedown={leave_focus_with_the_game}>
                {for ROWS.iter().map(|row| html! { <div>{for row.chars().map(key)}</div> })}
            </div>
        }
    }
}

/// A tapped key takes no focus, so that a physical Enter still sends the word.
pub(super) fn leave_focus_with_the_game(event: MouseEvent) {
    event.prevent_default();
    dom::release_focus();
}

fn look(marks: &[Option<Mark>]) -> &'static str {
    match marks {
        &[Some(mark)] => mark_look(mark),
        [_, ..] if marks.iter().all(|&mark| mark == Some(Mark::Absent)) => mark_look(Mark::Absent),
        _ => "plain",
    }
}

fn letter_face(letter: Letter, marks: &[Option<Mark>]) -> Html {
    let pip = |mark: &Option<Mark>| html! { <i data-look={mark.map(mark_look)} /> };
    html! { <>{letter}if marks.len() > 1 { <span class="pips">{for marks.iter().map(pip)}</span> }</> }
}

fn spoken(letter: Letter, marks: &[Option<Mark>]) -> String {
    let mut label = letter.to_string();
    for (board, mark) in marks.iter().enumerate() {
        match mark.map(text::mark) {
            Some(mark) if marks.len() == 1 => label += &format!(", {mark}"),
            Some(mark) => label += &format!(", {}: {mark}", t::BOARD.with(&[&(board + 1)])),
            None => {}
        }
    }
    label
}
