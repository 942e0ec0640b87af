//! The player's data: export, import and erase. Some apps' browsers can neither save nor choose a
//! file, so both also go by the clipboard.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::safari::SafariNote;
use crate::logic::games;
use crate::logic::saves::{ImportError, Imported, MAX_IMPORT_BYTES};
use crate::logic::screen::Status;
use crate::logic::words::language::Language;
use crate::web::hooks::{on, use_page};
use crate::web::platform::device::{Device, News};
use crate::web::platform::files::{self, FileError};
use crate::web::platform::{clock, share};
use crate::web::text::{Label, Text, common as t};
use crate::web::widgets::{Button, ConfirmButton, FileField, Form, Kind, StatusLine, TextBox};

texts! {
    TITLE: "Seus jogos", "Your games";
    NOTE: "Ficam só neste aparelho. Exporte para ter uma cópia ou levar para outro. Importar só acrescenta: nada se perde.",
        "They live on this device alone. Export them to keep a copy or move to another. Importing only adds: nothing is lost.";
    EXPORT: "Exportar", "Export";
    EXPORTED: "Procure o arquivo {0} nos downloads. Se não apareceu, use Copiar.",
        "Look for the file {0} in your downloads. If it isn't there, use Copy.";
    COPIED: "Jogos copiados. Cole no outro aparelho, ou guarde numa mensagem.",
        "Games copied. Paste them on the other device, or keep them in a message.";
    IMPORT: "Importar", "Import";
    PASTE: "Colar", "Paste";
    PASTE_HERE: "Cole aqui os jogos copiados", "Paste the copied games here";
    ADD_PASTED: "Juntar aos meus", "Add to mine";
    IMPORTED: "Importado: {0} [jogo novo|jogos novos], {1} [atualizado|atualizados], {2} que você já tinha.",
        "Imported: {0} new [game|games], {1} updated, {2} that you already had.";
    SOME_UNREADABLE: " {0} [ficou guardado, mas não abre|ficaram guardados, mas não abrem] nesta versão.",
        " {0} [is|are] kept, but cannot be opened by this version.";
    BLOCKED: "O navegador não deixa o Pecinhas guardar nada.", "The browser lets Pecinhas store nothing.";
    NOTHING_CHANGED: "{0} Nada mudou.", "{0} Nothing was changed.";
    ERASE_ALL: "Apagar tudo", "Erase everything";
    ERASE_TITLE: "Apagar tudo?", "Erase everything?";
    ERASE_NOTE: "Jogos, sequências e ajustes somem deste aparelho, e não dá para desfazer.",
        "Games, streaks and settings will be gone from this device, and it cannot be undone.";
    EXPORT_FIRST: "Exportar antes", "Export first";
    ERASE_CONFIRM: "Apagar de vez", "Erase for good";
    ERASED: "Tudo foi apagado.", "Everything has been erased.";
}

impl Label for ImportError {
    fn label(self) -> Text {
        match self {
            ImportError::TooBig => text!("O arquivo passa do limite de 20 MB.", "The file is over the limit of 20 MB."),
            ImportError::NotAnExport => {
                text!("Isso não é uma exportação do Pecinhas.", "That is not a Pecinhas export.")
            }
            ImportError::Newer => text!(
                "O arquivo é de uma versão mais nova: atualize a página.",
                "The file is from a newer version: update the page."
            ),
            ImportError::Truncated => {
                text!("O arquivo está incompleto: falta o final.", "The file is incomplete: its end is missing.")
            }
            ImportError::Altered => {
                text!("O arquivo foi alterado ou está danificado.", "The file has been altered or damaged.")
            }
            ImportError::NoRoom => text!(
                "Esses jogos não cabem no espaço que o navegador dá ao Pecinhas.",
                "These games don't fit in the room that the browser gives Pecinhas."
            ),
        }
    }
}

#[derive(Clone)]
enum Note {
    Saved(String),
    Copied,
    /// It holds the export, to be copied by hand.
    NotCopied(String),
    Imported(Imported),
    Refused(ImportError),
    NotRead(Text),
    Erased,
}

impl Note {
    fn sentence(&self, language: Language) -> String {
        let unchanged = |why: Text| NOTHING_CHANGED.with(language, &[&why.get(language)]);
        match self {
            Note::Saved(name) => EXPORTED.with(language, &[name]),
            Note::Copied => COPIED.get(language).into(),
            Note::NotCopied(_) => String::new(),
            Note::Imported(Imported { added, merged, unchanged, unreadable }) => {
                let rest = (*unreadable > 0).then(|| SOME_UNREADABLE.with(language, &[unreadable]));
                IMPORTED.with(language, &[added, merged, unchanged]) + &rest.unwrap_or_default()
            }
            Note::Refused(error) => unchanged(error.label()),
            Note::NotRead(why) => unchanged(*why),
            Note::Erased => ERASED.get(language).into(),
        }
    }
}

#[derive(Clone)]
enum Task {
    Save,
    Copy,
    Import(Result<String, FileError>),
    Erase,
}

async fn carry_out(task: Task, device: &Rc<Device>) -> Note {
    let (modes, today) = (games::modes(), clock::now().today);
    let export = || device.run(|world| world.saves.export(&modes));
    match task {
        Task::Save => {
            let (name, text) = (format!("pecinhas-{today}.txt"), export());
            files::save(&name, &text).map_or(Note::NotCopied(text), |()| Note::Saved(name))
        }
        Task::Copy => {
            let text = export();
            if share::copy(&text).await { Note::Copied } else { Note::NotCopied(text) }
        }
        Task::Import(Ok(_)) if device.storage_is_blocked => Note::NotRead(BLOCKED),
        Task::Import(Ok(text)) => {
            let imported = device.store.import(&text, &modes, today).inspect(|_| device.ask_to_persist());
            imported.map_or_else(Note::Refused, Note::Imported)
        }
        Task::Import(Err(FileError::TooBig)) => Note::Refused(ImportError::TooBig),
        Task::Import(Err(FileError::Unreadable)) => Note::NotRead(t::FILE_UNREADABLE),
        Task::Import(Err(FileError::NoDecoder)) => Note::NotRead(t::NO_DECODER),
        Task::Erase => {
            device.store.erase();
            Note::Erased
        }
    }
}

#[component]
pub fn Transfer() -> Html {
    let page = use_page();
    let (language, status, pasted) =
        (page.language(), use_state(Status::<Note>::default), use_state(|| None::<String>));
    let (telling, emptying) = (status.clone(), pasted.setter());
    let send = Callback::from(move |task| {
        let (device, telling, emptying) = (page.device.clone(), telling.clone(), emptying.clone());
        spawn_local(async move {
            let (note, mut status) = (carry_out(task, &device).await, (*telling).clone());
            if matches!(note, Note::Imported(_)) {
                emptying.set(None);
            }
            if matches!(note, Note::Refused(_) | Note::NotRead(_)) {
                status.refuse(note)
            } else {
                status.say(note)
            }
            telling.set(status);
            device.announce(News::Saves);
        });
    });
    let setter = pasted.setter();
    let on_input = Callback::from(move |text| setter.set(Some(text)));
    html! {
        <section class="card">
            <h2>{TITLE.get(language)}</h2>
            <p>{NOTE.get(language)}</p>
            <SafariNote />
            <div class="pairs">
                <Button label={EXPORT.get(language)} on_press={on(&send, Task::Save)} once=true />
                <FileField label={IMPORT.get(language)} limit={MAX_IMPORT_BYTES} on_text={send.reform(Task::Import)} />
                <Button label={t::COPY.get(language)} on_press={on(&send, Task::Copy)} />
                <Button label={PASTE.get(language)} on_press={on(&on_input, pasted.as_deref().unwrap_or("").to_owned())} />
            </div>
            if let Some(text) = (*pasted).clone() {
                <Form on_submit={on(&send, Task::Import(Ok(text.clone())))}>
                    <TextBox label={PASTE_HERE.get(language)} value={text} {on_input} />
                    <Button kind={Kind::Primary} label={ADD_PASTED.get(language)} />
                </Form>
            }
            if let Some(Note::NotCopied(text)) = &status.note {
                <label class="field">
                    <span>{t::COPY_BY_HAND.get(language)}</span>
                    <textarea readonly=true rows="4" value={text.clone()} />
                </label>
            }
            <StatusLine status={status.map(|note| note.sentence(language))} />
            <ConfirmButton
                kind={Kind::Danger}
                label={ERASE_ALL.get(language)}
                question={ERASE_TITLE.get(language)}
                answer={ERASE_CONFIRM.get(language)}
                on_confirm={on(&send, Task::Erase)}
            >
                <p>{ERASE_NOTE.get(language)}</p>
                <Button kind={Kind::Primary} label={EXPORT_FIRST.get(language)} on_press={on(&send, Task::Save)} once=true />
            </ConfirmButton>
        </section>
    }
}
