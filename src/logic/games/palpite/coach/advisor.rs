//! The coach at one turn. It searches while one board is open, and weighs guesses while more are.

use std::cmp::Reverse;

use super::engine::{Code, rank};
use super::evidence::Evidence;
use super::plan::{Effort, Plan};
use super::possible::Possible;
use super::situation::Situation;
use super::skill::Skill;
use super::spread::Spread;
use super::vocabulary::Vocabulary;

const MOST_SUGGESTED: usize = 5;
/// How many of the most revealing guesses compete for the places after the first.
const CONTENDERS: usize = 8;

pub(super) struct Advisor<'a> {
    vocabulary: &'a Vocabulary,
    pub evidence: &'a Evidence,
    /// The open boards that some word fits.
    pub boards: Vec<Possible<'a>>,
}

/// The coach's moves, the best first.
#[derive(Default)]
pub(super) struct Shortlist {
    /// On one board, each has the average number of guesses to finish, in tenths.
    pub moves: Vec<(Code, Option<usize>)>,
    /// Whether a search of every possible word proved that no familiar word beats the first.
    pub is_proven: bool,
}

impl<'a> Advisor<'a> {
    pub fn new(vocabulary: &'a Vocabulary, evidence: &'a Evidence) -> Self {
        let boards = evidence.open().map(|(board, clues)| Possible::new(vocabulary, board, clues));
        Advisor { vocabulary, evidence, boards: boards.filter(|board| !board.words.is_empty()).collect() }
    }

    /// `None` if no word that it knows fits an open board.
    pub fn best(&self) -> Option<Code> {
        match &self.boards[..] {
            [] => None,
            [board] => {
                Some(self.situation(board, board.searched()).best_betting_on(&board.likely, Effort::REVIEW).guess)
            }
            _ => self.spread_moves().first().copied(),
        }
    }

    /// A guess's skill, and the coach's own move.
    pub fn judge(&self, guess: Code) -> Option<(Skill, Code)> {
        let [board] = &self.boards[..] else {
            return self.best().map(|best| (self.spread().skill(guess, best), best));
        };
        let situation = self.situation(board, board.searched());
        let best = situation.best_betting_on(&board.likely, Effort::REVIEW);
        let mut skill = Skill::on_one_board(guess, &situation, best);
        // To leave plurals and conjugations out of account is sound play too.
        if skill < Skill::BEST && (1..board.searched().len()).contains(&board.likely.len()) {
            let narrower = self.situation(board, &board.likely);
            skill = skill.max(Skill::on_one_board(guess, &narrower, narrower.best(Effort::REVIEW)));
        }
        Some((skill, best.guess))
    }

    pub fn shortlist(&self) -> Shortlist {
        match &self.boards[..] {
            [] => Shortlist::default(),
            [board] => {
                let (plans, secrets) = (self.plans(board), board.searched().len());
                let tenths = |plan: &Plan| (10 * plan.total as usize + secrets / 2) / secrets;
                Shortlist {
                    moves: plans.iter().map(|plan| (plan.guess, Some(tenths(plan)))).collect(),
                    is_proven: plans[0].proven && !board.is_sampled(),
                }
            }
            _ => Shortlist {
                moves: self.spread_moves().into_iter().take(MOST_SUGGESTED).map(|guess| (guess, None)).collect(),
                is_proven: false,
            },
        }
    }

    /// There is at least one.
    fn plans(&self, board: &Possible<'a>) -> Vec<Plan> {
        let openers = self.openers();
        if !openers.is_empty() {
            return openers;
        }
        let situation = self.situation(board, board.searched());
        let best = situation.best_betting_on(&board.likely, Effort::ASSIST);
        // With two words left, or on the last turn, only a guess that may win is worth naming.
        let must_try = board.words.len() <= 2 || self.evidence.must_hit();
        let contenders = situation.most_revealing().filter(|&guess| !must_try || board.has(guess));
        let plan = |guess: Code| Plan { guess, total: situation.cost(guess, Effort::GLANCE), proven: false };
        let mut plans: Vec<Plan> = contenders.filter(|&guess| guess != best.guess).take(CONTENDERS).map(plan).collect();
        plans.sort_by_cached_key(|plan| {
            (Reverse(situation.wins(plan.guess)), plan.total, !board.likely.contains(&plan.guess))
        });
        plans.insert(0, best);
        plans.truncate(MOST_SUGGESTED);
        // She may rather try her luck, so one of them always can win.
        if !plans.iter().any(|plan| board.has(plan.guess)) {
            let bets = if board.likely.is_empty() { &board.words } else { &board.likely };
            plans.truncate(MOST_SUGGESTED - 1);
            plans.push(plan(rank(board.searched(), bets)[0].guess));
        }
        plans
    }

    /// The book's first moves, if this is the first turn.
    fn openers(&self) -> Vec<Plan> {
        self.vocabulary.openers(self.evidence.difficulty).filter(|_| self.evidence.rows() == 0).collect()
    }

    fn spread_moves(&self) -> Vec<Code> {
        let openers = self.openers();
        if openers.is_empty() { self.spread().ranked() } else { openers.iter().map(|plan| plan.guess).collect() }
    }

    fn situation(&self, board: &Possible<'a>, secrets: &[Code]) -> Situation<'a> {
        Situation::new(self.vocabulary, self.evidence, board.clues, secrets)
    }

    fn spread(&self) -> Spread<'_> {
        Spread { vocabulary: self.vocabulary, boards: &self.boards, must_hit: self.evidence.must_hit() }
    }
}
