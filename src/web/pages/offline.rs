//! The part of the settings that downloads everything for offline play.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use crate::web::platform::shell;
use crate::web::platform::words::Waiting;
use crate::web::text::{common as t, pages};
use crate::web::widgets::{notice, waiting};

#[derive(Clone, Copy)]
pub enum Offline {
    Unknown,
    Unavailable,
    Missing { bytes: usize, failed: bool },
    Downloading(usize),
}

impl Offline {
    /// Finds out what is missing, after downloading it if asked to.
    pub fn find_out(download: bool, report: Callback<Offline>) {
        spawn_local(async move {
            let mut failed = false;
            if download {
                let progress = report.clone();
                progress.emit(Offline::Downloading(0));
                let progress =
                    Closure::<dyn FnMut(usize)>::new(move |percent| progress.emit(Offline::Downloading(percent)));
                failed = JsFuture::from(shell::download_all(&progress.into_js_value())).await.is_err();
            }
            let missing = JsFuture::from(shell::missing_bytes()).await.ok().and_then(|bytes| bytes.as_f64());
            report.emit(match missing {
                Some(bytes @ 0.0..) => Offline::Missing { bytes: bytes as usize, failed },
                _ => Offline::Unavailable,
            });
        });
    }

    pub fn view(self, report: Callback<Offline>) -> Html {
        match self {
            Offline::Unknown => html! { <p>{pages::OFFLINE_NOTE}</p> },
            Offline::Unavailable => html! { <p>{pages::OFFLINE_UNAVAILABLE}</p> },
            Offline::Downloading(percent) => waiting(Waiting::Loading(percent)),
            Offline::Missing { bytes: 0, .. } => html! { <p role="alert">{pages::ALL_DOWNLOADED}</p> },
            Offline::Missing { bytes, failed } => {
                let tenths = bytes.div_ceil(100_000);
                html! {
                    <>
                        <p>{pages::OFFLINE_NOTE}</p>
                        if failed { {notice(t::DOWNLOAD_FAILED, Html::default())} }
                        <button
                            class="button"
                            data-kind="plain"
                            onclick={move |_| Offline::find_out(true, report.clone())}
                        >
                            {pages::DOWNLOAD_ALL.with(&[&(tenths / 10), &(tenths % 10)])}
                        </button>
                    </>
                }
            }
        }
    }
}
