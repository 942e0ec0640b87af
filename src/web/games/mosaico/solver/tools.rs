//! Bringing a position in, taking it away, and starting again.

use yew::prelude::*;

use crate::logic::games::mosaico::screens::solver::Action;
use crate::logic::link::Address;
use crate::web::hooks::use_language;
use crate::web::platform::address_bar;
use crate::web::text::common;
use crate::web::widgets::{Button, Dialog, Form, Icon, Kind, Share, TextBox};

const UNDO: Icon = Icon("M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3");
const BIN: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");

texts! {
    TITLE: "Colar ou copiar a posição", "Paste or copy the position";
}

#[derive(PartialEq, Properties)]
pub struct ToolsProps {
    /// In CGP.
    pub position: String,
    pub address: Address,
    pub can_undo: bool,
    pub is_empty: bool,
    pub act: Callback<Action>,
}

#[component]
pub fn Tools(ToolsProps { position, address, can_undo, is_empty, act }: &ToolsProps) -> Html {
    // What is pasted outlasts the dialog, so that a refused position can be mended.
    let (language, is_open, pasted) = (use_language(), use_state(|| false), use_state(String::new));
    let (opener, paster, text) = (is_open.setter(), pasted.setter(), (*pasted).clone());
    let open = Callback::from(move |is_open| opener.set(is_open));
    let close = open.reform(|()| false);
    let closing = close.clone();
    let on_submit = act.reform(move |()| {
        closing.emit(());
        Action::Paste(text.clone())
    });
    html! {
        <>
            <Button
                kind={Kind::Icon}
                icon={UNDO}
                label={text!("Desfazer", "Undo").get(language)}
                disabled={!can_undo}
                on_press={act.reform(|()| Action::Undo)}
            />
            <Button
                kind={Kind::Icon}
                icon={BIN}
                label={common::CLEAR.get(language)}
                disabled={*is_empty}
                on_press={act.reform(|()| Action::Clear)}
            />
            <Button kind={Kind::Icon} icon={Icon::COPY} label={TITLE.get(language)} on_press={open.reform(|()| true)} />
            if *is_open {
                <Dialog title={TITLE.get(language)} on_close={close}>
                    <Form {on_submit}>
                        <TextBox
                            label={text!("Posição em CGP, ou o link dela", "A position in CGP, or its link").get(language)}
                            placeholder="15/15/15/15/15/15/15/6CAsA5/15/15/15/15/15/15/15 AEIRST?"
                            value={(*pasted).clone()}
                            on_input={Callback::from(move |text| paster.set(text))}
                        />
                        <Button label={text!("Usar esta posição", "Use this position").get(language)} />
                    </Form>
                    <p class="muted">{text!("Ou mande a que está no tabuleiro:", "Or send the one on the board:").get(language)}</p>
                    <Share label={common::SHARE.get(language)} message={position.clone()} link={address_bar::absolute(address)} />
                </Dialog>
            }
        </>
    }
}
