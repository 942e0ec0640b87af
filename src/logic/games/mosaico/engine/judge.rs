//! A move at a glance: it is worth its score and the tiles that it leaves.

use serde::{Deserialize, Serialize};

use super::generator::{Generator, no_leave};
use super::index::Index;
use super::leaves::Leaves;
use super::walk::Found;
use crate::logic::games::mosaico::square::members;
use crate::logic::games::mosaico::{Face, Move, RACK, Rules, SCORELESS_TURNS, View};

/// With the bag empty, what it costs not to go out, beside twice the tiles kept: the other player moves again.
const STAYING_IN: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub played: Move,
    pub score: u32,
    /// In points. It compares moves of one turn, and means nothing alone.
    pub worth: f32,
}

impl From<Found> for Choice {
    fn from(found: Found) -> Choice {
        Choice { played: Move::Lay(found.placement), score: found.score, worth: found.worth }
    }
}

pub struct Judge<'a> {
    pub generator: Generator<'a>,
    leaves: &'a Leaves,
}

impl<'a> Judge<'a> {
    pub fn new(words: &'a Index, rules: &'a Rules, leaves: &'a Leaves) -> Judge<'a> {
        Judge { generator: Generator::new(words, rules), leaves }
    }

    /// Every move that lays tiles, in no order.
    pub fn all(&self, view: &View) -> Vec<Choice> {
        self.generator.all(&view.board, view.rack, self.leave(view)).into_iter().map(Choice::from).collect()
    }

    pub fn by_score(&self, view: &View, count: usize) -> Vec<Choice> {
        let best = self.generator.best(&view.board, view.rack, count, no_leave);
        best.into_iter().map(|found| self.choice(view, Move::Lay(found.placement), found.score)).collect()
    }

    /// Exchanges are among them, and a pass is not.
    pub fn by_worth(&self, view: &View, count: usize) -> Vec<Choice> {
        let laid = self.generator.best(&view.board, view.rack, count, self.leave(view));
        let mut choices: Vec<Choice> = laid.into_iter().map(Choice::from).collect();
        // The engine doesn't know who leads, so it lets no exchange of its own bring on the end.
        if choices.is_empty() || view.scoreless + 2 < SCORELESS_TURNS {
            let floor = choices.get(count.saturating_sub(1)).map_or(f32::NEG_INFINITY, |last| last.worth);
            choices.extend(self.exchanges(view, floor));
        }
        choices.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        choices.truncate(count);
        choices
    }

    /// The move of most worth, or a pass if there is none.
    pub fn best(&self, view: &View) -> Choice {
        self.by_worth(view, 1).pop().unwrap_or_else(|| self.choice(view, Move::Pass, 0))
    }

    /// Any move, whatever its words. One that cannot be laid there scores 0.
    pub fn weigh(&self, view: &View, played: Move) -> Choice {
        let score = match played {
            Move::Lay(placement) => self.generator.rules.form(&view.board, &placement).map_or(0, |words| words.score()),
            Move::Exchange(_) | Move::Pass | Move::Resign => 0,
        };
        self.choice(view, played, score)
    }

    fn choice(&self, view: &View, played: Move, score: u32) -> Choice {
        let kept: Vec<Face> = played.leave(view.rack).iter().take(RACK).collect();
        Choice { played, score, worth: score as f32 + self.leave(view)(&kept) }
    }

    /// Each different exchange that is worth more than `floor`.
    fn exchanges(&self, view: &View, floor: f32) -> Vec<Choice> {
        let rack: Vec<Face> = if view.can_exchange() { view.rack.iter().take(RACK).collect() } else { Vec::new() };
        let (mut exchanges, mut kept) = (Vec::new(), Vec::with_capacity(RACK));
        for slots in 0..(1_u32 << rack.len()) - 1 {
            kept.clear();
            kept.extend(members(slots).map(|slot| rack[slot]));
            let worth = self.leaves.worth(&kept);
            if worth > floor {
                let played = Move::Exchange(view.rack.less(kept.iter().copied().collect()));
                let choice = Choice { played, score: 0, worth };
                exchanges.extend((!exchanges.contains(&choice)).then_some(choice));
            }
        }
        exchanges
    }

    /// Once the bag is empty no tile is drawn, so tiles are worth what the game's end makes of them.
    fn leave(&self, view: &View) -> impl Fn(&[Face]) -> f32 {
        let rules = self.generator.rules;
        let theirs = (view.in_bag() == 0).then(|| rules.total(view.unseen));
        move |kept| match theirs {
            None => self.leaves.worth(kept),
            Some(theirs) if kept.is_empty() => 2.0 * theirs as f32,
            Some(_) => -STAYING_IN - 2.0 * kept.iter().map(|&face| rules.value(face)).sum::<u32>() as f32,
        }
    }
}
