//! Messages to the player.

use yew::prelude::*;

use crate::logic::screen::Status;

#[derive(PartialEq, Properties)]
pub struct StatusLineProps {
    pub status: Status<String>,
    /// What the screen shows by other means, for screen readers.
    #[prop_or_default]
    pub spoken: AttrValue,
    /// They stay in the region whatever is said, as a game's verdict does.
    #[prop_or_default]
    pub children: Html,
}

/// A screen's one live region.
#[component]
pub fn StatusLine(StatusLineProps { status, spoken, children }: &StatusLineProps) -> Html {
    // A new key makes a new element, so that a repeated message is announced again.
    let message = html! {
        <span key={status.count} data-refused={status.is_refusal.then_some("")}>
            <span class="unseen">{spoken}</span>{status.note.clone().unwrap_or_default()}
        </span>
    };
    html! { <div class="status" role="status">{children.clone()}{vec![message]}</div> }
}

/// The `data-shake` of whatever was refused. Its two values each restart the animation.
pub fn shake<Note>(status: &Status<Note>) -> Option<&'static str> {
    status.is_refusal.then_some(if status.count.is_multiple_of(2) { "even" } else { "odd" })
}

#[derive(PartialEq, Properties)]
pub struct NoticeProps {
    pub message: AttrValue,
    /// The buttons that answer it.
    #[prop_or_default]
    pub children: Html,
}

/// A remark in a box.
#[component]
pub fn Notice(NoticeProps { message, children }: &NoticeProps) -> Html {
    html! { <div class="notice" role="alert"><span>{message}</span>{children.clone()}</div> }
}
