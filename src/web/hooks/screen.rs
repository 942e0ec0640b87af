//! Running a screen's state machine, and reading the saves.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use yew::prelude::*;

use super::page::{Revision, use_page, use_revision};
use crate::logic::saves::Saves;
use crate::logic::screen::Screen;

/// A screen that is on the page.
pub struct Live<S: Screen> {
    state: Rc<RefCell<S>>,
    /// It stays equal to itself, so that a child which is given it need not be redrawn.
    pub act: Callback<S::Action>,
    refreshed_at: Cell<Option<Revision>>,
}

impl<S: Screen> Live<S> {
    pub fn state(&self) -> Ref<'_, S> {
        self.state.borrow()
    }
}

/// Opens the screen, afresh for each new input, and keeps it in step with the world.
#[hook]
pub fn use_screen<S>(input: S::Input) -> Rc<Live<S>>
where
    S: Screen + 'static,
{
    let (device, revision, redraw) = (use_page().device.clone(), use_revision(), use_force_update());
    let live = use_memo(input, |input| {
        let state = Rc::new(RefCell::new(device.run(|world| S::open(input, world))));
        let (device, acting) = (device.clone(), state.clone());
        let act = Callback::from(move |action| {
            device.run(|world| {
                let mut screen = acting.borrow_mut();
                screen.refresh(world);
                screen.act(action, world);
                screen.refresh(world);
            });
            redraw.force_update();
        });
        Live { state, act, refreshed_at: Cell::new(None) }
    });
    if live.refreshed_at.replace(Some(revision)) != Some(revision) {
        device.run(|world| live.state.borrow_mut().refresh(world));
    }
    live
}

/// Something derived from the saves. It is read again only when they, the date or the input change.
#[hook]
pub fn use_saved<Input, Read, T>(input: Input, read: Read) -> Rc<T>
where
    Input: PartialEq + 'static,
    Read: FnOnce(&Input, &Saves) -> T,
    T: 'static,
{
    let (page, Revision { saves, today, .. }) = (use_page(), use_revision());
    use_memo((input, saves, today), |(input, ..)| page.device.run(|world| read(input, &world.saves)))
}

/// Sends one fixed value, whatever the event.
pub fn on<Event: 'static, Value: Clone + 'static>(send: &Callback<Value>, value: Value) -> Callback<Event> {
    send.reform(move |_| value.clone())
}
