//! Forms, and their fields for text and files.

use strum::IntoStaticStr;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::web::hooks::use_page;
use crate::web::platform::dom;
use crate::web::platform::files::{self, FileError};

#[derive(PartialEq, Properties)]
pub struct FormProps {
    pub on_submit: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Form(FormProps { on_submit, children }: &FormProps) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form class="stack" novalidate=true {onsubmit}>{children.clone()}</form> }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum FieldKind {
    #[default]
    Text,
    /// A letter typed anywhere on the screen goes to the first of these.
    Letters,
    Name,
    Numeric,
}

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_input: Callback<String>,
    #[prop_or_default]
    pub kind: FieldKind,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
}

/// One line, which no phone corrects.
#[component]
pub fn Field(FieldProps { label, value, on_input, kind, placeholder }: &FieldProps) -> Html {
    html! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                data-look={<&str>::from(*kind)}
                inputmode={(*kind == FieldKind::Numeric).then_some("numeric")}
                {value}
                {placeholder}
                oninput={on_input.reform(|event: InputEvent| dom::value(&event))}
                autocapitalize={if *kind == FieldKind::Name { "words" } else { "none" }}
                autocomplete="off"
                autocorrect="off"
                spellcheck="false"
            />
        </label>
    }
}

/// Several lines, for pasting into.
#[component]
pub fn TextBox(FieldProps { label, value, on_input, placeholder, .. }: &FieldProps) -> Html {
    html! {
        <label class="field">
            <span>{label}</span>
            <textarea
                rows="3"
                {value}
                {placeholder}
                oninput={on_input.reform(|event: InputEvent| dom::value(&event))}
                autocapitalize="none"
                autocorrect="off"
                spellcheck="false"
            />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct FileFieldProps {
    pub label: AttrValue,
    /// In bytes.
    pub limit: usize,
    pub on_text: Callback<Result<String, FileError>>,
}

/// A button that asks for a text file, in any encoding.
#[component]
pub fn FileField(props: &FileFieldProps) -> Html {
    let (page, limit, on_text) = (use_page(), props.limit, props.on_text.clone());
    let on_file = Callback::from(move |file| {
        let (device, on_text) = (page.device.clone(), on_text.clone());
        spawn_local(async move { on_text.emit(files::read_text(&file, limit, &device).await) });
    });
    html! { <FilePicker label={&props.label} {on_file} /> }
}

#[derive(PartialEq, Properties)]
pub struct FilePickerProps {
    pub label: AttrValue,
    pub on_file: Callback<File>,
}

/// A button that asks for any file.
#[component]
pub fn FilePicker(FilePickerProps { label, on_file }: &FilePickerProps) -> Html {
    let onchange = on_file.filter_reform(|event: Event| files::take_chosen(&event));
    let onchange = move |event| _ = onchange.emit(event);
    html! { <label class="button" data-kind="plain">{label}<input type="file" class="unseen" {onchange} /></label> }
}
