//! The screen of an address that has none.

use yew::prelude::*;

use crate::logic::link::Address;
use crate::web::hooks::use_language;
use crate::web::widgets::{Kind, Link, Look, WordTiles};

texts! {
    NOTE: "Faltou uma pecinha: esse endereço não existe.", "A tile is missing: there is nothing at this address.";
    GO_HOME: "Voltar ao início", "Back to the start";
}

#[component]
pub fn NotFound() -> Html {
    let language = use_language();
    html! {
        <div class="page centred">
            <WordTiles word="404" looks={vec![Look::Placed, Look::Absent, Look::Placed]} />
            <p>{NOTE.get(language)}</p>
            <Link kind={Kind::Primary} label={GO_HOME.get(language)} to={Address::new("")} />
        </div>
    }
}
