//! What stands in for something that is on its way, or has failed to come.

use yew::prelude::*;

use super::button::Button;
use super::status::Notice;
use crate::logic::screen::Waiting;
use crate::web::hooks::{use_language, use_page, use_revision};
use crate::web::platform::{dom, shell};
use crate::web::text::common as t;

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
