//! Choosing among the best moves by trying what follows them, with the unseen tiles in random orders.
//!
//! A trial is the best reply and our best move after it, or near the end the rest of the game.
//! Every move meets the same racks, so luck cancels out. After each share of the budget the worse half is dropped.

use super::generator::Work;
use super::judge::{Choice, Judge};
use super::playout::{play_out, reply_view};
use crate::logic::games::mosaico::{Face, RACK, View};
use crate::logic::random::Random;

const CANDIDATES: usize = 16;
const STAGES: Work = 4;
/// What follows a move hardly ever makes up for this much worth.
const HOPELESS: f32 = 12.0;
/// The other player's turn after ours would take some of it back, so our next move doesn't count in full.
const NEXT_MOVE_WEIGHT: f32 = 0.8;
/// The first judgement counts as this many trials, so that a few lucky ones don't overturn it.
const PRIOR_TRIALS: f32 = 25.0;
/// More would change hardly any choice.
const MOST_TRIALS_A_STAGE: usize = 250;

pub fn simulate(judge: &Judge, view: &View, random: &mut Random, budget: Work) -> Choice {
    let start = judge.generator.work();
    let choices = judge.by_worth(view, CANDIDATES);
    let Some(&first) = choices.first() else { return judge.best(view) };
    // Near the end, the last turns matter more than a leave, so any candidate may be the best.
    let is_hopeful = |choice: &Choice| is_near_the_end(view) || choice.worth >= first.worth - HOPELESS;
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

/// Whether two moves could empty the bag.
fn is_near_the_end(view: &View) -> bool {
    view.in_bag() <= 2 * RACK
}

/// What one order of the hidden tiles adds to a move's worth.
fn trial(judge: &Judge, view: &View, choice: Choice, hidden: &[Face]) -> f32 {
    if is_near_the_end(view) {
        return play_out(judge, view, choice, hidden) as f32 - choice.worth;
    }
    let (theirs, bag) = hidden.split_at(RACK);
    let kept = choice.played.leave(view.rack);
    let mine = kept.with(bag.iter().copied().take(RACK.saturating_sub(kept.len())));
    let their_view = reply_view(view, choice, theirs.iter().copied().collect());
    let reply = judge.best(&their_view);
    let next = judge.best(&reply_view(&their_view, reply, mine));
    // The leave's worth was a forecast of that next move, so only the difference is news.
    NEXT_MOVE_WEIGHT * (next.worth - (choice.worth - choice.score as f32)) - reply.worth
}
