//! A finger or a mouse on the rack.

use web_sys::Element;
use yew::prelude::*;

use super::{HandEvent, HandView, layout};
use crate::logic::rack::Spot;
use crate::web::platform::dom;

/// A pointer that moves less than this, in the layout's units, is tapping.
const TAP_SLOP: i32 = 55;

pub(super) struct Drag {
    pub tile: usize,
    from: (i32, i32),
    /// Set once the pointer has left the spot.
    pub at: Option<(i32, i32)>,
}

impl HandView {
    pub(super) fn grab(&mut self, tile: usize, event: &PointerEvent) {
        self.ignore_click = false;
        self.drag = self.point(event).map(|from| Drag { tile, from, at: None });
        let _ = dom::input(event).set_pointer_capture(event.pointer_id());
    }

    /// The other tiles make room as the pointer moves, so dropping has nothing left to do.
    pub(super) fn drag_to(&mut self, event: &PointerEvent, on_event: &Callback<HandEvent>) -> bool {
        let (layout, point) = (self.layout(), self.drag.as_ref().and_then(|_| self.point(event)));
        let (Some(drag), Some((x, y))) = (&mut self.drag, point) else { return false };
        if drag.at.is_some() || (x - drag.from.0).abs().max((y - drag.from.1).abs()) > TAP_SLOP {
            drag.at = Some((x, y));
            self.hand.move_to(drag.tile, layout.spot_at((x, y)));
            on_event.emit(HandEvent::Changed(self.hand.clone()));
        }
        drag.at.is_some()
    }

    pub(super) fn drop_tile(&mut self, lifted: bool) {
        let Some(Drag { tile, at, .. }) = self.drag.take().filter(|_| lifted) else { return };
        match (at.map(|at| self.layout().spot_at(at)), self.hand.letter(tile)) {
            // A blank waits for its click, which would otherwise land on the dialog's letters.
            (None, None) => return,
            // A thumb that slides a little gets no click from the browser.
            (None, Some(_)) => self.tap(tile),
            (Some(spot @ Spot::Word(_)), None) => self.blank = Some((tile, spot)),
            (Some(_), _) => {}
        }
        self.ignore_click = true;
    }

    fn point(&self, event: &PointerEvent) -> Option<(i32, i32)> {
        Some(layout::point(&self.table.cast::<Element>()?, event))
    }
}
