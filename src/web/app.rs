//! The frame: follows the address, the preferences and the date, and shows the right screen.

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::header;
use super::parts::{FIRST, Loading, Part, Screens};
use super::platform::changes::{self, Change, Watch};
use super::platform::preferences::{self, Theme};
use super::platform::{address, clock, dom, keys, shell, storage, words};
use super::text::{self, common as t};
use super::widgets::{Icon, busy, button, notice, on};
use crate::logic::link::Route;
use crate::logic::named::Named;
use crate::logic::saves::Trouble;
use crate::logic::words::language::Language;

/// Long enough for the first screen's words to arrive on a weak signal.
const IDLE_MILLIS: u32 = 3000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub loader: Callback<Part, Loading>,
}

#[derive(Clone, Copy)]
pub struct Failed;

#[derive(Clone)]
pub enum Message {
    Navigated,
    Load(Part),
    Loaded(Part, Result<Screens, Failed>),
    Changed(Change),
    UpdateReady,
    Dismiss(Trouble),
}

pub struct App {
    /// Counts the screens opened. It is their key, so that each starts afresh.
    visits: usize,
    just_navigated: bool,
    parts: [Option<Result<Screens, Failed>>; Part::COUNT],
    kept_offline: Option<Language>,
    update_ready: bool,
    dismissed: Vec<Trouble>,
    _watch: Watch,
}

impl Component for App {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        shell::start();
        watch_the_browser(&send);
        apply_preferences();
        let _watch = changes::watch(send.reform(Message::Changed));
        let mut parts = [None; Part::COUNT];
        parts[Part::First as usize] = Some(Ok(FIRST));
        send.emit(Message::Load(Part::of(&address::current().route)));
        let load_the_games = move || Part::EVERYDAY.into_iter().for_each(|part| send.emit(Message::Load(part)));
        Timeout::new(IDLE_MILLIS, load_the_games).forget();
        App {
            visits: 0,
            just_navigated: false,
            parts,
            kept_offline: None,
            update_ready: false,
            dismissed: Vec::new(),
            _watch,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Navigated => {
                (self.visits, self.just_navigated) = (self.visits + 1, true);
                words::retry();
                self.load(Part::of(&address::current().route), context);
            }
            Message::Load(part) => {
                self.load(part, context);
                return self.parts[part as usize].is_none() && part == Part::of(&address::current().route);
            }
            Message::Loaded(part, screens) => {
                self.parts[part as usize] = Some(screens);
                return part == Part::of(&address::current().route);
            }
            Message::Changed(Change::Words) => return false,
            Message::Changed(_) => apply_preferences(),
            Message::UpdateReady => self.update_ready = true,
            Message::Dismiss(trouble) => self.dismissed.push(trouble),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (route, language) = (address::current().route, address::words_language());
        let send = context.link().callback(|message| message);
        let trouble = |trouble| {
            let message = match trouble {
                Trouble::NotSaving => t::NOT_SAVING,
                Trouble::Damaged => t::DAMAGED_SAVE,
                Trouble::Newer => t::NEWER_SAVE,
            };
            notice(message, button("icon", Some(Icon::CLOSE), t::CLOSE, on(&send, Message::Dismiss(trouble))))
        };
        let troubles = storage::troubles().into_iter().filter(|trouble| !self.dismissed.contains(trouble));
        let main = html! { <main key={self.visits} tabindex="-1">{self.screen(route.clone(), language, &send)}</main> };
        html! {
            <>
                {header::view(&route, html! {
                    <>
                        {for troubles.map(trouble)}
                        if self.update_ready {
                            <div class="update">
                                {notice(t::UPDATE_READY, button("plain", None, t::UPDATE, Callback::from(|_| shell::apply_update())))}
                            </div>
                        }
                    </>
                })}
                {vec![main]}
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        dom::document().set_title(&header::page_title(&address::current().route));
        if std::mem::take(&mut self.just_navigated) {
            dom::focus("main");
            dom::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        let language = address::words_language();
        if self.kept_offline.replace(language) != Some(language) {
            shell::keep_offline(language.name());
        }
    }
}

impl App {
    fn screen(&self, route: Route, language: Language, send: &Callback<Message>) -> Html {
        let part = Part::of(&route);
        let state = match self.parts[part as usize] {
            Some(Ok(Screens(draw))) => return draw(route, language),
            Some(Err(Failed)) => notice(t::PART_FAILED, button("plain", None, t::RETRY, on(send, Message::Load(part)))),
            None => busy(t::LOADING),
        };
        html! { <div class="page centred">{state}</div> }
    }

    fn load(&mut self, part: Part, context: &Context<Self>) {
        if self.parts[part as usize].is_none_or(|loaded| loaded.is_err()) {
            self.parts[part as usize] = None;
            let (link, loading) = (context.link().clone(), context.props().loader.emit(part));
            spawn_local(async move { link.send_message(Message::Loaded(part, loading.await.ok_or(Failed))) });
        }
    }
}

/// These last as long as the page.
fn watch_the_browser(send: &Callback<Message>) {
    let listen =
        |name, callback: Callback<()>| EventListener::new(&dom::window(), name, move |_| callback.emit(())).forget();
    listen("hashchange", on(send, Message::Navigated));
    listen("storage", Callback::from(|()| changes::announce(Change::Storage)));
    listen("online", Callback::from(|()| words::retry()));

    EventListener::new(&dom::window(), "keydown", keys::lead_to_field).forget();

    let navigated = on(send, Message::Navigated);
    let on_press = move |event: &web_sys::Event| {
        // A tap on the current tab changes no address, but may ask for a new day's puzzle.
        if dom::comes_from(event, ".tabs [aria-current=page]") {
            navigated.emit(());
        }
        dom::keep_focus_after(event);
    };
    for name in ["click", "submit"] {
        EventListener::new(&dom::window(), name, on_press.clone()).forget();
    }

    // Asking every second also catches a phone that wakes up, or lands in another time zone.
    let mut day = clock::today();
    let check_day = move || {
        if std::mem::replace(&mut day, clock::today()) != day {
            changes::announce(Change::Day);
        }
    };
    Interval::new(1000, check_day).forget();

    let ready = on(send, Message::UpdateReady);
    shell::on_update(&Closure::<dyn FnMut()>::new(move || ready.emit(())).into_js_value());
}

fn apply_preferences() {
    let language = preferences::page_language();
    text::set_language(language);
    let Some(root) = dom::find("html") else { return };
    let _ = root.set_attribute("lang", if language == Language::Pt { "pt-BR" } else { "en" });
    let _ = match preferences::theme() {
        Theme::System => root.remove_attribute("data-theme"),
        theme => root.set_attribute("data-theme", theme.name()),
    };
}
