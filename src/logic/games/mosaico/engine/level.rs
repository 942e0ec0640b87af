//! The computer's four levels.
//!
//! The lower three play as people do: a few moves come to mind, short and plain ones most easily, and they make the
//! best of those. The fourth misses nothing.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::generator::Work;
use super::judge::{Choice, Judge};
use super::simulation::simulate;
use super::{Vocabulary, endgame};
use crate::logic::games::mosaico::{Board, Move, Placement, RACK, View};
use crate::logic::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Master,
}

/// How a person looks at a board.
struct Eye {
    /// The moves that come to mind in a turn.
    ideas: usize,
    /// How easily one does, by the count of its tiles, from one to seven.
    by_tiles: [usize; RACK],
    /// How many times harder each further word that it forms makes it.
    crossing: usize,
    minds_leave: bool,
}

const EASY: Eye = Eye { ideas: 1, by_tiles: [10, 50, 100, 80, 30, 5, 0], crossing: 8, minds_leave: false };
const MEDIUM: Eye = Eye { ideas: 7, by_tiles: [10, 50, 100, 100, 70, 30, 10], crossing: 4, minds_leave: false };
const HARD: Eye = Eye { ideas: 90, by_tiles: [20, 60, 100, 100, 100, 100, 100], crossing: 2, minds_leave: true };

impl Level {
    pub fn vocabulary(self) -> Vocabulary {
        match self {
            Self::Easy | Self::Medium | Self::Hard => Vocabulary::Familiar,
            Self::Master => Vocabulary::Inoffensive,
        }
    }

    pub(super) fn choose(self, judge: &Judge, view: &View, random: &mut Random, budget: Work) -> Choice {
        match self {
            Self::Easy => EASY.choose(judge, view, random),
            Self::Medium => MEDIUM.choose(judge, view, random),
            Self::Hard => HARD.choose(judge, view, random),
            Self::Master if endgame::applies(view) => {
                endgame::solve(judge, view, endgame::options(judge, view), budget).choice
            }
            Self::Master => simulate(judge, view, random, budget),
        }
    }
}

impl Eye {
    fn choose(&self, judge: &Judge, view: &View, random: &mut Random) -> Choice {
        let choices = judge.all(view);
        let mut total = 0;
        let running_totals = choices.iter().map(|choice| {
            if let Move::Lay(placement) = choice.played {
                total += self.ease(&view.board, placement);
            }
            total
        });
        let running_totals: Vec<usize> = running_totals.collect();
        let ideas = (0..self.ideas).filter_map(|_| {
            let drawn = random.below(total);
            choices.get(running_totals.partition_point(|&total| total <= drawn)).copied()
        });
        let appeal = |choice: &Choice| if self.minds_leave { choice.worth } else { choice.score as f32 };
        let exchange = self.minds_leave.then(|| judge.best(view)).filter(|best| best.score == 0);
        ideas.chain(exchange).max_by(|a, b| appeal(a).total_cmp(&appeal(b))).unwrap_or_else(|| judge.best(view))
    }

    /// At least 1, so that a player who has a move finds one.
    fn ease(&self, board: &Board, placement: Placement) -> usize {
        let across = placement.direction().other();
        let crossings = placement.tiles().filter(|&(square, _)| board.reach(square, across).len() > 1).count();
        // A blank makes many times more moves possible, and no more of them come to mind.
        let blanks = placement.tiles().filter(|(_, piece)| piece.is_blank()).count();
        let hardness = self.crossing.pow(crossings as u32) * 4_usize.pow(blanks as u32);
        (10 * self.by_tiles[placement.len() - 1] / hardness).max(1)
    }
}
