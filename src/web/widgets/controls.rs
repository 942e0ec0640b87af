//! Buttons, links and form fields. A `kind` is a `data-kind` of `styles/controls.css`.

use yew::prelude::*;

use super::{Icon, icon};
use crate::logic::link::Route;
use crate::web::platform::{address, dom};
use crate::web::text::Text;

/// Sends one fixed message, whatever the event. Screens share this code, where each closure would be its own.
pub fn on<E: 'static, M: Clone + 'static>(send: &Callback<M>, message: M) -> Callback<E> {
    send.reform(move |_| message.clone())
}

/// With an icon, the label of an `icon` button is only spoken.
pub fn button(kind: &'static str, symbol: Option<Icon>, label: Text, onclick: Callback<MouseEvent>) -> Html {
    let spoken = (kind == "icon").then(|| label.get());
    html! {
        <button type="button" class="button" data-kind={kind} aria-label={spoken} title={spoken} {onclick}>
            {symbol.map(icon).unwrap_or_default()}
            if spoken.is_none() { {label} }
        </button>
    }
}

pub fn submit(label: Text) -> Html {
    html! { <button class="button" data-kind="primary">{label}</button> }
}

pub fn link(kind: &'static str, label: impl ToString, route: Route) -> Html {
    link_to(kind, label.to_string(), address::href(route))
}

fn link_to(kind: &'static str, label: String, href: String) -> Html {
    html! { <a class="button" data-kind={kind} {href}>{label}</a> }
}

pub fn outside_link(label: String, href: String) -> Html {
    html! { <a {href} target="_blank" rel="noopener noreferrer">{label}</a> }
}

pub fn form(on_submit: Callback<()>, content: Html) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form class="stack" novalidate=true {onsubmit}>{content}</form> }
}

/// A text field that no phone corrects. `look` is `letters`, `name` or `numeric`.
pub fn field(label: impl ToString, look: &'static str, value: &str, on_input: Callback<String>) -> Html {
    labelled_field(label.to_string(), look, value.to_owned(), on_input)
}

fn labelled_field(label: String, look: &'static str, value: String, on_input: Callback<String>) -> Html {
    let oninput = on_input.reform(|event: InputEvent| dom::value(&event));
    html! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                data-look={look}
                inputmode={(look == "numeric").then_some(look)}
                {value}
                {oninput}
                autocapitalize={if look == "name" { "words" } else { "none" }}
                autocomplete="off"
                autocorrect="off"
                spellcheck="false"
            />
        </label>
    }
}

pub fn file_field(label: Text, onchange: Callback<Event>) -> Html {
    html! { <label class="button" data-kind="plain">{label}<input type="file" class="unseen" {onchange} /></label> }
}

/// One option of a group: its label, and the message that choosing it sends.
pub struct Choice {
    pub label: String,
    pub chosen: bool,
    pub choose: Callback<Event>,
}

impl Choice {
    pub fn list<T: Copy + PartialEq + 'static>(
        options: &[T],
        chosen: T,
        label: fn(T) -> String,
        on_choice: Callback<T>,
    ) -> Vec<Choice> {
        let choice =
            |&option| Choice { label: label(option), chosen: option == chosen, choose: on(&on_choice, option) };
        options.iter().map(choice).collect()
    }
}

/// Radio buttons, side by side.
pub fn choices(legend: Text, options: Vec<Choice>) -> Html {
    // Without keys, Yew pairs them from the end, and a change in their number would move the focus to a neighbour.
    let radio = |(index, Choice { label, chosen, choose }): (usize, Choice)| {
        html! {
            <label key={index}>
                <input type="radio" name={legend.get()} checked={chosen} onchange={choose} />
                <span>{label}</span>
            </label>
        }
    };
    html! {
        <fieldset class="choices">
            <legend>{legend}</legend>
            <div>{options.into_iter().enumerate().map(radio).collect::<Html>()}</div>
        </fieldset>
    }
}

/// A drop-down list, for where there is no room for [`choices`].
pub fn select(label: Text, options: Vec<Choice>) -> Html {
    // A browser obeys `selected` only on an option that is new to it.
    let key = options.iter().position(|option| option.chosen).unwrap_or(0);
    let option = |(index, option): (usize, &Choice)| {
        html! { <option key={key * 100 + index} selected={option.chosen}>{&option.label}</option> }
    };
    let listed: Html = options.iter().enumerate().map(option).collect();
    let onchange = move |event: Event| {
        let value = dom::value(&event);
        if let Some(option) = options.iter().find(|option| option.label == value) {
            option.choose.emit(event);
        }
    };
    html! { <label class="field"><span>{label}</span><select {onchange}>{listed}</select></label> }
}
