//! The player's device: it gives each step of a screen its [`World`], and carries out what the step asks for.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

use super::parts::{Loader, Part};
use super::storage::{self, LocalStorage};
use super::{address_bar, clock, dom, shell};
use crate::logic::named::Named;
use crate::logic::saves::{Change, Saves, Store, Unreadable};
use crate::logic::screen::{Effect, Preferences, Shelf, Waiting, World};
use crate::logic::words::language::Language;

/// What the device tells the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// A game or a setting was written, or there is trouble with storage.
    Saves,
    /// A download moved on, ended or failed.
    Downloads,
    /// A screen replaced the address.
    Address,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NotSaving,
    Unreadable(Unreadable),
}

pub struct Device {
    pub store: Store,
    pub storage_is_blocked: bool,
    unreadable: RefCell<Vec<Unreadable>>,
    has_asked_to_persist: Cell<bool>,
    shelf: RefCell<Shelf>,
    loader: Loader,
    parts: RefCell<Vec<(String, Result<Part, Waiting>)>>,
    /// By `?lang`, when the page opened.
    asked_language: Cell<Option<Language>>,
    browser_language: Option<Language>,
    pub on_news: RefCell<Callback<News>>,
}

/// A page has one.
impl PartialEq for Device {
    fn eq(&self, other: &Device) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Device {
    pub fn new(loader: Loader) -> Rc<Device> {
        let storage = LocalStorage::open();
        Rc::new(Device {
            storage_is_blocked: storage.is_blocked(),
            store: Store::new(storage),
            unreadable: RefCell::default(),
            has_asked_to_persist: Cell::new(false),
            shelf: RefCell::default(),
            loader,
            parts: RefCell::default(),
            asked_language: Cell::new(address_bar::asked_language()),
            browser_language: dom::browser_language(),
            on_news: RefCell::default(),
        })
    }

    /// Takes one step.
    pub fn run<T>(self: &Rc<Self>, step: impl FnOnce(&mut World) -> T) -> T {
        // The work is in a function without type parameters, so that screens don't each carry a copy of it.
        let (mut step, mut result) = (Some(step), None);
        self.run_any(&mut |world| result = step.take().map(|step| step(world)));
        result.unwrap_throw()
    }

    fn run_any(self: &Rc<Self>, step: &mut dyn FnMut(&mut World)) {
        let troubles = self.troubles();
        self.store.catch_up();
        let (now, shelf) = (clock::now(), self.shelf.borrow());
        let saves = Saves::new(&self.store, now.today);
        let mut world = World {
            now,
            random: clock::random(),
            preferences: Preferences::read(&saves, self.asked_language.get(), self.browser_language),
            saves,
            saves_data: dom::saves_data(),
            shelf: &shelf,
            effects: Vec::new(),
        };
        step(&mut world);
        let (effects, (changes, unreadable)) = (world.effects, world.saves.close());
        drop(shelf);
        let has_news = self.commit(changes, unreadable);
        if has_news || self.troubles() != troubles {
            self.announce(News::Saves);
        }
        effects.into_iter().for_each(|effect| self.carry_out(effect));
    }

    /// Says whether other screens may care.
    fn commit(&self, changes: Vec<Change>, unreadable: Vec<Unreadable>) -> bool {
        for kind in unreadable {
            if !self.unreadable.borrow().contains(&kind) {
                self.unreadable.borrow_mut().push(kind);
            }
        }
        if changes.iter().any(Change::is_game) {
            self.ask_to_persist();
        }
        let has_news = !changes.iter().all(Change::is_bookmark);
        self.store.commit(changes);
        has_news
    }

    fn carry_out(self: &Rc<Self>, effect: Effect) {
        let is_shown = matches!(effect, Effect::Show(_));
        match effect {
            Effect::Download(stem) if self.shelf.borrow().bytes(&stem).is_some() => {}
            Effect::Download(stem) => self.download(stem),
            Effect::RetryDownloads => self.retry(),
            Effect::Remember(address) | Effect::Show(address) => {
                address_bar::rewrite(&address.reached_from(&address_bar::current()).to_string());
            }
        }
        if is_shown {
            self.announce(News::Address);
        }
    }

    pub fn announce(&self, news: News) {
        self.on_news.borrow().emit(news);
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        let not_saving = (self.storage_is_blocked || self.store.has_unsaved()).then_some(Trouble::NotSaving);
        not_saving.into_iter().chain(self.unreadable.borrow().iter().copied().map(Trouble::Unreadable)).collect()
    }

    pub fn ask_to_persist(&self) {
        if !self.has_asked_to_persist.replace(true) {
            storage::ask_to_persist();
        }
    }

    pub fn choose_page_language(self: &Rc<Self>, language: Language) {
        // A `?lang` left in the address would overrule the choice.
        self.asked_language.set(None);
        address_bar::rewrite(&address_bar::absolute(&address_bar::current()));
        self.run(|world| world.saves.set_setting(Preferences::PAGE, language.name()));
        self.announce(News::Saves);
    }

    fn download(self: &Rc<Self>, stem: String) {
        self.shelf.borrow_mut().put(&stem, Err(Waiting::Loading(0)));
        let (device, name) = (self.clone(), stem.clone());
        let put = move |bytes| {
            device.shelf.borrow_mut().put(&name, bytes);
            device.announce(News::Downloads);
        };
        let progress = put.clone();
        let progress = Closure::<dyn FnMut(usize)>::new(move |percent| progress(Err(Waiting::Loading(percent))));
        let arriving = JsFuture::from(shell::words(&stem, &progress.into_js_value()));
        spawn_local(async move {
            let bytes = arriving.await.map(|bytes| bytes.unchecked_into::<Uint8Array>().to_vec().into());
            put(bytes.map_err(|_| Waiting::Failed));
        });
    }

    /// Asking starts the download and never blocks, as with words.
    pub fn part(self: &Rc<Self>, name: &str) -> Result<Part, Waiting> {
        if let Some((_, part)) = self.parts.borrow().iter().find(|(other, _)| other == name) {
            return *part;
        }
        let (device, owned_name) = (self.clone(), name.to_owned());
        spawn_local(async move { _ = device.load_part(&owned_name).await });
        self.put_part(name, Err(Waiting::Loading(0)))
    }

    pub async fn load_part(&self, name: &str) -> Result<Part, Waiting> {
        let part = self.put_part(name, (self.loader)(name).await.ok_or(Waiting::Failed));
        self.announce(News::Downloads);
        part
    }

    fn put_part(&self, name: &str, part: Result<Part, Waiting>) -> Result<Part, Waiting> {
        let mut parts = self.parts.borrow_mut();
        parts.retain(|(other, _)| other != name);
        parts.push((name.to_owned(), part));
        part
    }

    /// Tries every failed download again. A part is fetched anew when it is next asked for.
    pub fn retry(self: &Rc<Self>) {
        let failed = self.shelf.borrow().failed();
        failed.into_iter().for_each(|stem| self.download(stem));
        self.parts.borrow_mut().retain(|(_, part)| !matches!(part, Err(Waiting::Failed)));
        self.announce(News::Downloads);
    }
}
