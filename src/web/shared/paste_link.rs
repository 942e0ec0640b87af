//! Taking a link that was opened in the wrong place: iOS opens links in Safari, whose storage is not the installed app's.

use yew::prelude::*;

use crate::logic::link::Address;
use crate::web::hooks::use_language;
use crate::web::platform::address_bar;
use crate::web::widgets::{Button, Field, Form};

texts! {
    FIELD: "Recebeu um link? Cole aqui", "Got a link? Paste it here";
    OPEN: "Abrir", "Open";
    NO_LINK: "Não achei nesse texto um link deste jogo.", "There is no link to this game in that text.";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Only a link to a path below this one is taken.
    pub below: &'static str,
}

/// Opens the last such link in whatever is pasted, which may be a whole message.
#[component]
pub fn PasteLink(&Props { below }: &Props) -> Html {
    let (language, text, was_refused) = (use_language(), use_state(String::new), use_state(|| false));
    let (pasted, refused) = (text.clone(), was_refused.setter());
    let on_submit = Callback::from(move |()| {
        let found = Address::all_in(&pasted).filter(|link| link.is_within(below) && link.path() != below).last();
        refused.set(found.is_none());
        found.iter().for_each(address_bar::go_to);
    });
    let value = text.to_string();
    html! {
        <Form {on_submit}>
            <div class="row entry">
                <Field label={FIELD.get(language)} {value} on_input={Callback::from(move |typed| text.set(typed))} />
                <Button label={OPEN.get(language)} />
            </div>
            if *was_refused { <p class="refused" role="alert">{NO_LINK.get(language)}</p> }
        </Form>
    }
}
