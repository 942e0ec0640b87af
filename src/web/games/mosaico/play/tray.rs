//! Her rack.

use yew::prelude::*;

use crate::logic::games::mosaico::screens::desk::Desk;
use crate::logic::games::mosaico::{Face, Rules};
use crate::logic::words::language::Language;
use crate::web::hooks::{on, use_language};
use crate::web::platform::dom;
use crate::web::text::common as t;

/// The styles draw its value, so that a button's only visible text is the letter that its name has.
pub fn tile(face: Face, rules: &Rules) -> Html {
    html! { <span class="tile" data-value={face.letter().map(|_| rules.value(face).to_string())}>{face.to_string()}</span> }
}

pub fn spoken(face: Face, rules: &Rules, language: Language) -> String {
    let name = face.letter().map_or_else(|| t::BLANK.get(language).into(), |letter| letter.to_string());
    format!("{name}, {}", t::POINTS.with(language, &[&rules.value(face)]))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: Desk,
    pub rules: Rules,
    /// The slot of the tile that is being dragged.
    pub held: Option<usize>,
    pub on_tap: Callback<usize>,
}

/// A laid tile leaves its slot open, so the others stay where the thumb expects them. A tap there takes it back.
#[component]
pub fn Tray(Props { desk, rules, held, on_tap }: &Props) -> Html {
    let language = use_language();
    let slot = |(slot, &face): (usize, &Face)| {
        let laid = desk.laid.iter().find(|laid| laid.slot == slot);
        let label = laid.map_or_else(
            || spoken(face, rules, language),
            |laid| {
                text!("Tirar {0} de {1}", "Take {0} back from {1}")
                    .with(language, &[&laid.piece.letter(), &laid.square])
            },
        );
        html! {
            <button
                key={slot}
                type="button"
                aria-label={label}
                aria-pressed={(desk.picked == Some(slot)).then_some("true")}
                data-away={(laid.is_some() || *held == Some(slot)).then_some("")}
                onclick={on(on_tap, slot)}
            >
                {tile(face, rules)}
            </button>
        }
    };
    html! {
        <div class="tray" role="group" aria-label={t::RACK.get(language)} onmousedown={dom::leave_focus_with_the_game}>
            {desk.rack.iter().enumerate().map(slot).collect::<Html>()}
        </div>
    }
}
