//! Where the tiles of a hand lie, in thousandths of the table's width.
//!
//! The word is one row across the top. Below it the rack rests in two rows, so that its tiles can be
//! large enough for a thumb.

use crate::logic::rack::{Hand, Spot};

pub const WIDTH: i32 = 1000;
const RACK_TOP: i32 = 165;
/// The distance between the centres of two resting tiles.
const PITCH: i32 = 166;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// Along whichever axis it is greater.
    pub fn distance(self, other: Point) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// The custom properties that centre a tile here, at a size in percent of a resting tile's.
    pub fn style(self, size: i32) -> String {
        format!("--x:{};--y:{};--scale:{size}", self.x, self.y)
    }
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub tiles: usize,
}

impl Layout {
    pub fn of(hand: &Hand) -> Layout {
        Layout { tiles: hand.resting().len() }
    }

    fn word_pitch(self) -> i32 {
        WIDTH / self.tiles.max(1) as i32
    }

    fn pitch(self, spot: Spot) -> i32 {
        match spot {
            Spot::Word(_) => self.word_pitch(),
            Spot::Rack(_) => PITCH,
        }
    }

    fn first_row(self) -> usize {
        self.tiles.div_ceil(2)
    }

    /// The left edge of a row of the rack.
    fn rack_left(self, is_lower: bool) -> i32 {
        let count = if is_lower { self.tiles - self.first_row() } else { self.first_row() };
        (WIDTH - count as i32 * PITCH) / 2
    }

    fn centre(self, spot: Spot) -> Point {
        let pitch = self.pitch(spot);
        match spot {
            Spot::Word(position) => Point { x: position as i32 * pitch + pitch / 2, y: RACK_TOP * 2 / 5 },
            Spot::Rack(place) => {
                let (is_lower, column) = (place >= self.first_row(), (place % self.first_row()) as i32);
                let y = RACK_TOP + i32::from(is_lower) * pitch + pitch / 2;
                Point { x: self.rack_left(is_lower) + column * pitch + pitch / 2, y }
            }
        }
    }

    pub fn style(self, spot: Spot) -> String {
        self.centre(spot).style(self.pitch(spot) * 100 / PITCH)
    }

    pub fn nearest(self, Point { x, y }: Point) -> Spot {
        if y < RACK_TOP {
            return Spot::Word((x / self.word_pitch()).max(0) as usize);
        }
        let is_lower = y >= RACK_TOP + PITCH;
        let column = ((x - self.rack_left(is_lower)) / PITCH).max(0) as usize;
        Spot::Rack(column.min(self.first_row() - 1) + usize::from(is_lower) * self.first_row())
    }
}

/// The tile that belongs at a point, whichever one happens to be gliding over it.
pub fn tile_at(hand: &Hand, point: Point) -> Option<usize> {
    let layout = Layout::of(hand);
    let spot = Some(layout.nearest(point)).filter(|&spot| layout.centre(spot).distance(point) <= PITCH / 2)?;
    (0..layout.tiles).find(|&tile| hand.spot(tile) == spot)
}
