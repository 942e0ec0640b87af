//! Where the tiles of a hand lie, in thousandths of the table's width.
//!
//! The word is one row across the top. Below it the rack rests in two rows, so that its tiles can be
//! large enough for a thumb.

use crate::logic::rack::Spot;

const WIDTH: i32 = 1000;
const RACK_TOP: i32 = 165;
/// The distance between the centres of two resting tiles.
const PITCH: i32 = 166;

#[derive(Clone, Copy)]
pub struct Layout {
    pub tiles: usize,
}

impl Layout {
    fn word_pitch(self) -> i32 {
        WIDTH / self.tiles.max(1) as i32
    }

    fn first_row(self) -> usize {
        self.tiles.div_ceil(2)
    }

    /// The left edge of a row of the rack.
    fn rack_left(self, lower: bool) -> i32 {
        let count = if lower { self.tiles - self.first_row() } else { self.first_row() };
        (WIDTH - count as i32 * PITCH) / 2
    }

    /// The custom properties that put a tile on a spot.
    pub fn style(self, spot: Spot) -> String {
        match spot {
            Spot::Word(position) => {
                let pitch = self.word_pitch();
                style(position as i32 * pitch + pitch / 2, RACK_TOP * 2 / 5, pitch * 100 / PITCH)
            }
            Spot::Rack(place) => {
                let lower = place >= self.first_row();
                let column = (place % self.first_row()) as i32;
                let y = RACK_TOP + i32::from(lower) * PITCH + PITCH / 2;
                style(self.rack_left(lower) + column * PITCH + PITCH / 2, y, 100)
            }
        }
    }

    /// The spot nearest to a point.
    pub fn spot_at(self, (x, y): (i32, i32)) -> Spot {
        if y < RACK_TOP {
            return Spot::Word((x / self.word_pitch()).max(0) as usize);
        }
        let lower = y >= RACK_TOP + PITCH;
        let column = ((x - self.rack_left(lower)) / PITCH).max(0) as usize;
        Spot::Rack(column.min(self.first_row() - 1) + usize::from(lower) * self.first_row())
    }
}

/// A centre, and a size in percent of a resting tile's.
pub fn style(x: i32, y: i32, size: i32) -> String {
    format!("--x:{x};--y:{y};--scale:{size}")
}

/// The point of a pointer on the table.
pub fn point(table: &web_sys::Element, pointer: &web_sys::MouseEvent) -> (i32, i32) {
    let area = table.get_bounding_client_rect();
    let scaled = |at: i32, edge: f64| ((f64::from(at) - edge) * f64::from(WIDTH) / area.width()) as i32;
    (scaled(pointer.client_x(), area.left()), scaled(pointer.client_y(), area.top()))
}
