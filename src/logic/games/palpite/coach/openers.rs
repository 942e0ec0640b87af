//! The search for a book's first moves, which is too long for a phone.

use super::engine::{Code, Pass};
use super::evidence::Evidence;
use super::plan::{Effort, Plan, open_ended_plan, sure_plan};
use super::situation::Situation;
use super::vocabulary::{Tier, Vocabulary};
use crate::logic::games::palpite::Difficulty;

const EFFORT: Effort = Effort { passes: &[Pass::Narrow(2), Pass::Narrow(8)], work: 300_000_000 };

fn opening(vocabulary: &Vocabulary, difficulty: Difficulty) -> Situation<'_> {
    let evidence = Evidence { boards: vec![Vec::new()], difficulty };
    Situation::new(vocabulary, &evidence, &[], &vocabulary.fitting(Tier::Answers, &[]))
}

/// What an opener costs, and whether its strategy always wins in six.
pub fn plan_opener(vocabulary: &Vocabulary, difficulty: Difficulty, opener: Code) -> (Plan, bool) {
    let position = opening(vocabulary, difficulty).position;
    match sure_plan(&position, Some(opener), EFFORT) {
        Some(plan) => (plan, true),
        None => (open_ended_plan(&position, Some(opener), EFFORT), false),
    }
}

/// The best first moves for a book, which takes seconds: the most revealing familiar words are
/// sifted by a glance, and the rest searched. Those that always win in six come first.
pub fn best_openers(vocabulary: &Vocabulary, difficulty: Difficulty) -> Vec<Plan> {
    const GLANCED: usize = 60;
    const SEARCHED: usize = 12;
    const KEPT: usize = 5;
    let situation = opening(vocabulary, difficulty);
    let mut openers: Vec<Code> = situation.most_revealing().take(GLANCED).collect();
    openers.sort_by_cached_key(|&opener| situation.cost(opener, Effort::GLANCE));
    let searched = openers.into_iter().take(SEARCHED);
    let mut plans: Vec<_> = searched.map(|opener| plan_opener(vocabulary, difficulty, opener)).collect();
    plans.sort_by_key(|&(plan, sure)| (!sure, plan.total));
    plans.into_iter().take(KEPT).map(|(plan, _)| plan).collect()
}
