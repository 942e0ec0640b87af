//! Choosing among the best moves by trying replies to them, from racks drawn at random out of the unseen tiles.
//!
//! Every move meets the same racks, so luck cancels out. After each share of the budget the worse half is dropped.

use super::generator::Work;
use super::judge::{Choice, Judge};
use super::playout::{play_out, reply_view};
use crate::logic::games::mosaico::{Face, RACK, View};
use crate::logic::random::Random;

const CANDIDATES: usize = 16;
const STAGES: Work = 4;
/// Replies hardly ever make up for this much worth.
const HOPELESS: f32 = 18.0;
/// A place that a move opens is ours to use if the reply leaves it, so the reply doesn't count in full.
const REPLY_WEIGHT: f32 = 0.7;
/// The first judgement counts as this many trials, so that a few lucky ones don't overturn it.
const PRIOR_TRIALS: f32 = 8.0;
/// More would change hardly any choice.
const MOST_TRIALS_A_STAGE: usize = 250;

pub fn simulate(judge: &Judge, view: &View, random: &mut Random, budget: Work) -> Choice {
    let start = judge.generator.work();
    let choices = judge.by_worth(view, CANDIDATES);
    let Some(&first) = choices.first() else { return judge.best(view) };
    // With so few tiles in the bag, the last turns matter more than a leave, so any candidate may be the best.
    let is_hopeful = |choice: &Choice| !view.can_exchange() || choice.worth >= first.worth - HOPELESS;
    // Each with the sum of what its trials add to its worth.
    let mut candidates: Vec<(Choice, f32)> =
        choices.into_iter().filter(is_hopeful).map(|choice| (choice, 0.0)).collect();
    let (mut hidden, mut trials): (Vec<Face>, _) = (view.unseen.iter().collect(), PRIOR_TRIALS);
    for stage in 1..=STAGES {
        for _ in 0..MOST_TRIALS_A_STAGE {
            if candidates.len() == 1 || judge.generator.work() - start >= budget / STAGES * stage {
                break;
            }
            random.shuffle(&mut hidden);
            candidates.iter_mut().for_each(|(choice, sum)| *sum += trial(judge, view, *choice, &hidden));
            trials += 1.0;
        }
        let estimate = |&(choice, sum): &(Choice, f32)| choice.worth + sum / trials;
        candidates.sort_by(|a, b| estimate(b).total_cmp(&estimate(a)));
        candidates.truncate((CANDIDATES >> stage).max(1));
    }
    candidates[0].0
}

/// What one order of the hidden tiles adds to a move's worth.
fn trial(judge: &Judge, view: &View, choice: Choice, hidden: &[Face]) -> f32 {
    if view.can_exchange() {
        let theirs = hidden[..RACK].iter().copied().collect();
        -REPLY_WEIGHT * judge.best(&reply_view(view, choice, theirs)).worth
    } else {
        play_out(judge, view, choice, hidden) as f32 - choice.worth
    }
}
