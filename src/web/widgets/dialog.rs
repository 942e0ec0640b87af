//! A modal dialog. The browser traps the focus in it, and returns it on closing.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Icon, button};
use crate::web::text::{Text, common as t};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: Text,
    /// The dialog is open while it has content.
    pub content: Option<Html>,
    pub on_close: Callback<()>,
}

pub struct Dialog(NodeRef);

impl Component for Dialog {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Dialog(NodeRef::default())
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { title, content, on_close } = context.props();
        html! {
            <dialog ref={&self.0} aria-label={title.get()} onclose={on_close.reform(drop)}>
                if let Some(content) = content {
                    <div class="stack">
                        <div class="row spread">
                            <h2>{*title}</h2>
                            {button("icon", Some(Icon::CLOSE), t::CLOSE, on_close.reform(drop))}
                        </div>
                        {content.clone()}
                    </div>
                }
            </dialog>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Some(dialog) = self.0.cast::<HtmlDialogElement>() else { return };
        match (context.props().content.is_some(), dialog.open()) {
            (true, false) => drop(dialog.show_modal()),
            (false, true) => dialog.close(),
            _ => {}
        }
    }
}
