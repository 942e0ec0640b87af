//! Looking back at a turn: what could have been played, and what the played move cost.

use serde::{Deserialize, Serialize};

use super::generator::Work;
use super::judge::Choice;
use super::{Engine, Vocabulary, endgame};
use crate::logic::games::mosaico::{Move, Rules, View};

/// With the bag empty, each worth is the margin from this turn to the end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub played: Choice,
    /// The played move itself, if none is better.
    pub best: Choice,
    /// The best whose words are all familiar. A rare word that was played may beat it.
    pub best_familiar: Choice,
    /// The worths come from searching to the end of the game, and are no estimates.
    pub is_exact: bool,
}

impl Verdict {
    /// The worth that the played move gave up, which is 0 or more.
    pub fn cost(&self) -> f32 {
        self.best.worth - self.played.worth
    }

    /// The same, against familiar words alone.
    pub fn familiar_cost(&self) -> f32 {
        (self.best_familiar.worth - self.played.worth).max(0.0)
    }
}

impl Engine {
    /// Reviews one turn, knowing only what its player could see. It suggests no offensive word.
    pub fn review(&self, rules: &Rules, view: &View, played: Move, budget: Work) -> Verdict {
        let (judge, familiar) = (self.judge(rules, Vocabulary::Inoffensive), self.judge(rules, Vocabulary::Familiar));
        let made = judge.weigh(view, played);
        let ([made, best_familiar, best], is_exact) = if endgame::applies(view) {
            let mut familiar_firsts = endgame::options(&familiar, view);
            // A pass that only puts off a rare word is no advice, so it stays only if there is nothing to lay.
            familiar_firsts.truncate((familiar_firsts.len() - 1).max(1));
            let firsts = [vec![made], familiar_firsts, endgame::options(&judge, view)];
            let solved = firsts.map(|choices| endgame::solve(&judge, view, choices, budget / 3));
            (solved.each_ref().map(|solved| solved.choice), solved.iter().all(|solved| solved.is_exact))
        } else {
            ([made, familiar.best(view), judge.best(view)], false)
        };
        // Searches that stop at different depths may value one move differently, and a tie goes to the simpler move.
        let better = |kept: Choice, other: Choice| {
            let other = if other.played == played { made } else { other };
            if other.worth > kept.worth && other.played != kept.played { other } else { kept }
        };
        let is_familiar = self.is_familiar(rules, &view.board, played);
        let best_familiar = if is_familiar { better(made, best_familiar) } else { best_familiar };
        let best = better(better(made, best_familiar), best);
        let best_familiar = if best.played == Move::Pass { best } else { best_familiar };
        Verdict { played: made, best, best_familiar, is_exact }
    }
}
