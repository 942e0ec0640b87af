//! The part of the settings that downloads everything for offline play.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use crate::logic::screen::Waiting;
use crate::web::hooks::use_language;
use crate::web::platform::{dom, shell};
use crate::web::text::{Tenths, common as t};
use crate::web::widgets::{Button, Downloading, Notice};

texts! {
    TITLE: "Sem internet", "Offline";
    NOTE: "Os jogos do dia funcionam sem internet depois da primeira visita. Baixe o resto para ter os dicionários inteiros, os significados e o treinador.",
        "The daily games work offline after a first visit. Download the rest to have the whole dictionaries, the meanings and the coach.";
    SAVING_DATA: "Seu navegador pede para economizar dados, então o dicionário das palavras raras não foi baixado. Sem internet, só dá para conferir as palavras mais conhecidas.",
        "Your browser asks to save data, so the dictionary of rare words has not been downloaded. Offline, only familiar words can be checked.";
    UNAVAILABLE: "Neste endereço ou navegador não dá para jogar sem internet.", "Offline play is not available at this address or in this browser.";
    DOWNLOAD_ALL: "Baixar tudo ({0} MB)", "Download everything ({0} MB)";
    ALL_DOWNLOADED: "Está tudo baixado: pode jogar sem internet.", "Everything is downloaded: you can play offline.";
}

#[derive(Clone, Copy)]
enum State {
    Unknown,
    Unavailable,
    Missing { bytes: usize, has_failed: bool },
    Downloading(usize),
}

async fn find_out(state: UseStateSetter<State>, has_failed: bool) {
    let missing = JsFuture::from(shell::missing_bytes()).await.ok().and_then(|bytes| bytes.as_f64());
    state.set(match missing {
        Some(bytes @ 0.0..) => State::Missing { bytes: bytes as usize, has_failed },
        _ => State::Unavailable,
    });
}

async fn download(state: UseStateSetter<State>) {
    state.set(State::Downloading(0));
    let progress = state.clone();
    let progress = Closure::<dyn FnMut(usize)>::new(move |percent| progress.set(State::Downloading(percent)));
    let has_failed = JsFuture::from(shell::download_all(&progress.into_js_value())).await.is_err();
    find_out(state, has_failed).await;
}

#[component]
pub fn Offline() -> Html {
    let (language, state) = (use_language(), use_state(|| State::Unknown));
    let (finding, downloading) = (state.setter(), state.setter());
    use_effect_with((), |()| spawn_local(find_out(finding, false)));
    let note = html! { <p>{if dom::saves_data() { SAVING_DATA } else { NOTE }.get(language)}</p> };
    let content = match *state {
        State::Unknown => note,
        State::Unavailable => html! { <p>{UNAVAILABLE.get(language)}</p> },
        State::Downloading(percent) => html! { <Downloading waiting={Waiting::Loading(percent)} /> },
        State::Missing { bytes: 0, .. } => html! { <p role="alert">{ALL_DOWNLOADED.get(language)}</p> },
        State::Missing { bytes, has_failed } => html! {
            <>
                {note}
                if has_failed { <Notice message={t::DOWNLOAD_FAILED.get(language)} /> }
                <Button
                    label={DOWNLOAD_ALL.with(language, &[&Tenths(bytes.div_ceil(100_000), language)])}
                    on_press={Callback::from(move |()| spawn_local(download(downloading.clone())))}
                />
            </>
        },
    };
    html! { <section class="card"><h2>{TITLE.get(language)}</h2>{content}</section> }
}
