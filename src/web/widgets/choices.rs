//! Choosing among a few options.

use yew::prelude::*;

use crate::logic::named::Named;
use crate::logic::words::language::Language;
use crate::web::hooks::on;
use crate::web::platform::dom;
use crate::web::text::Label;

/// One option of a group.
#[derive(Clone, PartialEq)]
pub struct Choice {
    pub label: AttrValue,
    pub is_chosen: bool,
    pub choose: Callback<()>,
}

impl Choice {
    pub fn list<T: Copy + PartialEq + 'static>(
        options: impl IntoIterator<Item = T>,
        chosen: T,
        label: impl Fn(T) -> String,
        on_choice: &Callback<T>,
    ) -> Vec<Choice> {
        let choice =
            |option| Choice { label: label(option).into(), is_chosen: option == chosen, choose: on(on_choice, option) };
        options.into_iter().map(choice).collect()
    }

    /// Every value of an enum.
    pub fn all<T: Named + Label + 'static>(chosen: T, language: Language, on_choice: &Callback<T>) -> Vec<Choice> {
        Choice::list(T::all(), chosen, |option| option.label().get(language).to_owned(), on_choice)
    }
}

#[derive(PartialEq, Properties)]
pub struct ChoicesProps {
    pub label: AttrValue,
    pub options: Vec<Choice>,
}

/// Radio buttons, side by side.
#[component]
pub fn Choices(ChoicesProps { label: legend, options }: &ChoicesProps) -> Html {
    // Without keys, Yew pairs them from the end, and a change in their number would move the focus to a neighbour.
    let radio = |(index, Choice { label, is_chosen, choose }): (usize, &Choice)| {
        html! {
            <label key={index}>
                <input type="radio" name={legend} checked={*is_chosen} onchange={choose.reform(drop)} />
                <span>{label}</span>
            </label>
        }
    };
    html! {
        <fieldset class="choices">
            <legend>{legend}</legend>
            <div>{options.iter().enumerate().map(radio).collect::<Html>()}</div>
        </fieldset>
    }
}

/// A drop-down list, for where there is no room for [`Choices`].
#[component]
pub fn Select(ChoicesProps { label, options }: &ChoicesProps) -> Html {
    // A browser obeys `selected` only on an option that is new to it, so each choice renews the keys.
    let chosen = options.iter().position(|option| option.is_chosen).unwrap_or(0);
    let option = |(index, option): (usize, &Choice)| {
        html! { <option key={chosen * options.len() + index} selected={option.is_chosen}>{&option.label}</option> }
    };
    let listed: Html = options.iter().enumerate().map(option).collect();
    let options = options.clone();
    let onchange = move |event: Event| {
        let value = dom::value(&event);
        if let Some(option) = options.iter().find(|option| option.label == value) {
            option.choose.emit(());
        }
    };
    html! { <label class="field"><span>{label}</span><select {onchange}>{listed}</select></label> }
}

#[derive(PartialEq, Properties)]
pub struct CheckProps {
    pub label: AttrValue,
    pub checked: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub fn Check(CheckProps { label, checked, on_change }: &CheckProps) -> Html {
    let onchange = on_change.reform(|event: Event| dom::input(&event).checked());
    html! { <label class="check"><input type="checkbox" checked={*checked} {onchange} />{label}</label> }
}
