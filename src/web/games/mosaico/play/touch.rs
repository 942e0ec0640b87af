//! What a press on the board or the rack comes to. A tap is the browser's click, and only slides and drags are here.

use yew::prelude::*;

use crate::logic::games::mosaico::screens::desk::{Desk, Gesture};
use crate::logic::games::mosaico::{RACK, SIZE, Square};
use crate::web::games::mosaico::board::BOARD;
use crate::web::platform::{clock, dom};

const TRAY: &str = ".tray";
/// A pointer that moves less than this, in pixels, is tapping.
const TAP_SLOP: i32 = 9;
/// A click that comes this soon after a drag is that drag's. One that a key makes has a `detail` of 0.
const CLICK_MILLIS: u64 = 400;

/// What the screen shows of a press.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Grip {
    /// The slot of the tile that is being dragged.
    pub held: Option<usize>,
    pub aim: Option<Square>,
}

struct Press {
    pointer: i32,
    from: (i32, i32),
    slot: Option<usize>,
    has_moved: bool,
}

#[derive(Default)]
pub struct Touch {
    press: Option<Press>,
    dropped_at: Option<u64>,
}

impl Touch {
    pub const EVENTS: [&str; 6] = ["pointerdown", "pointermove", "pointerup", "pointercancel", "touchmove", "click"];

    /// Takes one of [`Touch::EVENTS`] before the page does. Gives what to show, if that changes, and what was done.
    pub fn hear(&mut self, event: &PointerEvent, desk: &Desk) -> (Option<Grip>, Option<Gesture>) {
        match event.type_().as_str() {
            "pointerdown" => (self.down(event, desk), None),
            "pointermove" => (self.moved(event, desk), None),
            // Chromium would take a flicked tile for a fling, and the next tap for stopping it.
            "touchmove" => {
                if self.press.as_ref().is_some_and(|press| press.slot.is_some()) {
                    event.prevent_default();
                }
                (None, None)
            }
            "click" => {
                if self.has_just_dropped() && event.detail() > 0 {
                    event.stop_propagation();
                }
                (None, None)
            }
            // Another finger may come and go during a drag.
            name => match self.press.take_if(|press| press.pointer == event.pointer_id()) {
                Some(press) if press.has_moved && name == "pointerup" => {
                    (Some(Grip::default()), self.up(&press, event, desk))
                }
                ended => (ended.map(|_| Grip::default()), None),
            },
        }
    }

    fn down(&mut self, event: &PointerEvent, desk: &Desk) -> Option<Grip> {
        self.dropped_at = None;
        if !event.is_primary() || event.button() != 0 {
            return None;
        }
        let (aim, slot) = if dom::comes_from(event, BOARD) {
            let square = square_at(event, desk, false)?;
            (Some(square), desk.laid_on(square).map(|laid| laid.slot))
        } else {
            (None, Some(dom::comes_from(event, TRAY).then(|| slot_at(event))?.filter(|&slot| desk.is_resting(slot))?))
        };
        let from = (event.client_x(), event.client_y());
        self.press = Some(Press { pointer: event.pointer_id(), from, slot, has_moved: false });
        Some(Grip { held: None, aim })
    }

    fn moved(&mut self, event: &PointerEvent, desk: &Desk) -> Option<Grip> {
        let press = self.press.as_mut().filter(|press| press.pointer == event.pointer_id())?;
        let (x, y) = (event.client_x(), event.client_y());
        if !press.has_moved && (x - press.from.0).abs().max((y - press.from.1).abs()) < TAP_SLOP {
            return None;
        }
        press.has_moved = true;
        // The tile follows the finger without anything being redrawn.
        dom::set_attribute(".carried", "style", Some(&format!("translate:{x}px {y}px")));
        Some(Grip { held: press.slot, aim: square_at(event, desk, press.slot.is_some()) })
    }

    fn up(&mut self, press: &Press, event: &PointerEvent, desk: &Desk) -> Option<Gesture> {
        self.dropped_at = Some(clock::now().steady_millis);
        let square = square_at(event, desk, press.slot.is_some());
        let Some(slot) = press.slot else { return square.map(Gesture::TapSquare) };
        match (square, slot_at(event)) {
            (Some(square), _) => Some(Gesture::DropOnSquare(slot, square)),
            // A thumb that slides a little was tapping.
            (None, Some(to)) if to == slot => Some(Gesture::TapSlot(slot)),
            (None, Some(to)) => Some(Gesture::DropOnSlot(slot, to.min(desk.rack.len().saturating_sub(1)))),
            (None, None) => None,
        }
    }

    /// Whether a click is the end of a drag, which has had its effect.
    fn has_just_dropped(&self) -> bool {
        self.dropped_at.is_some_and(|then| clock::now().steady_millis < then + CLICK_MILLIS)
    }
}

/// Where a pointer is, in widths and heights of an element.
fn within(selector: &str, event: &MouseEvent) -> Option<(f64, f64)> {
    let area = dom::find(selector)?.get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    Some(((x - area.left()) / area.width(), (y - area.top()) / area.height()))
}

/// The nearest square within a square's width. A tile that is being carried skips those that are taken.
fn square_at(event: &MouseEvent, desk: &Desk, is_carrying: bool) -> Option<Square> {
    let (x, y) = within(BOARD, event)?;
    let distance = |square: &Square| {
        let gap = |share: f64, index: usize| (share * SIZE as f64 - 0.5 - index as f64).powi(2);
        ((gap(x, square.column()) + gap(y, square.row())) * 1000.0) as u32
    };
    let open = Square::all().filter(|&square| !is_carrying || desk.is_free(square));
    open.min_by_key(distance).filter(|square| distance(square) <= 1300)
}

/// The rack takes a tile that is dropped a little above it, or anywhere below.
fn slot_at(event: &MouseEvent) -> Option<usize> {
    let (x, y) = within(TRAY, event)?;
    (y > -0.8).then(|| ((x * RACK as f64) as usize).min(RACK - 1))
}
