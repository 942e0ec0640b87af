//! Messages to the player.

use yew::prelude::*;

use super::button::Button;
use crate::logic::screen::{Status, Waiting};
use crate::web::hooks::{use_language, use_page, use_revision};
use crate::web::platform::{dom, shell};
use crate::web::text::common as t;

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

#[derive(PartialEq, Properties)]
pub struct DownloadingProps {
    pub waiting: Waiting,
}

/// The progress of the words, or their failure with a way to try again.
#[component]
pub fn Downloading(&DownloadingProps { waiting }: &DownloadingProps) -> Html {
    let page = use_page();
    let language = page.language();
    match waiting {
        Waiting::Loading(percent) => html! {
            <label class="loading">{t::LOADING_WORDS.get(language)}<progress max="100" value={percent.to_string()} /></label>
        },
        Waiting::Failed => {
            let message = if dom::window().navigator().on_line() { t::DOWNLOAD_FAILED } else { t::DOWNLOAD_OFFLINE };
            html! { <Failure message={message.get(language)} on_retry={Callback::from(move |()| page.device.retry())} /> }
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct FailureProps {
    pub message: AttrValue,
    pub on_retry: Callback<()>,
}

/// A download or a worker that failed. If the site has moved on to a new version, only updating helps.
#[component]
pub fn Failure(FailureProps { message, on_retry }: &FailureProps) -> Html {
    let (language, _redrawn_by_downloads) = (use_language(), use_revision());
    let (message, label, on_press) = if shell::is_outdated() {
        (t::OUTDATED.get(language).into(), t::UPDATE, Callback::from(|()| shell::apply_update()))
    } else {
        (message.clone(), t::RETRY, on_retry.clone())
    };
    html! { <Notice {message}><Button label={label.get(language)} {on_press} /></Notice> }
}

#[derive(PartialEq, Properties)]
pub struct BusyProps {
    pub label: AttrValue,
}

/// For a wait of unknown length.
#[component]
pub fn Busy(BusyProps { label }: &BusyProps) -> Html {
    html! { <label class="loading">{label}<progress /></label> }
}

/// Little tiles that fall over a win.
#[component]
pub fn Confetti() -> Html {
    const PIECES: usize = 28;
    let piece = |index: usize| html! { <i style={format!("--x:{};--y:{}", index * 37 % 100, index * 13 % 10)} /> };
    html! { <div class="confetti">{for (0..PIECES).map(piece)}</div> }
}
