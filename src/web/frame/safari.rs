//! The warning that Safari clears the saves of a site which is left alone.

use yew::prelude::*;

use crate::web::hooks::use_language;
use crate::web::platform::storage::{self, Safari};

texts! {
    SAFARI_CLEARS: "O Safari apaga os dados de sites que ficam sete dias sem uso. Para guardar sua sequência, exporte seus jogos nos Ajustes, {0} e importe tudo lá.",
        "Safari clears the data of sites left unused for seven days. To keep your streak, export your games in Settings, {0}, and import them there.";
}

#[component]
pub fn SafariNote() -> Html {
    let language = use_language();
    let Some(safari) = storage::clears_unused_sites() else { return Html::default() };
    let install = match safari {
        Safari::Mobile => text!("toque em Compartilhar › Adicionar à Tela de Início", "tap Share › Add to Home Screen"),
        Safari::Desktop => text!("escolha Arquivo › Adicionar ao Dock", "choose File › Add to Dock"),
    };
    html! { <p class="notice">{SAFARI_CLEARS.with(language, &[&install.get(language)])}</p> }
}
