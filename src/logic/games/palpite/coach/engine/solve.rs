//! The anytime search: quick passes that find a strategy, then wider ones that improve or prove it.

use super::bounds::{IMPOSSIBLE, floor};
use super::code::{Code, split};
use super::meter::{Meter, Watcher};
use super::position::Position;
use super::rank::rank;
use super::search::{Finding, search};
use super::strategy::Strategy;
use super::table;

/// How many guesses a [`Pass::Sketch`] considers, and how many secrets as guesses.
const SKETCH_SAMPLE: usize = 256;
/// The most clues spent on choosing one guess in a position that is too large for a table.
const RANKING_BUDGET: usize = 200_000_000;

/// One go over the game tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// Play the most revealing of a sample of the guesses. It is quick on lists of any size.
    Sketch,
    /// Try this many of the most promising guesses at each turn.
    Narrow(usize),
    /// Try every guess that no bound rules out.
    Full,
}

impl Pass {
    /// From a first answer to a proof. Each pass gives the next a total to beat.
    pub const TO_PROOF: &[Self] = &[Self::Sketch, Self::Narrow(3), Self::Narrow(24), Self::Full];
}

/// The result of a search.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The best strategy found that never runs out of guesses.
    pub strategy: Option<Strategy>,
    /// Whether nothing better exists. With no strategy, that means that there is none.
    pub proven: bool,
}

/// Looks for the strategy with the fewest guesses in all, starting with `opener` if there is one.
/// It returns when it has a proof, when the passes are done, or when `should_stop` says so.
pub fn solve(position: &Position, opener: Option<Code>, passes: &[Pass], should_stop: Watcher) -> Outcome {
    let (position, meter) = (&position.with_secrets_as_guesses(), &mut Meter::new(should_stop));
    let Some(opener) = opener else {
        let mut branch = Branch::default();
        for &pass in passes {
            branch.improve(position, pass, meter);
            meter.progress.total = branch.strategy.as_ref().map(|strategy| strategy.total);
        }
        return Outcome { strategy: branch.strategy, proven: branch.proven };
    };
    solve_after(position, opener, passes, meter, true)
}

/// The groups that a guess leaves have no secret in common, so each is a problem of its own.
fn solve_after(position: &Position, guess: Code, passes: &[Pass], meter: &mut Meter, reports: bool) -> Outcome {
    let impossible = Outcome { strategy: None, proven: true };
    if position.guesses_left == 0 {
        return impossible;
    }
    let mut groups = split(guess, &position.secrets);
    // Small groups first: a deadline then costs only the proofs that were dearest anyway.
    groups.sort_by_key(|group| group.1.len());
    let mut branches = vec![Branch::default(); groups.len()];
    let paid = position.secrets.len() as u32;
    let total =
        |branches: &[Branch]| branches.iter().try_fold(paid, |sum, branch| Some(sum + branch.strategy.as_ref()?.total));
    for &pass in passes {
        let sampled = (pass == Pass::Sketch).then(|| Position {
            secrets: Vec::new(),
            guesses: sample(&position.guesses, SKETCH_SAMPLE).collect(),
            ..*position
        });
        // Any strategy is worth more than a better one, so groups that have none go first.
        let mut order: Vec<usize> = (0..groups.len()).collect();
        order.sort_by_key(|&index| branches[index].strategy.is_some());
        for index in order {
            let (clue, secrets) = &groups[index];
            if branches[index].proven || meter.stopped() {
                continue;
            }
            let branch = &mut branches[index];
            if let Some(settled) = Branch::obvious(secrets, position.guesses_left - 1) {
                *branch = settled;
            } else {
                let before = sampled.as_ref().unwrap_or(position);
                branch.improve(&before.after(guess, *clue, secrets.clone()), pass, meter);
            }
            if branch.proven && branch.strategy.is_none() {
                return impossible;
            }
            if reports {
                meter.progress.proven_secrets += usize::from(branch.proven) * secrets.len();
                meter.progress.total = total(&branches);
            }
        }
    }
    let proven = branches.iter().all(|branch| branch.proven);
    let strategy = total(&branches).map(|total| {
        let clued = groups.iter().zip(branches);
        let branches = clued.filter_map(|(group, branch)| Some((group.0, branch.strategy?)));
        Strategy::new(guess, total, branches.collect())
    });
    Outcome { strategy, proven }
}

/// What the passes so far have made of one position.
#[derive(Clone, Default)]
struct Branch {
    strategy: Option<Strategy>,
    proven: bool,
}

impl Branch {
    /// Settles the positions that leave no choice: one secret or two, or a last guess.
    fn obvious(secrets: &[Code], guesses_left: u8) -> Option<Self> {
        (secrets.len() <= 2 || guesses_left <= 1).then(|| Self {
            strategy: (secrets.len() <= guesses_left.into())
                .then(|| Strategy::new(secrets[0], floor(secrets.len()), Vec::new())),
            proven: true,
        })
    }

    fn improve(&mut self, position: &Position, pass: Pass, meter: &mut Meter) {
        if self.proven || meter.stopped() {
            return;
        }
        if let Some(settled) = Self::obvious(&position.secrets, position.guesses_left) {
            *self = settled;
            return;
        }
        let limit = self.strategy.as_ref().map_or(IMPOSSIBLE, |strategy| strategy.total);
        let fits = table::fits(&position.secrets, position.guesses.len());
        let Finding { strategy, complete } = match pass {
            Pass::Narrow(width) if fits => search(position, width, limit, meter),
            Pass::Full if fits => search(position, usize::MAX, limit, meter),
            _ => follow_most_revealing(position, pass, meter),
        };
        if let Some(strategy) = strategy.filter(|strategy| strategy.total < limit) {
            self.strategy = Some(strategy);
        }
        let at_floor = |strategy: &Strategy| strategy.total == floor(position.secrets.len());
        self.proven = complete || self.strategy.as_ref().is_some_and(at_floor);
    }
}

/// Commits to one guess, chosen by ranking, and goes on with the smaller positions that it leaves.
fn follow_most_revealing(position: &Position, pass: Pass, meter: &mut Meter) -> Finding {
    let Position { secrets, guesses, .. } = position;
    let count = match pass {
        Pass::Sketch => SKETCH_SAMPLE,
        _ => (RANKING_BUDGET / secrets.len() / 2).max(SKETCH_SAMPLE),
    };
    // Secrets go first, because of two guesses that reveal the same, one that may win is better.
    let choices: Vec<Code> = sample(secrets, count).chain(sample(guesses, count)).collect();
    let guess = rank(secrets, &choices)[0].guess;
    meter.spend(secrets.len() * choices.len());
    let strategy = solve_after(position, guess, &[pass], meter, false).strategy;
    Finding { strategy, complete: false }
}

/// At most `count` words, spread evenly.
fn sample(words: &[Code], count: usize) -> impl Iterator<Item = Code> {
    words.iter().copied().step_by(words.len().div_ceil(count).max(1))
}
