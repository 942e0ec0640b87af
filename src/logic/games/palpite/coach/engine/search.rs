//! Branch and bound over the game tree of one position.
//!
//! [`Search::solve`] chooses among the guesses for a set of secrets, and [`Search::try_guess`] adds
//! up the groups that one guess leaves. Both take a limit, and give up as soon as a lower bound
//! reaches it.

use std::cmp::Reverse;

use super::bounds::{IMPOSSIBLE, Verdict, floor};
use super::code::Code;
use super::demands::Demands;
use super::groups::Grouper;
use super::memo::{Memo, Terms};
use super::meter::Meter;
use super::position::Position;
use super::scan::{Prospect, Shortlist, scan};
use super::strategy::Strategy;
use super::table::{SecretId, Table};
use super::vector::planes;
use crate::logic::games::palpite::Difficulty;

/// What one search of a position found.
pub struct Finding {
    /// The best strategy found that costs less than the limit.
    pub strategy: Option<Strategy>,
    /// Whether only sound bounds cut the search, so that nothing cheaper exists.
    pub complete: bool,
}

/// Searches for a strategy that costs less than `limit`, trying at most `width` guesses a turn.
pub fn search(position: &Position, width: usize, limit: u32, meter: &mut Meter) -> Finding {
    match planes(position.secrets[0].length()) {
        1 => Search::<1>::run(position, width, limit, meter),
        _ => Search::<2>::run(position, width, limit, meter),
    }
}

struct Search<'a, 'w, const PLANES: usize> {
    table: Table<PLANES>,
    difficulty: Difficulty,
    width: usize,
    /// Set when the width or the deadline passes over a guess that no bound ruled out. From then
    /// on verdicts are estimates, though every strategy in them is still playable at its total.
    guessed: bool,
    memo: Memo,
    grouper: Grouper,
    meter: &'a mut Meter<'w>,
}

impl<'a, 'w, const PLANES: usize> Search<'a, 'w, PLANES> {
    fn run(position: &Position, width: usize, limit: u32, meter: &'a mut Meter<'w>) -> Finding {
        let mut search = Self {
            // A glance settles most small positions, and needs no guesses but the secrets.
            table: Table::new(&position.secrets, &[]),
            difficulty: position.difficulty,
            width,
            guessed: false,
            memo: Memo::default(),
            grouper: Grouper::new(),
            meter,
        };
        let set: Vec<SecretId> = (0..position.secrets.len() as SecretId).collect();
        let terms = Terms { guesses_left: position.guesses_left, demands: Demands::default() };
        let verdict = match search.glance(&set, &terms) {
            Verdict::AtLeast(bound) if bound < limit => {
                search.table = Table::new(&position.secrets, &position.guesses);
                search.meter.spend(set.len() * search.table.guesses.len());
                search.solve(&set, &terms, limit)
            }
            verdict => verdict,
        };
        let strategy = match verdict {
            Verdict::Solved(strategy) if strategy.total < limit => Some(strategy),
            _ => None,
        };
        Finding { strategy, complete: !search.guessed }
    }

    /// What can be said of a set without a scan: by trying its own members, and from the memo.
    fn glance(&mut self, set: &[SecretId], terms: &Terms) -> Verdict {
        let least = floor(set.len());
        let solved_by = |guess: Code, total| Verdict::Solved(Strategy::new(guess, total, vec![]));
        if usize::from(terms.guesses_left) < set.len().min(2) {
            return Verdict::AtLeast(IMPOSSIBLE);
        }
        if let Some(verdict) = self.memo.recall(set, terms) {
            return verdict;
        }
        // Only a member that tells all the others apart reaches the floor. Failing that, one that
        // leaves a single pair costs one more, and so is the best.
        let mut leaves_a_pair = None;
        for &member in set {
            let clues = set.iter().map(|&secret| self.table.clue(member.into(), secret));
            let word = self.table.guesses[usize::from(member)];
            match self.grouper.repeats(clues, 1).clashes {
                0 => return solved_by(word, least),
                1 if terms.guesses_left > 2 => leaves_a_pair = leaves_a_pair.or(Some(word)),
                _ => {}
            }
        }
        leaves_a_pair.map_or(Verdict::AtLeast(least + 1), |word| solved_by(word, least + 1))
    }

    /// The best strategy for a set if it costs less than `limit`, or else a bound of at least
    /// `limit`. The set is one that a [`Self::glance`] left open.
    fn solve(&mut self, set: &[SecretId], terms: &Terms, mut limit: u32) -> Verdict {
        // With two guesses left, the first must tell every secret apart, which costs 2n at most.
        let last_chance = terms.guesses_left == 2;
        if last_chance {
            limit = limit.min(floor(set.len()) + 2);
        }
        let Shortlist { mut prospects, rest } =
            scan(&self.table, &mut self.grouper, set, &terms.demands, limit, self.width);
        self.meter.spend(set.len() * self.table.guesses.len() / 4);
        let mut best = None;
        // The least that the guesses passed over might cost, and the same for those that failed.
        let mut untried = rest;
        let mut failed = IMPOSSIBLE;
        let mut tried = 0;
        while let Some(Reverse(prospect)) = prospects.pop() {
            if prospect.floor >= limit || tried == self.width || self.meter.stopped() {
                untried = untried.min(prospect.floor);
                break;
            }
            tried += 1;
            match self.try_guess(set, terms, prospect, limit) {
                Verdict::Solved(strategy) => {
                    limit = strategy.total;
                    best = Some(strategy);
                }
                Verdict::AtLeast(bound) => failed = failed.min(bound),
            }
        }
        self.guessed |= untried < limit;
        let verdict = match best {
            Some(strategy) => Verdict::Solved(strategy),
            None if last_chance && limit > floor(set.len()) + 1 => Verdict::AtLeast(IMPOSSIBLE),
            None => Verdict::AtLeast(untried.min(failed).max(limit)),
        };
        self.memo.record(set, terms, verdict.clone());
        verdict
    }

    /// The best strategy that starts with a guess if it costs less than `limit`, or else a bound
    /// of at least `limit`.
    fn try_guess(&mut self, set: &[SecretId], terms: &Terms, prospect: Prospect, limit: u32) -> Verdict {
        if terms.guesses_left == 2 && prospect.pairs > 0 {
            return Verdict::AtLeast(IMPOSSIBLE);
        }
        self.meter.spend(set.len() * 16);
        let guess = prospect.guess as usize;
        let word = self.table.guesses[guess];
        let (members, mut groups) = self.grouper.large_groups(set, |secret| self.table.clue(guess, secret));
        groups.sort_unstable_by_key(|(clue, range)| (range.len(), *clue));

        // The total starts with every group at its floor, and rises as each is looked at: first
        // all of them by a glance, which often suffices, and only then by a search.
        let mut total = prospect.floor;
        let mut branches = Vec::new();
        let mut open = Vec::new();
        for (clue, range) in groups {
            let group = &members[range];
            let terms = Terms {
                guesses_left: terms.guesses_left - 1,
                demands: terms.demands.after(word, clue, self.difficulty),
            };
            let verdict = self.glance(group, &terms);
            total = (total - floor(group.len())).saturating_add(verdict.cost());
            if total >= limit {
                return Verdict::AtLeast(total);
            }
            match verdict {
                Verdict::Solved(strategy) => branches.push((clue, strategy)),
                Verdict::AtLeast(bound) => open.push((clue, group, terms, bound)),
            }
        }
        for (clue, group, terms, bound) in open {
            let others = total - bound;
            let verdict = self.solve(group, &terms, limit - others);
            total = others.saturating_add(verdict.cost());
            match verdict {
                Verdict::Solved(strategy) => branches.push((clue, strategy)),
                Verdict::AtLeast(_) => return Verdict::AtLeast(total),
            }
        }
        Verdict::Solved(Strategy::new(word, total, branches))
    }
}
