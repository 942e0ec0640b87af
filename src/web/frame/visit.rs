//! Following the browser: the address, storage, the date, and whether the page is in view.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::logic::link::Address;
use crate::web::hooks::Revision;
use crate::web::platform::device::{Device, News};
use crate::web::platform::{address_bar, clock, dom, keys};

#[derive(Clone, PartialEq)]
pub struct Visit {
    pub address: Address,
    /// Counts the screens opened. It is their key, so that each starts afresh.
    pub count: usize,
    pub revision: Revision,
}

#[derive(Clone, Copy)]
pub enum Change {
    Navigated,
    Device(News),
    /// The date, or whether the page is in view, may have changed.
    Clock,
}

impl Visit {
    pub fn begin() -> Visit {
        let now = clock::now();
        let revision = Revision { saves: 0, downloads: 0, today: now.today, is_visible: now.is_visible };
        Visit { address: address_bar::current(), count: 0, revision }
    }
}

impl Reducible for Visit {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let (mut next, now) = ((*self).clone(), clock::now());
        (next.revision.today, next.revision.is_visible) = (now.today, now.is_visible);
        match change {
            Change::Navigated => (next.address, next.count) = (address_bar::current(), self.count + 1),
            Change::Device(News::Address) => next.address = address_bar::current(),
            Change::Device(News::Saves) => next.revision.saves += 1,
            Change::Device(News::Downloads) => next.revision.downloads += 1,
            Change::Clock => {}
        }
        Rc::new(next)
    }
}

/// These last as long as the page.
pub fn watch(device: &Rc<Device>, report: &Callback<Change>) {
    let listen = |name, callback: Callback<()>| {
        EventListener::new(&dom::window(), name, move |_| callback.emit(())).forget();
    };
    let retrying = device.clone();
    let retry = Callback::from(move |()| retrying.retry());
    device.on_news.replace(report.reform(Change::Device));
    listen("online", retry.clone());
    // Unlike `hashchange`, this also comes when Back leaves an address with another `?lang`.
    listen("popstate", report.reform(|()| Change::Navigated));
    listen("popstate", retry);
    listen("storage", report.reform(|()| Change::Device(News::Saves)));
    listen("visibilitychange", report.reform(|()| Change::Clock));
    // Asking every second also catches a phone that lands in another time zone.
    let tick = report.clone();
    Interval::new(1000, move || tick.emit(Change::Clock)).forget();

    EventListener::new(&dom::window(), "keydown", keys::lead_to_field).forget();
    for name in ["click", "submit"] {
        EventListener::new(&dom::window(), name, dom::keep_focus_after).forget();
    }
}
