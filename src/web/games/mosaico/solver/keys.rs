//! The rack and the keys that set tiles, on the screen and on a real keyboard.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;
use yew::prelude::*;

use crate::logic::games::mosaico::screens::solver::{Action, SolverScreen};
use crate::logic::games::mosaico::{Direction, RACK};
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::web::games::mosaico::study;
use crate::web::hooks::use_keys;
use crate::web::platform::dom;
use crate::web::platform::keys::Key;
use crate::web::text::common;
use crate::web::widgets::{Icon, IconView, Look, TileView};

const ROWS: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const ACROSS: Icon = Icon("M4 12h16M14 6l6 6-6 6");
const DOWN: Icon = Icon("M12 4v16M6 14l6 6 6-6");

#[hook]
pub fn use_real_keys(act: &Callback<Action>) {
    use_keys(act.reform(|key| match key {
        Key::Letter(letter) => Action::Letter(letter),
        Key::Enter => Action::Enter,
        Key::Erase => Action::Erase,
        Key::Escape => Action::Rack,
        Key::Left => Action::Walk(Direction::Across, -1),
        Key::Right => Action::Walk(Direction::Across, 1),
        Key::Up => Action::Walk(Direction::Down, -1),
        Key::Down => Action::Walk(Direction::Down, 1),
    }));
    // No game takes these two, so the shared keys lack them.
    use_effect_with(act.clone(), |act| {
        let (act, options) = (act.clone(), EventListenerOptions::enable_prevent_default());
        let listener = EventListener::new_with_options(&dom::window(), "keydown", options, move |event| {
            let action = match event.unchecked_ref::<KeyboardEvent>().key().as_str() {
                _ if event.default_prevented() || dom::comes_from(event, "input[type=text], textarea, dialog") => {
                    return;
                }
                "?" => Action::Blank,
                " " if !dom::comes_from(event, "a, button, input, summary") => Action::Turn,
                _ => return,
            };
            event.prevent_default();
            act.emit(action);
        });
        move || drop(listener)
    });
}

/// Seven places, which take the letters once tapped.
pub fn rack(state: &SolverScreen, language: Language, act: &Callback<Action>) -> Html {
    let (rack, is_current) = (&state.editor.rack, state.editor.cursor.is_none());
    let place = |index: usize| match rack.get(index) {
        Some(&face) => study::tile(face, &state.setup.rules),
        None => html! { <TileView look={Look::Open} /> },
    };
    let spelt: Vec<String> = rack.iter().map(ToString::to_string).collect();
    html! {
        <button
            type="button"
            class="solver-rack"
            aria-pressed={is_current.to_string()}
            onmousedown={dom::leave_focus_with_the_game}
            onclick={act.reform(|_| Action::Rack)}
        >
            <span class="unseen">{format!("{}: {}", common::RACK.get(language), spelt.join(" "))}</span>
            <span aria-hidden="true">{for (0..RACK).map(place)}</span>
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct KeysProps {
    pub direction: Direction,
    pub is_blank: bool,
    pub language: Language,
    pub act: Callback<Action>,
}

#[component]
pub fn Keys(KeysProps { direction, is_blank, language, act }: &KeysProps) -> Html {
    let letter = |letter: Letter| {
        html! { <button type="button" class="key" onclick={act.reform(move |_| Action::Letter(letter))}>{letter.upper()}</button> }
    };
    let [top, middle, bottom] = ROWS.map(|row| row.chars().filter_map(Letter::fold).map(letter).collect::<Html>());
    let (arrow, way) = match direction {
        Direction::Across => (ACROSS, text!("Direção: horizontal", "Direction: across")),
        Direction::Down => (DOWN, text!("Direção: vertical", "Direction: down")),
    };
    html! {
        <div class="keyboard" role="group" aria-label={common::KEYBOARD.get(*language)} onmousedown={dom::leave_focus_with_the_game}>
            <div>{top}</div>
            <div>
                {middle}
                <button
                    type="button"
                    class="key"
                    aria-label={common::BLANK.get(*language)}
                    aria-pressed={is_blank.to_string()}
                    onclick={act.reform(|_| Action::Blank)}
                >{"?"}</button>
            </div>
            <div>
                <button type="button" class="key" data-look="wide" aria-label={way.get(*language)} onclick={act.reform(|_| Action::Turn)}>
                    <IconView icon={arrow} />
                </button>
                {bottom}
                <button type="button" class="key" data-look="wide" aria-label={common::ERASE.get(*language)} onclick={act.reform(|_| Action::Erase)}>
                    <IconView icon={Icon::ERASE} />
                </button>
            </div>
        </div>
    }
}
