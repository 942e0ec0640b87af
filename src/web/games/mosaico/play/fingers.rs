//! Slides and drags, drawn over the board: the square aimed at, its loupe, and the tile that is carried.
//!
//! It listens by itself and keeps its own state, so a moving finger redraws nothing else.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::touch::{Grip, Touch};
use super::tray;
use crate::logic::games::mosaico::screens::desk::{Desk, Gesture};
use crate::logic::games::mosaico::{Piece, Square};
use crate::logic::words::language::Language;
use crate::web::games::mosaico::board::{BoardProps, excerpt};
use crate::web::hooks::use_language;
use crate::web::platform::dom;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The board below.
    pub shown: BoardProps,
    pub desk: Desk,
    /// The tile of this slot is picked up, or else none is held any more.
    pub on_hold: UseStateSetter<Option<usize>>,
    pub on_gesture: Callback<Gesture>,
}

#[component]
pub fn Fingers(Props { shown, desk, on_hold, on_gesture }: &Props) -> Html {
    let (language, grip, touch) = (use_language(), use_state_eq(Grip::default), use_mut_ref(Touch::default));
    let (set_grip, on_hold) = (grip.setter(), on_hold.clone());
    use_effect_with((desk.clone(), on_gesture.clone()), move |(desk, on_gesture)| {
        let (desk, on_gesture) = (desk.clone(), on_gesture.clone());
        let hear = Rc::new(move |event: &Event| {
            let (grip, gesture) = touch.borrow_mut().hear(event.unchecked_ref(), &desk);
            if let Some(grip) = grip {
                set_grip.set(grip);
                on_hold.set(grip.held);
            }
            gesture.into_iter().for_each(|gesture| on_gesture.emit(gesture));
        });
        let listeners = Touch::EVENTS.map(|name| {
            let (hear, options) =
                (hear.clone(), EventListenerOptions { phase: EventListenerPhase::Capture, passive: false });
            EventListener::new_with_options(&dom::window(), name, options, move |event| hear(event))
        });
        move || drop(listeners)
    });
    let face = grip.held.and_then(|slot| desk.rack.get(slot));
    let laid = desk.laid.iter().find(|laid| Some(laid.slot) == grip.held).map(|laid| laid.piece);
    let piece = laid.or_else(|| Some(Piece::new(face?.letter()?, false)));
    html! {
        <>
            if let Some(square) = grip.aim { {aim(shown, square, piece, language)} }
            <div class="carried" aria-hidden="true" data-landed={grip.aim.and(piece).map(|_| "")}>
                if let Some(&face) = face { {tray::tile(face, &shown.rules)} }
            </div>
        </>
    }
}

/// The square with the tile that would land on it, and its neighbours enlarged above the finger that hides them.
fn aim(shown: &BoardProps, square: Square, landing: Option<Piece>, language: Language) -> Html {
    let laid = landing.map(|piece| (square, piece)).into_iter().chain(shown.laid.iter().copied()).collect();
    let shown = BoardProps { laid, cursor: None, ..shown.clone() };
    html! {
        <div class="aim" aria-hidden="true" style={format!("--row:{};--column:{}", square.row(), square.column())}>
            <div class="target">if landing.is_some() { {shown.draw(square, language)} }</div>
            <div class="loupe">{excerpt(&shown, square, 2, language)}</div>
        </div>
    }
}
