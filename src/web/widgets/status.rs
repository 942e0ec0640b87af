//! Messages to the player.

use yew::prelude::*;

use super::button;
use crate::web::platform::dom;
use crate::web::platform::words::{self, Waiting};
use crate::web::text::{Text, common as t};

/// A screen's one live region.
#[derive(Default)]
pub struct Status {
    shown: String,
    /// What the screen shows by other means, for screen readers.
    spoken: String,
    refused: bool,
    /// Counts the messages, so that a repeated one is announced, and shakes, again.
    count: usize,
}

impl Status {
    pub fn say(&mut self, shown: String) {
        *self = Status { shown, count: self.count + 1, ..Status::default() };
    }

    pub fn refuse(&mut self, why: String) {
        self.say(why);
        self.refused = true;
    }

    pub fn also_speak(&mut self, spoken: String) {
        self.spoken = spoken;
    }

    pub fn clear(&mut self) {
        self.say(String::new());
    }

    /// Takes back a refusal, once the player has moved on.
    pub fn settle(&mut self) {
        if self.refused {
            self.clear();
        }
    }

    pub fn preface(&mut self, text: &str) {
        self.shown.insert_str(0, text);
    }

    /// The `data-shake` of whatever was refused. Its two values each restart the animation.
    pub fn shake(&self) -> Option<&'static str> {
        self.refused.then_some(["even", "odd"][self.count % 2])
    }

    /// `lasting` stays in the region whatever is said, as a game's verdict does.
    pub fn view(&self, lasting: Html) -> Html {
        let message = html! {
            <span key={self.count} data-refused={self.refused.then_some("")}>
                <span class="unseen">{&self.spoken}</span>{&self.shown}
            </span>
        };
        html! { <div class="status" role="status">{lasting}{vec![message]}</div> }
    }
}

/// A remark in a box, with any buttons that answer it.
pub fn notice(message: impl ToString, actions: Html) -> Html {
    boxed(message.to_string(), actions)
}

fn boxed(message: String, actions: Html) -> Html {
    html! { <div class="notice" role="alert"><span>{message}</span>{actions}</div> }
}

/// A download's progress, or its failure with a way to try again.
pub fn waiting(state: Waiting) -> Html {
    match state {
        Waiting::Loading(percent) => html! {
            <label class="loading">{t::LOADING_WORDS}<progress max="100" value={percent.to_string()} /></label>
        },
        Waiting::Failed => {
            let online = dom::window().navigator().on_line();
            let retry = button("plain", None, t::RETRY, Callback::from(|_| words::retry()));
            notice(if online { t::DOWNLOAD_FAILED } else { t::DOWNLOAD_OFFLINE }, retry)
        }
    }
}

/// For a wait of unknown length.
pub fn busy(label: Text) -> Html {
    html! { <label class="loading">{label}<progress /></label> }
}

/// Little tiles that fall over a win.
pub fn confetti() -> Html {
    const PIECES: usize = 28;
    let piece = |index: usize| html! { <i style={format!("--x:{};--y:{}", index * 37 % 100, index * 13 % 10)} /> };
    html! { <div class="confetti">{for (0..PIECES).map(piece)}</div> }
}
