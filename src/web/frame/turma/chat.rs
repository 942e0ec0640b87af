//! Handing over a chat: pasted, or as the file or the zip that a chat app exports.

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::text::TOO_BIG;
use crate::logic::turma::MAX_CHAT_BYTES;
use crate::web::hooks::use_page;
use crate::web::platform::device::Device;
use crate::web::platform::dom;
use crate::web::platform::files::{self, FileError};
use crate::web::text::common as t;
use crate::web::widgets::{Button, FilePicker, Form, TextBox};

texts! {
    TITLE: "Trazer da conversa", "Take from a chat";
    PASTE_HERE: "Cole um link, ou um trecho da conversa", "Paste a link, or a stretch of the chat";
    READ: "Ler os links", "Read the links";
    CHOOSE: "Abrir conversa exportada", "Open an exported chat";
    PRIVATE: "Só os links são lidos. O resto da conversa não fica guardado.", "Only the links are read. The rest of the chat is not kept.";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_text: Callback<String>,
}

#[component]
pub fn ChatIntake(Props { on_text }: &Props) -> Html {
    let (page, pasted, problem) = (use_page(), use_state(String::new), use_state(|| None::<FileError>));
    let (language, typing, failing, on_text) = (page.language(), pasted.setter(), problem.setter(), on_text.clone());
    let hand_over = Callback::from(move |text: Result<String, FileError>| {
        failing.set(text.as_ref().err().copied());
        if let Ok(text) = text {
            on_text.emit(text);
            // What came of it is told at the top, beside the table.
            dom::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    let sent = pasted.clone();
    let on_submit = hand_over.reform(move |()| {
        let text = (*sent).clone();
        sent.set(String::new());
        Ok(text)
    });
    let on_file = Callback::from(move |file| {
        let (device, hand_over) = (page.device.clone(), hand_over.clone());
        spawn_local(async move { hand_over.emit(read_chat(&file, &device).await) });
    });
    let problem = problem.map(|problem| match problem {
        FileError::TooBig => TOO_BIG,
        FileError::Unreadable => t::FILE_UNREADABLE,
        FileError::NoDecoder => t::NO_DECODER,
    });
    html! {
        <section class="card">
            <h2>{TITLE.get(language)}</h2>
            <Form {on_submit}>
                <TextBox label={PASTE_HERE.get(language)} value={(*pasted).clone()} on_input={Callback::from(move |text| typing.set(text))} />
                <div class="row fill"><Button label={READ.get(language)} /><FilePicker label={CHOOSE.get(language)} {on_file} /></div>
            </Form>
            if let Some(problem) = problem { <p class="refused" role="alert">{problem.get(language)}</p> }
            <p class="muted">{PRIVATE.get(language)}</p>
        </section>
    }
}

async fn read_chat(file: &File, device: &Device) -> Result<String, FileError> {
    let bytes = files::read_bytes(file, MAX_CHAT_BYTES).await?;
    let decoder = files::decoder(device).await?;
    let texts = if bytes.starts_with(b"PK\x03\x04") {
        (decoder.text_files_in_zip)(&bytes, MAX_CHAT_BYTES + 1).ok_or(FileError::Unreadable)?
    } else {
        vec![bytes]
    };
    if texts.iter().map(Vec::len).sum::<usize>() > MAX_CHAT_BYTES {
        return Err(FileError::TooBig);
    }
    Ok(texts.iter().map(|text| (decoder.text)(text) + "\n").collect())
}
