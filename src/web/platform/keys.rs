//! The physical keyboard, outside text fields.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, KeyboardEvent};
use yew::Callback;

use super::dom;
use crate::logic::words::letter::Letter;
use crate::logic::words::word::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Letter(Letter),
    Enter,
    Erase,
    Escape,
    Left,
    Right,
    Up,
    Down,
}

/// Keys arrive until this is dropped.
pub struct Keys {
    _listeners: [EventListener; 2],
}

/// Pasted words arrive as their letters, and so do the `early` ones, typed before the app had loaded.
pub fn listen(early: &str, on_key: Callback<Key>) -> Keys {
    spell(early.trim_ascii_end(), &on_key);
    if early.ends_with('\n') {
        on_key.emit(Key::Enter);
    }
    let listen = |name, handle: fn(&Event, &Callback<Key>)| {
        let (on_key, options) = (on_key.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&dom::window(), name, options, move |event| {
            if !event.default_prevented() && !dom::comes_from(event, "input:not([type=radio]), textarea, dialog") {
                handle(event, &on_key);
            }
        })
    };
    Keys { _listeners: [listen("keydown", pressed), listen("paste", pasted)] }
}

/// On a screen that takes its letters in a field, a letter typed anywhere else goes there. Focusing
/// the field on arrival would raise a phone's keyboard over the screen.
pub fn lead_to_field(event: &Event) {
    let is_taken = dom::comes_from(event, "input[type=text], textarea, select, dialog");
    if !is_taken && letter(event.unchecked_ref()).is_some() {
        dom::focus("input[data-look=letters]");
    }
}

fn spell(text: &str, on_key: &Callback<Key>) {
    for &letter in Word::parse(text).as_ref().map_or(&[][..], Word::letters) {
        on_key.emit(Key::Letter(letter));
    }
}

fn pasted(event: &Event, on_key: &Callback<Key>) {
    let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
    spell(&data.and_then(|data| data.get_data("text").ok()).unwrap_or_default(), on_key);
}

fn is_shortcut(press: &KeyboardEvent) -> bool {
    (press.ctrl_key() || press.meta_key() || press.alt_key()) && !press.get_modifier_state("AltGraph")
}

/// The character, not the key's position, so that every layout works. A dead key has none.
pub fn letter(press: &KeyboardEvent) -> Option<Letter> {
    match Word::parse(&press.key()).ok()?.letters() {
        &[letter] if !is_shortcut(press) => Some(letter),
        _ => None,
    }
}

fn pressed(event: &Event, on_key: &Callback<Key>) {
    let press: &KeyboardEvent = event.unchecked_ref();
    if is_shortcut(press) {
        return;
    }
    let key = match press.key().as_str() {
        "Enter" if press.repeat() || dom::comes_from(event, "a, button, select, summary") => return,
        "Enter" => Key::Enter,
        "Backspace" | "Delete" => Key::Erase,
        name @ ("Escape" | "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown") => match name {
            _ if dom::comes_from(event, "select, input") => return,
            "Escape" => Key::Escape,
            "ArrowLeft" => Key::Left,
            "ArrowRight" => Key::Right,
            "ArrowUp" => Key::Up,
            _ => Key::Down,
        },
        _ => match letter(press) {
            Some(letter) => Key::Letter(letter),
            None => return,
        },
    };
    event.prevent_default();
    if matches!(key, Key::Letter(_) | Key::Erase) {
        dom::release_focus();
    }
    on_key.emit(key);
}
