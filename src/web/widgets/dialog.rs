//! Modal dialogs. The browser traps the focus in one, and returns it on closing.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::button::{Button, Kind, SECOND_TAP_MILLIS};
use super::icon::Icon;
use crate::web::hooks::{on, use_language};
use crate::web::platform::dom;
use crate::web::text::common as t;

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// It is open for as long as it is drawn.
#[component]
pub fn Dialog(DialogProps { title, on_close, children }: &DialogProps) -> Html {
    let (language, node) = (use_language(), use_node_ref());
    use_effect_with(node.clone(), |node| {
        let opener = dom::document().active_element().map(JsCast::unchecked_into::<HtmlElement>);
        let dialog = node.cast::<HtmlDialogElement>().inspect(|dialog| _ = dialog.show_modal());
        move || {
            dialog.iter().for_each(HtmlDialogElement::close);
            // The browser returns no focus from a dialog that has already left the page with its parent.
            if let Some(opener) = opener.filter(|_| dom::focus_is_lost()) {
                let _ = opener.focus();
            }
        }
    });
    // Escape raises `cancel` at once, and `close` only later, by when the dialog may have been asked for again.
    html! {
        <dialog ref={node} aria-label={title} oncancel={on_close.reform(drop)} onclose={on_close.reform(drop)}>
            <div class="stack">
                <div class="row spread">
                    <h2>{title}</h2>
                    <Button kind={Kind::Icon} icon={Icon::CLOSE} label={t::CLOSE.get(language)} on_press={on_close} />
                </div>
                {children.clone()}
            </div>
        </dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct ConfirmButtonProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub kind: Kind,
    #[prop_or_default]
    pub icon: Option<Icon>,
    pub question: AttrValue,
    /// The label of the button that goes ahead.
    pub answer: AttrValue,
    pub on_confirm: Callback<()>,
    /// What she should know before she answers.
    #[prop_or_default]
    pub children: Html,
}

/// A button for what cannot be undone: it asks first.
#[component]
pub fn ConfirmButton(props: &ConfirmButtonProps) -> Html {
    let (language, is_asking) = (use_language(), use_state(|| false));
    let setter = is_asking.setter();
    let ask = Callback::from(move |is_asking| setter.set(is_asking));
    let close = ask.reform(|()| {
        // The second tap of a double tap would land on whatever the dialog covered.
        dom::cover(SECOND_TAP_MILLIS);
        false
    });
    let closing = close.clone();
    html! {
        <>
            <Button kind={props.kind} icon={props.icon} label={&props.label} on_press={on(&ask, true)} />
            if *is_asking {
                <Dialog title={&props.question} on_close={&close}>
                    {props.children.clone()}
                    <div class="row fill">
                        <Button label={t::CANCEL.get(language)} on_press={close} />
                        <Button
                            kind={Kind::Danger}
                            label={&props.answer}
                            on_press={props.on_confirm.reform(move |()| closing.emit(()))}
                        />
                    </div>
                </Dialog>
            }
        </>
    }
}
