//! How good a guess was, from the clues before it, and how lucky, from its own clue.

use super::engine::{Code, Pattern, allowed, split};
use super::situation::{Effort, Plan, Situation};
use super::vocabulary::Tier;
use crate::logic::games::palpite::{Clue, Difficulty};

/// Past this many familiar words, our shorter list is a fair sample of them.
const MOST_FOR_SECOND_OPINION: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    /// 100 is as good as the coach's move. Each point less costs a hundredth of a guess on average,
    /// so a guess that tells nothing gets 0. In the last two turns it is the share of the coach's
    /// chance of winning.
    pub score: u8,
    /// The guess makes sense for words that fit the clues, though they are not among our answers.
    pub beyond_our_list: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Weak,
    Fair,
    Good,
    Great,
    Best,
}

impl Skill {
    pub fn grade(self) -> Grade {
        match self.score {
            100.. => Grade::Best,
            90.. => Grade::Great,
            70.. => Grade::Good,
            40.. => Grade::Fair,
            _ => Grade::Weak,
        }
    }

    /// Judges a guess against the coach's plan. A player cannot know which words are our answers,
    /// so a guess that is better among all the familiar words that fit gets that score.
    pub(super) fn of(guess: Code, situation: &Situation, best: Plan) -> Skill {
        let skill = Self::among_possible(guess, situation, best);
        let Situation { vocabulary, clues, position } = situation;
        if skill.grade() >= Grade::Great {
            return skill;
        }
        let familiar = vocabulary.fitting(Tier::Familiar, clues);
        let wider = (position.secrets.len() + 1..=MOST_FOR_SECOND_OPINION).contains(&familiar.len());
        let Some(wider) = Situation::new(vocabulary, clues, position.difficulty, familiar).filter(|_| wider) else {
            return skill;
        };
        let score = Self::among_possible(guess, &wider, wider.best(Effort::REVIEW)).score;
        if score > skill.score { Skill { score, beyond_our_list: true } } else { skill }
    }

    fn among_possible(guess: Code, situation: &Situation, best: Plan) -> Skill {
        if guess == best.guess {
            return Skill { score: 100, beyond_our_list: false };
        }
        // A word that fits every clue might have been the secret, for all the player knew. As one
        // more possible word, it costs the player one guess, and the coach at least two.
        let fits = !allowed(&[guess], situation.clues, Difficulty::Strict).is_empty();
        let extra = usize::from(fits && !situation.is_possible(guess));
        let words = situation.position.secrets.len() + extra;
        let score = match (situation.wins(guess).map(|wins| wins + extra), situation.wins(best.guess)) {
            (Some(wins), Some(most)) if wins < most || most < situation.position.secrets.len() => 100 * wins / most,
            _ => {
                let effort = if situation.clues.is_empty() { Effort::GLANCE } else { Effort::REVIEW };
                let loss = (situation.cost(guess, effort) as usize).saturating_sub(best.total as usize + extra);
                100usize.saturating_sub((100 * loss).div_ceil(words))
            }
        };
        Skill { score: score.min(100) as u8, beyond_our_list: extra == 1 && !situation.clues.is_empty() }
    }
}

/// Of a hundred possible secrets, how many would have left more words standing. Ties count half,
/// so an ordinary result is 50.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Luck(pub u8);

impl Luck {
    pub fn is_good(self) -> bool {
        self.0 >= 70
    }

    pub fn is_bad(self) -> bool {
        self.0 <= 30
    }

    /// `None` if every result would have been as good, or if no possible word gives this one.
    pub(super) fn of(guess: Code, clue: &Clue, situation: &Situation) -> Option<Luck> {
        let secrets = &situation.position.secrets;
        let groups = split(guess, secrets);
        let may_win = situation.is_possible(guess);
        let left = match groups.iter().find(|group| group.0 == Pattern::from_clue(clue)) {
            Some(group) => group.1.len(),
            None => (clue.is_right() && may_win).then_some(0)?,
        };
        let sizes = || groups.iter().map(|group| group.1.len());
        let worse: usize = sizes().filter(|&size| size > left).sum();
        let same: usize = sizes().filter(|&size| size == left).sum::<usize>().max(1);
        (same < secrets.len()).then(|| Luck(((100 * worse + 50 * same) / secrets.len()) as u8))
    }
}
