//! Preferences, and the player's data: export, import and erase.

use yew::prelude::*;

use super::offline::Offline;
use crate::logic::link::Route;
use crate::logic::saves::{ImportError, Imported, MAX_IMPORT_BYTES};
use crate::logic::words::language::Language;
use crate::web::platform::changes::{self, Change, Watch};
use crate::web::platform::clock;
use crate::web::platform::files::{self, FileError};
use crate::web::platform::preferences::{self, Theme};
use crate::web::platform::storage::{self, history};
use crate::web::shared::safari_note;
use crate::web::text::{self, common as t, pages};
use crate::web::widgets::{Choice, Dialog, Status, button, choices, file_field, link, on};

const LANGUAGES: [Language; 2] = [Language::Pt, Language::En];

pub fn settings() -> Html {
    html! { <Settings /> }
}

pub fn page_language_choice() -> Html {
    let choose = Callback::from(preferences::set_page_language);
    choices(pages::PAGE_LANGUAGE, Choice::list(&LANGUAGES, text::language(), text::language_name, choose))
}

#[derive(Clone)]
enum Message {
    Changed,
    Offline(Offline),
    Export,
    Import(Result<Vec<u8>, FileError>),
    AskToErase(bool),
    Erase,
}

struct Settings {
    offline: Offline,
    asking_to_erase: bool,
    status: Status,
    send: Callback<Message>,
    _watch: Watch,
}

impl Component for Settings {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        Offline::find_out(false, send.reform(Message::Offline));
        let _watch = changes::watch(on(&send, Message::Changed));
        Settings { offline: Offline::Unknown, asking_to_erase: false, status: Status::default(), send, _watch }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Changed => {}
            Message::Offline(offline) => self.offline = offline,
            Message::Export => drop(files::save(&format!("pecinhas-{}.txt", clock::today()), &history().export())),
            Message::Import(file) => self.import(file),
            Message::AskToErase(asking) => self.asking_to_erase = asking,
            Message::Erase => {
                history().erase();
                text::set_language(preferences::page_language());
                self.asking_to_erase = false;
                self.status.say(pages::ERASED.to_string());
                changes::announce(Change::Storage);
            }
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let send = &self.send;
        let words = Callback::from(preferences::set_words_language);
        let themes = [Theme::System, Theme::Light, Theme::Dark];
        let theme_name = |theme| pages::THEMES.item(theme as usize).to_owned();
        let import = send.reform(Message::Import);
        let import = Callback::from(move |event| files::read_chosen(&event, MAX_IMPORT_BYTES, import.clone()));
        let confirmation = self.asking_to_erase.then(|| {
            html! {
                <>
                    <p>{pages::ERASE_NOTE}</p>
                    {button("primary", None, pages::EXPORT_FIRST, on(send, Message::Export))}
                    {button("danger", None, pages::ERASE_CONFIRM, on(send, Message::Erase))}
                    {button("plain", None, t::CANCEL, on(send, Message::AskToErase(false)))}
                </>
            }
        });
        html! {
            <div class="page">
                <div class="card">
                    {page_language_choice()}
                    {choices(t::WORDS_LANGUAGE, Choice::list(&LANGUAGES, preferences::words_language(), text::language_name, words))}
                    {choices(pages::THEME, Choice::list(&themes, preferences::theme(), theme_name, preferences::set_theme.into()))}
                </div>
                <section class="card">
                    <h2>{pages::YOUR_GAMES}</h2>
                    <p>{pages::GAMES_NOTE}</p>
                    {safari_note()}
                    <div class="row fill">
                        {button("plain", None, pages::EXPORT, on(send, Message::Export))}
                        {file_field(pages::IMPORT, import)}
                        {button("danger", None, pages::ERASE_ALL, on(send, Message::AskToErase(true)))}
                    </div>
                    {self.status.view(Html::default())}
                </section>
                <section class="card">
                    <h2>{pages::OFFLINE}</h2>
                    {self.offline.view(send.reform(Message::Offline))}
                </section>
                {link("quiet", t::CREDITS, Route::Credits)}
                <Dialog
                    title={pages::ERASE_TITLE}
                    content={confirmation}
                    on_close={on(send, Message::AskToErase(false))}
                />
            </div>
        }
    }
}

impl Settings {
    fn import(&mut self, file: Result<Vec<u8>, FileError>) {
        let outcome = match file {
            Ok(bytes) => history().import(&bytes),
            Err(FileError::TooBig) => Err(ImportError::TooBig),
            Err(FileError::Unreadable) => return self.status.refuse(t::FILE_UNREADABLE.to_string()),
        };
        match outcome {
            Ok(Imported { added, replaced, unchanged }) => {
                text::set_language(preferences::page_language());
                self.status.say(pages::IMPORTED.with(&[&added, &replaced, &unchanged]));
                storage::ask_to_persist();
                changes::announce(Change::Storage);
            }
            Err(error) => {
                self.status.refuse(pages::NOTHING_CHANGED.with(&[&pages::IMPORT_ERRORS.item(error as usize)]))
            }
        }
    }
}
