//! Share and Copy. Some phones' share sheets send nothing, so Copy is always there too.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{Icon, button, on};
use crate::web::platform::share;
use crate::web::text::{Text, common as t};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Text,
    pub message: String,
    pub link: String,
    /// Where the link is the point, it is shown, and it is all that Copy copies.
    #[prop_or_default]
    pub link_first: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Message {
    Share,
    Copy,
    Copied,
    CannotCopy,
}

pub struct Share {
    outcome: Option<Message>,
    text: NodeRef,
}

impl Props {
    fn whole(&self) -> String {
        format!("{}\n\n{}", self.message, self.link)
    }

    fn copied(&self) -> String {
        if self.link_first { self.link.clone() } else { self.whole() }
    }
}

impl Component for Share {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Share { outcome: None, text: NodeRef::default() }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.outcome = Some(message);
        if matches!(message, Message::Share | Message::Copy) {
            let (whole, copied, link) = (context.props().whole(), context.props().copied(), context.link().clone());
            spawn_local(async move {
                if message == Message::Copy || !share::open_sheet(&whole).await {
                    link.send_message(if share::copy(&copied).await { Message::Copied } else { Message::CannotCopy });
                }
            });
        }
        true
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        self.outcome = None;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, send) = (context.props(), context.link().callback(|message| message));
        let (copied, by_hand) = (self.outcome == Some(Message::Copied), self.outcome == Some(Message::CannotCopy));
        let (symbol, copy) = if copied { (Icon::CHECK, t::COPIED) } else { (Icon::COPY, t::COPY) };
        html! {
            <div class="share">
                <div class="row fill">
                    {button("primary", Some(Icon::SHARE), props.label, on(&send, Message::Share))}
                    {button("plain", Some(symbol), copy, on(&send, Message::Copy))}
                </div>
                <span class="unseen" aria-live="polite">if copied { {t::COPIED_SPOKEN} }</span>
                if by_hand || props.link_first {
                    <label class="field">
                        <span>{if by_hand { t::COPY_BY_HAND } else { t::LINK }}</span>
                        <textarea
                            ref={&self.text}
                            readonly=true
                            rows={if props.link_first { "3" } else { "5" }}
                            value={props.copied()}
                        />
                    </label>
                }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let (Some(Message::CannotCopy), Some(text)) = (self.outcome, self.text.cast::<HtmlTextAreaElement>()) {
            let _ = text.focus();
            text.select();
        }
    }
}
