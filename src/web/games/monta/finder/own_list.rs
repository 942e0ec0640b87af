//! Pasting or choosing a list.

use yew::prelude::*;

use super::{list_report, text as t};
use crate::logic::games::monta::finder::{Action, Verdict};
use crate::logic::words::word_list::{ListError, MAX_LIST_BYTES};
use crate::web::hooks::use_language;
use crate::web::platform::files::FileError;
use crate::web::text::{Label, Text, common};
use crate::web::widgets::{Busy, Button, FileField, Notice, TextBox};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pasted: AttrValue,
    pub verdict: Option<Verdict>,
    pub is_being_read: bool,
    pub act: Callback<Action>,
}

#[component]
pub fn OwnListView(Props { pasted, verdict, is_being_read, act }: &Props) -> Html {
    let (language, unopened) = (use_language(), use_state_eq(|| None::<Text>));
    let (setter, acting) = (unopened.setter(), act.clone());
    let send =
        Callback::from(move |sent: Result<Action, Text>| setter.set(sent.map(|action| acting.emit(action)).err()));
    let on_text = send.reform(|file| match file {
        Ok(text) => Ok(Action::File(Ok(text))),
        Err(FileError::TooBig) => Ok(Action::File(Err(ListError::TooBig))),
        Err(FileError::Unreadable) => Err(common::FILE_UNREADABLE),
        Err(FileError::NoDecoder) => Err(common::NO_DECODER),
    });
    let refusal = |text: Text| html! { <Notice message={text.get(language)} /> };
    html! {
        <div class="card">
            <TextBox label={t::PASTE_LIST.get(language)} value={pasted} on_input={act.reform(Action::Paste)} />
            <div class="row fill">
                <Button label={t::USE_LIST.get(language)} on_press={send.reform(|()| Ok(Action::UsePasted))} />
                <FileField label={t::CHOOSE_FILE.get(language)} limit={MAX_LIST_BYTES} {on_text} />
            </div>
            {match (*unopened, verdict) {
                _ if *is_being_read => html! { <Busy label={t::READING_LIST.get(language)} /> },
                (Some(why), _) => refusal(why),
                (None, Some(Verdict::Refused(error))) => refusal(error.label()),
                (None, Some(Verdict::Accepted(read))) => list_report::view(read, language),
                (None, None) => Html::default(),
            }}
        </div>
    }
}
