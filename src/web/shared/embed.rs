//! Drawing what another part holds, once that part has arrived.

use yew::prelude::*;

use crate::logic::link::Address;
use crate::logic::screen::Waiting;
use crate::logic::words::language::Language;
use crate::web::hooks::{use_page, use_revision};
use crate::web::platform::parts::Part;
use crate::web::text::common as t;
use crate::web::widgets::{Busy, Failure};

texts! {
    PART_FAILED: "Esta tela ainda não foi baixada, e agora não deu para baixar. Confira a internet.",
        "This screen has not been downloaded yet, and could not be just now. Check your connection.";
}

#[derive(PartialEq, Properties)]
pub struct EmbedProps {
    /// As in the manifests.
    pub part: &'static str,
    /// What the part should draw. It need not be an address that a player can open.
    pub address: Address,
    pub words: Language,
    /// An extra says nothing while it is missing.
    #[prop_or_default]
    pub is_extra: bool,
}

#[component]
pub fn Embed(EmbedProps { part, address, words, is_extra }: &EmbedProps) -> Html {
    let (page, _redrawn_by_downloads) = (use_page(), use_revision());
    match page.device.part(part) {
        Ok(Part::Screens(draw)) => draw(address, *words).unwrap_or_default(),
        Err(waiting) if !is_extra => html! { <PartMissing {waiting} /> },
        Err(_) | Ok(Part::Decoder(_)) => Html::default(),
    }
}

#[derive(PartialEq, Properties)]
pub struct PartMissingProps {
    pub waiting: Waiting,
}

#[component]
pub fn PartMissing(PartMissingProps { waiting }: &PartMissingProps) -> Html {
    let page = use_page();
    let language = page.language();
    match waiting {
        Waiting::Loading(_) => html! { <Busy label={t::LOADING.get(language)} /> },
        Waiting::Failed => html! {
            <Failure message={PART_FAILED.get(language)} on_retry={Callback::from(move |()| page.device.retry())} />
        },
    }
}
