//! What reaches a screen from outside its elements: the physical keyboard, and the passing of time.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::web::platform::keys::{self, Key};
use crate::web::platform::shell;

/// Keys pressed outside fields and dialogs. The first screen to ask also gets what was typed before the app had loaded.
#[hook]
pub fn use_keys(on_key: Callback<Key>) {
    let on_key = use_latest(on_key);
    use_effect_with((), move |()| {
        let keys = keys::listen(&shell::take_early_letters(), on_key);
        move || drop(keys)
    });
}

/// Calls back every so many milliseconds, while there is a period.
#[hook]
pub fn use_ticks(period: Option<u32>, on_tick: Callback<()>) {
    let on_tick = use_latest(on_tick);
    use_effect_with(period, move |period| {
        let ticks = period.map(|millis| Interval::new(millis, move || on_tick.emit(())));
        move || drop(ticks)
    });
}

/// A callback that can be handed over once, and calls whichever was given last.
#[hook]
fn use_latest<T>(callback: Callback<T>) -> Callback<T>
where
    T: 'static,
{
    let latest = use_mut_ref(Callback::noop);
    latest.replace(callback);
    Callback::from(move |value| {
        let callback = latest.borrow().clone();
        callback.emit(value);
    })
}
