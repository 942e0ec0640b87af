//! Once the bag is empty the unseen tiles are the other rack, and the rest of the game can be searched.
//!
//! The search is alpha-beta, one move deeper each time. Past its depth both players go on by worth, so every value is
//! that of a whole game. It is exact when no line reached that depth, and otherwise stops when the budget is spent.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::generator::Work;
use super::judge::{Choice, Judge};
use super::playout::{end_margin, play_out, reply_view};
use crate::logic::games::mosaico::{Face, Move, SCORELESS_TURNS, View};

/// Beyond any margin, and safe to add one to.
const ANY: Range<i32> = -(1 << 30)..1 << 30;
/// The depth of a value that no depth would change.
const EXACT: u8 = u8::MAX;
/// What making a move, and sorting it among the others, cost in steps.
const MOVE_WORK: Work = 20;
const SORT_WORK: Work = 6;

pub struct Solved {
    /// Its worth is the mover's margin from here to the end.
    pub choice: Choice,
    pub is_exact: bool,
}

/// A margin, or a bound on one, and the depth that it holds for.
#[derive(Clone, Copy)]
struct Value {
    margin: i32,
    depth: u8,
}

struct Known {
    /// The margin lies between these, both included.
    bounds: (i32, i32),
    depth: u8,
    best: Move,
}

struct Search<'a> {
    judge: &'a Judge<'a>,
    stop_at: Work,
    /// By a hash of the view, which takes a seventieth of its memory.
    known: FxHashMap<u64, Known>,
}

pub fn applies(view: &View) -> bool {
    view.in_bag() == 0 && !view.unseen.is_empty() && !view.rack.is_empty()
}

/// Every move, the likeliest first, and last the pass.
pub fn options(judge: &Judge, view: &View) -> Vec<Choice> {
    let mut choices = judge.all(view);
    judge.generator.spend(SORT_WORK * choices.len() as Work);
    choices.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    choices.push(judge.weigh(view, Move::Pass));
    choices
}

/// The best of some first moves, of which there must be one.
pub fn solve(judge: &Judge, view: &View, mut choices: Vec<Choice>, budget: Work) -> Solved {
    let first = Choice { worth: finish(judge, view, choices[0]) as f32, ..choices[0] };
    let mut solved = Solved { choice: first, is_exact: false };
    let mut search =
        Search { judge, stop_at: judge.generator.work().saturating_add(budget), known: Default::default() };
    for depth in 0..EXACT {
        let (mut best, mut is_exact) = (ANY.start, true);
        for index in 0..choices.len() {
            // The last depth's best move is tried first, so even part of a deeper search improves on it.
            let Some(value) = search.after(view, choices[index], depth, best..ANY.end) else { return solved };
            is_exact &= value.depth == EXACT;
            if value.margin > best {
                best = value.margin;
                solved.choice = Choice { worth: best as f32, ..choices[index] };
                choices[..=index].rotate_right(1);
            }
        }
        if is_exact {
            return Solved { is_exact, ..solved };
        }
    }
    solved
}

fn finish(judge: &Judge, view: &View, choice: Choice) -> i32 {
    play_out(judge, view, choice, &view.unseen.iter().collect::<Vec<Face>>())
}

impl Search<'_> {
    /// The mover's margin by this move, searching `depth` moves after it. Outside `window` it is only a bound.
    /// `None` when the budget is spent.
    fn after(&mut self, view: &View, choice: Choice, depth: u8, window: Range<i32>) -> Option<Value> {
        let (rules, score) = (self.judge.generator.rules, choice.score as i32);
        self.judge.generator.spend(MOVE_WORK);
        let next = reply_view(view, choice, view.unseen);
        if let Some(end) = end_margin(rules, &next, next.unseen) {
            return Some(Value { margin: score + end, depth: EXACT });
        }
        let reply = self.value(next, depth, score - window.end..score - window.start)?;
        Some(Value { margin: score - reply.margin, ..reply })
    }

    fn value(&mut self, mut view: View, depth: u8, window: Range<i32>) -> Option<Value> {
        if self.judge.generator.work() >= self.stop_at {
            return None;
        }
        // Whoever was free to move and passed would pass again, so two passes are as good as six. That fails if a
        // tile is worth 0, as a move may then score nothing.
        if view.rack.plus(view.unseen).iter().all(|face| self.judge.generator.rules.value(face) > 0) {
            view.scoreless = view.scoreless.max(SCORELESS_TURNS - 2);
        }
        let key = BuildHasherDefault::<DefaultHasher>::new().hash_one(&view);
        let known = self.known.get(&key);
        if let Some(&Known { bounds: (low, high), depth, .. }) = known.filter(|known| known.depth >= depth) {
            if low == high || low >= window.end {
                return Some(Value { margin: low, depth });
            } else if high <= window.start {
                return Some(Value { margin: high, depth });
            }
        }
        if depth == 0 {
            return Some(Value { margin: finish(self.judge, &view, self.judge.best(&view)), depth });
        }
        let mut choices = options(self.judge, &view);
        if let Some(index) = known.and_then(|known| choices.iter().position(|choice| choice.played == known.best)) {
            choices[..=index].rotate_right(1);
        }
        let (mut margin, mut best, mut is_exact) = (ANY.start, Move::Pass, true);
        for choice in choices {
            let value = self.after(&view, choice, depth - 1, margin.max(window.start)..window.end)?;
            is_exact &= value.depth == EXACT;
            if value.margin > margin {
                (margin, best) = (value.margin, choice.played);
            }
            if margin >= window.end {
                // This move alone proves the bound.
                is_exact = value.depth == EXACT;
                break;
            }
        }
        let depth = if is_exact { EXACT } else { depth };
        let low = if margin > window.start { margin } else { ANY.start };
        let high = if margin < window.end { margin } else { ANY.end };
        self.known.insert(key, Known { bounds: (low, high), depth, best });
        Some(Value { margin, depth })
    }
}

#[cfg(test)]
mod tests {
    use super::super::twin_tests::{random_words, small_endgame};
    use super::super::{Index, Leaves};
    use super::*;
    use crate::logic::random::Random;

    #[test]
    fn the_bounds_that_other_windows_left_never_change_a_value() {
        let (random, leaves) = (&mut Random::new(1), Leaves::new(|_| 0));
        for _ in 0..30 {
            let (words, game) = (Index::of(&random_words(random, 7, 1)), small_endgame(random));
            let judge = Judge::new(&words, &game.puzzle().rules, &leaves);
            let margin = |earlier: &[Range<i32>]| {
                let mut search = Search { judge: &judge, stop_at: Work::MAX, known: Default::default() };
                let windows = earlier.iter().cloned().chain([ANY]);
                let values: Vec<_> = windows.map(|window| search.value(game.view(), EXACT - 1, window)).collect();
                values[earlier.len()].unwrap().margin
            };
            assert_eq!(margin(&[-1000..-999, 999..1000, 0..1]), margin(&[]));
        }
    }
}
