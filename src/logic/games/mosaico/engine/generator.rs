//! Every legal move, or the best few.
//!
//! For the best few, each square where a word could start is given a bound on its moves' worth. The most promising
//! are searched first, each only for the lengths that can still make the list, and the rest never.

use std::cell::Cell;
use std::cmp::Ordering;

use super::hand::Hand;
use super::index::Index;
use super::lane::Lane;
use super::prefixes::Prefixes;
use super::walk::{Collector, Found, Walk};
use crate::logic::games::mosaico::board::Board;
use crate::logic::games::mosaico::rules::Rules;
use crate::logic::games::mosaico::square::{Direction, SIZE};
use crate::logic::games::mosaico::tiles::{Face, Tiles};

/// Steps of the search, which budgets are counted in: unlike time, they give the same move on every device.
pub type Work = u64;

/// What preparing a lane, and bounding or opening one of its starts, cost in steps.
const LANE_WORK: Work = 25;
const START_WORK: Work = 3;

pub struct Generator<'a> {
    index: &'a Index,
    pub rules: &'a Rules,
    work: Cell<Work>,
}

impl<'a> Generator<'a> {
    pub fn new(index: &'a Index, rules: &'a Rules) -> Generator<'a> {
        Generator { index, rules, work: Cell::new(0) }
    }

    /// All that it has done so far.
    pub fn work(&self) -> Work {
        self.work.get()
    }

    /// Counts work that was done with its moves.
    pub fn spend(&self, work: Work) {
        self.work.set(self.work() + work);
    }

    /// Every move, in no order. `leave` gives the worth of the tiles that one leaves, from A to the blank.
    pub fn all(&self, board: &Board, rack: Tiles, leave: impl Fn(&[Face]) -> f32) -> Vec<Found> {
        let mut all = Vec::new();
        self.search(board, &Hand::new(rack, self.rules, leave), &mut all);
        all
    }

    /// The first `count` moves by [`best_first`].
    pub fn best(&self, board: &Board, rack: Tiles, count: usize, leave: impl Fn(&[Face]) -> f32) -> Vec<Found> {
        let mut best = Best { count, floor: f32::NEG_INFINITY, found: Vec::new() };
        if count > 0 {
            self.search(board, &Hand::new(rack, self.rules, leave), &mut best);
            best.trim();
        }
        best.found
    }

    fn search(&self, board: &Board, hand: &Hand, collector: &mut impl Collector) {
        let mut lanes = Vec::with_capacity(2 * SIZE);
        for direction in Direction::BOTH {
            lanes.extend((0..SIZE).filter_map(|line| Lane::new(self.index, self.rules, board, hand, direction, line)));
        }
        let mut starts = Vec::with_capacity(lanes.len() * SIZE);
        for lane in &lanes {
            for start in lane.starts(hand.len) {
                let mut bound = f32::NEG_INFINITY;
                lane.each_span(start, hand, self.rules.bonus.into(), |span| bound = bound.max(span.bound));
                if bound.is_finite() {
                    starts.push((bound, lane, start));
                }
            }
        }
        // Stable, because the order of ties changes the work done, and that must be the same everywhere.
        starts.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut work = LANE_WORK * lanes.len() as Work + START_WORK * starts.len() as Work;
        let mut prefixes = Prefixes::new(self.index, hand);
        for (bound, lane, start) in starts {
            if bound < collector.floor() {
                break;
            }
            work += START_WORK + Walk::new(self.index, self.rules, hand, lane, collector).run(start, &mut prefixes);
        }
        self.spend(work + prefixes.count() as Work);
    }
}

/// For judging by score alone.
pub fn no_leave(_: &[Face]) -> f32 {
    0.0
}

/// By worth, and then by place and letters, so that no two moves tie.
pub fn best_first(a: &Found, b: &Found) -> Ordering {
    b.worth.total_cmp(&a.worth).then_with(|| a.placement.cmp(&b.placement))
}

impl Collector for Vec<Found> {
    #[inline]
    fn floor(&self) -> f32 {
        f32::NEG_INFINITY
    }

    #[inline]
    fn add(&mut self, found: Found) {
        self.push(found);
    }
}

/// Gathers up to twice as many as it needs, and then drops the worse half.
struct Best {
    count: usize,
    floor: f32,
    found: Vec<Found>,
}

impl Best {
    fn trim(&mut self) {
        self.found.sort_by(best_first);
        self.found.truncate(self.count);
        if let Some(last) = self.found.get(self.count - 1) {
            self.floor = last.worth;
        }
    }
}

impl Collector for Best {
    #[inline]
    fn floor(&self) -> f32 {
        self.floor
    }

    fn add(&mut self, found: Found) {
        self.found.push(found);
        if self.found.len() / 2 >= self.count {
            self.trim();
        }
    }
}
