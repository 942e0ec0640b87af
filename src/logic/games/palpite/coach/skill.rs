//! How good a guess was, from the clues before it.

use serde::{Deserialize, Serialize};

use super::engine::Code;
use super::plan::{Effort, Plan};
use super::possible::fits;
use super::situation::Situation;

/// 100 is as good as the coach's move, and a guess that tells nothing gets 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Skill(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Weak,
    Fair,
    Good,
    Great,
    Best,
}

impl Skill {
    pub const BEST: Skill = Skill(100);

    pub fn grade(self) -> Grade {
        match self.0 {
            100.. => Grade::Best,
            90.. => Grade::Great,
            70.. => Grade::Good,
            40.. => Grade::Fair,
            _ => Grade::Weak,
        }
    }

    /// What a guess achieves, as a share of what the coach's does.
    pub(super) fn share(hers: usize, coach: usize) -> Skill {
        Skill((100 * hers).checked_div(coach).unwrap_or(100).min(100) as u8)
    }

    /// On one board, each point costs a hundredth of a guess on average. In the last two turns it is
    /// the share of the coach's chance of winning.
    pub(super) fn on_one_board(guess: Code, situation: &Situation, best: Plan) -> Skill {
        if guess == best.guess {
            return Skill::BEST;
        }
        // A word that fits every clue might have been the secret, for all the player knew. As one
        // more possible word, it costs the player one guess, and the coach at least two.
        let extra = usize::from(fits(guess, situation.clues) && !situation.is_possible(guess));
        let secrets = situation.position.secrets.len();
        match (situation.wins(guess).map(|wins| wins + extra), situation.wins(best.guess)) {
            (Some(wins), Some(most)) if wins < most || most < secrets => Skill::share(wins, most),
            _ => {
                let effort = if situation.clues.is_empty() { Effort::GLANCE } else { Effort::REVIEW };
                let loss = (situation.cost(guess, effort) as usize).saturating_sub(best.total as usize + extra);
                Skill(100usize.saturating_sub((100 * loss).div_ceil(secrets + extra)) as u8)
            }
        }
    }
}
