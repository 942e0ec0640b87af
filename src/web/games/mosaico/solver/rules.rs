//! Editing the squares, the values and the bonus, to match a game played elsewhere.

use yew::prelude::*;

use crate::logic::games::mosaico::screens::solver::{Action, Panel, SolverScreen};
use crate::logic::games::mosaico::{LayoutName, Premium};
use crate::logic::named::Named;
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::web::games::mosaico::board::premium_sample;
use crate::web::text::{Label, common};
use crate::web::widgets::{Button, Check, Choice, Choices, Field, FieldKind, Kind};

pub fn view(state: &SolverScreen, language: Language, act: &Callback<Action>) -> Html {
    let rules = &state.setup.rules;
    let brush = |premium: Premium| {
        html! {
            <button
                type="button"
                aria-label={premium.label().get(language)}
                aria-pressed={(state.brush == premium).to_string()}
                onclick={act.reform(move |_| Action::Brush(premium))}
            >
                {premium_sample(premium, language)}
            </button>
        }
    };
    let layout = |name: LayoutName| {
        let label = match name {
            LayoutName::Mosaico => text!("Mosaico", "Mosaico"),
            LayoutName::Standard => text!("Tradicional", "Traditional"),
        };
        let choose = act.reform(move |()| Action::Layout(name));
        Choice { label: label.get(language).into(), is_chosen: rules.layout.name() == Some(name), choose }
    };
    let value = |letter: Letter| {
        let on_input = act.reform(move |text| Action::Value(letter, text));
        number(letter.upper().to_string(), rules.values[letter.index()], on_input)
    };
    html! {
        <div class="stack">
            <div class="row">
                <div class="brushes" role="group" aria-label={text!("Tipo de casa", "Kind of square").get(language)}>
                    {for Premium::MULTIPLYING.map(brush)}
                </div>
                <Button kind={Kind::Primary} label={text!("Pronto", "Done").get(language)} on_press={act.reform(|()| Action::Panel(Panel::Tiles))} />
            </div>
            <Check
                label={text!("Repetir nos quatro cantos", "Mirror on all four quarters").get(language)}
                checked={state.is_mirrored}
                on_change={act.reform(Action::Mirror)}
            />
            <Choices label={text!("Casas", "Squares").get(language)} options={LayoutName::all().map(layout).collect::<Vec<_>>()} />
            <Choices
                label={common::WORDS_LANGUAGE.get(language)}
                options={Choice::all(state.setup.language, language, &act.reform(Action::Language))}
            />
            {number(text!("Bônus pelas sete peças", "Bonus for all seven tiles").get(language).into(), rules.bonus, act.reform(Action::Bonus))}
            <fieldset>
                <legend>{common::VALUES.get(language)}</legend>
                <div class="letter-values">{for Letter::all().map(value)}</div>
            </fieldset>
            <Button label={text!("Voltar às regras do Mosaico", "Go back to Mosaico's rules").get(language)} on_press={act.reform(|()| Action::UsualRules)} />
        </div>
    }
}

/// Zero is an empty field, so that erasing a number leaves nothing in the way of the next.
fn number(label: String, value: u8, on_input: Callback<String>) -> Html {
    let value = if value == 0 { String::new() } else { value.to_string() };
    html! { <Field kind={FieldKind::Numeric} {label} {value} placeholder="0" {on_input} /> }
}
