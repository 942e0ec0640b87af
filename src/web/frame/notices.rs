//! What the page must tell on any screen: trouble with storage, and a new version.

use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::logic::saves::Unreadable;
use crate::web::hooks::{use_page, use_revision};
use crate::web::platform::device::{News, Trouble};
use crate::web::platform::shell;
use crate::web::text::{Label, Text, common as t};
use crate::web::widgets::{Button, Icon, Kind, Notice};

texts! {
    UPDATE_READY: "Tem versão nova do Pecinhas.", "A new version of Pecinhas is ready.";
}

impl Label for Trouble {
    fn label(self) -> Text {
        match self {
            Trouble::NotSaving => text!(
                "Seus jogos não estão sendo salvos: o armazenamento do navegador está bloqueado ou cheio.",
                "Your games are not being saved: the browser's storage is blocked or full."
            ),
            Trouble::Unreadable(Unreadable::Damaged) => text!(
                "Um jogo salvo estava danificado e foi posto de lado. Os outros estão bem.",
                "A saved game was damaged and has been set aside. The others are fine."
            ),
            Trouble::Unreadable(Unreadable::Newer) => text!(
                "Tem um jogo salvo por uma versão mais nova. Ele fica intacto: atualize a página para abrir.",
                "A game was saved by a newer version. It stays untouched: update the page to open it."
            ),
        }
    }
}

#[component]
pub fn Notices() -> Html {
    let (page, _redrawn_by_saves) = (use_page(), use_revision());
    let (language, dismissed, has_update) = (page.language(), use_state(Vec::<Trouble>::new), use_state(|| false));
    let (found, device) = (has_update.setter(), page.device.clone());
    let on_update = move || {
        found.set(true);
        device.announce(News::Downloads);
    };
    use_effect_with((), |()| shell::on_update(&Closure::<dyn FnMut()>::new(on_update).into_js_value()));

    let notice = |trouble: Trouble| {
        let dismissed = dismissed.clone();
        let on_press = Callback::from(move |()| dismissed.set([&dismissed[..], &[trouble]].concat()));
        html! {
            <Notice message={trouble.label().get(language)}>
                <Button kind={Kind::Icon} icon={Icon::CLOSE} label={t::CLOSE.get(language)} {on_press} />
            </Notice>
        }
    };
    html! {
        <div class="notices">
            {for page.device.troubles().into_iter().filter(|trouble| !dismissed.contains(trouble)).map(notice)}
            if *has_update {
                <div class="update">
                    <Notice message={UPDATE_READY.get(language)}>
                        <Button label={t::UPDATE.get(language)} on_press={Callback::from(|()| shell::apply_update())} />
                    </Notice>
                </div>
            }
        </div>
    }
}
