//! Fingers and the mouse on the rack. A drag stays here until its tile is dropped.

use web_sys::Element;
use yew::prelude::*;

use super::layout::{self, Layout, Point};
use crate::logic::rack::Hand;
use crate::logic::screen::Gesture;

/// A pointer that moves less than this, in the layout's units, is tapping.
const TAP_SLOP: i32 = 55;
/// A click that comes this soon after a pointer was lifted is that pointer's.
const CLICK_MILLIS: f64 = 400.0;

pub enum Input {
    Down(PointerEvent),
    Move(PointerEvent),
    Up(PointerEvent),
    Cancel(PointerEvent),
    /// A click, and the tile that the browser says it is on.
    Click(MouseEvent, Option<usize>),
    Key,
}

struct Press {
    pointer: i32,
    tile: usize,
    from: Point,
    /// Set once the pointer has left the spot.
    at: Option<Point>,
}

#[derive(Default)]
pub struct Pointers {
    /// Two thumbs may be down at once.
    presses: Vec<Press>,
    lifted_at: Option<f64>,
    /// A blank waits for its click, which would otherwise land on the dialog that it opens.
    tapped_blank: Option<usize>,
}

impl Pointers {
    /// The tile that is being dragged, and where it is.
    pub fn held(&self) -> Option<(usize, Point)> {
        self.presses.iter().find_map(|press| Some((press.tile, press.at?)))
    }

    pub fn take(&mut self, input: Input, hand: &Hand, table: &Element) -> Option<Gesture> {
        match input {
            Input::Down(event) => {
                let from = point(table, &event);
                self.release(&event);
                self.tapped_blank = None;
                let tile = layout::tile_at(hand, from).filter(|_| event.button() == 0)?;
                self.presses.push(Press { pointer: event.pointer_id(), tile, from, at: None });
                let _ = table.set_pointer_capture(event.pointer_id());
            }
            Input::Move(event) => {
                let press = self.presses.iter_mut().find(|press| press.pointer == event.pointer_id())?;
                press.at =
                    Some(point(table, &event)).filter(|at| press.at.is_some() || at.distance(press.from) > TAP_SLOP);
            }
            Input::Up(event) => {
                self.lifted_at = Some(event.time_stamp());
                match self.release(&event)? {
                    Press { tile, at: Some(at), .. } => return Some(Gesture::Drop(tile, Layout::of(hand).nearest(at))),
                    // A thumb that slides a little gets no click from the browser.
                    Press { tile, .. } if hand.letter(tile).is_some() => return Some(Gesture::Tap(tile)),
                    Press { tile, .. } => self.tapped_blank = Some(tile),
                }
            }
            Input::Cancel(event) => _ = self.release(&event),
            Input::Click(event, tile) => {
                let is_pointers = self.lifted_at.is_some_and(|then| event.time_stamp() < then + CLICK_MILLIS);
                return if is_pointers { self.tapped_blank.take() } else { tile }.map(Gesture::Tap);
            }
            Input::Key => self.lifted_at = None,
        }
        None
    }

    fn release(&mut self, event: &PointerEvent) -> Option<Press> {
        let index = self.presses.iter().position(|press| press.pointer == event.pointer_id())?;
        Some(self.presses.remove(index))
    }
}

fn point(table: &Element, pointer: &MouseEvent) -> Point {
    let area = table.get_bounding_client_rect();
    let scaled = |at: i32, edge: f64| ((f64::from(at) - edge) * f64::from(layout::WIDTH) / area.width()) as i32;
    Point { x: scaled(pointer.client_x(), area.left()), y: scaled(pointer.client_y(), area.top()) }
}
