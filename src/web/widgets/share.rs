//! Share and Copy. Some phones' share sheets send nothing, so Copy is always there too.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::button::{Button, Kind};
use super::icon::Icon;
use crate::web::hooks::{on, use_language};
use crate::web::platform::share;
use crate::web::text::common as t;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub message: AttrValue,
    /// The whole address, which follows the message.
    pub link: AttrValue,
    /// Where the link is the point, it is shown, and it is all that Copy copies.
    #[prop_or_default]
    pub link_first: bool,
    #[prop_or_default]
    pub copy_label: Option<AttrValue>,
    /// Called once it has been copied or handed to another app, or is on the screen to be copied by hand.
    #[prop_or_default]
    pub on_sent: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum Means {
    Sheet,
    Clipboard,
}

/// What came of copying a text.
#[derive(PartialEq)]
struct Attempt {
    text: String,
    has_worked: bool,
}

#[component]
pub fn Share(props: &Props) -> Html {
    let (language, attempt, text_box) = (use_language(), use_state(|| None::<Attempt>), use_node_ref());
    let whole = format!("{}\n\n{}", props.message, props.link);
    let to_copy = if props.link_first { props.link.to_string() } else { whole.clone() };
    let has_worked = attempt.as_ref().filter(|attempt| attempt.text == to_copy).map(|attempt| attempt.has_worked);
    let (is_copied, by_hand) = (has_worked == Some(true), has_worked == Some(false));
    use_effect_with((by_hand, text_box.clone()), |(by_hand, text_box)| {
        if let Some(text) = text_box.cast::<HtmlTextAreaElement>().filter(|_| *by_hand) {
            let _ = text.focus();
            text.select();
        }
    });

    let (text, on_sent) = (to_copy.clone(), props.on_sent.clone());
    let send = Callback::from(move |means| {
        let (whole, text, attempt, on_sent) = (whole.clone(), text.clone(), attempt.clone(), on_sent.clone());
        spawn_local(async move {
            let sheet = if means == Means::Sheet { share::open_sheet(&whole).await } else { share::Sheet::Unavailable };
            if sheet == share::Sheet::Unavailable {
                attempt.set(Some(Attempt { has_worked: share::copy(&text).await, text }));
            }
            if sheet != share::Sheet::Cancelled {
                on_sent.emit(());
            }
        });
    });
    let copy_label = props.copy_label.clone().unwrap_or(t::COPY.get(language).into());
    let (icon, label) =
        if is_copied { (Icon::CHECK, t::COPIED.get(language).into()) } else { (Icon::COPY, copy_label) };
    html! {
        <div class="share">
            <div class="row fill">
                <Button kind={Kind::Primary} icon={Icon::SHARE} label={&props.label} on_press={on(&send, Means::Sheet)} once=true />
                <Button {icon} {label} on_press={on(&send, Means::Clipboard)} />
            </div>
            <span class="unseen" aria-live="polite">if is_copied { {t::COPIED_SPOKEN.get(language)} }</span>
            if by_hand || props.link_first {
                <label class="field">
                    <span>{if by_hand { t::COPY_BY_HAND } else { t::LINK }.get(language)}</span>
                    <textarea ref={text_box} readonly=true rows={if props.link_first { "2" } else { "5" }} value={to_copy} />
                </label>
            }
        </div>
    }
}
