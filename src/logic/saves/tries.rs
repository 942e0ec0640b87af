//! Several tries at one puzzle, from other devices or tabs: which are kept, and which one counts.

use std::cmp::Reverse;

use super::id::GameId;
use super::record::{Entry, Outcome, Stage};

/// A record, with how it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Try {
    pub entry: Entry,
    pub outcome: Outcome,
}

impl Try {
    pub fn new(id: GameId, entry: Entry) -> Option<Try> {
        let outcome = (id.mode.outcome)(id.language, &entry.game)?;
        ((outcome.stage != Stage::Begun) == entry.finished.is_some()).then_some(Try { entry, outcome })
    }

    pub fn read(id: GameId, line: &str) -> Option<Try> {
        Try::new(id, Entry::parse(line, id.mode.version).ok()?)
    }

    pub fn is_won(&self) -> bool {
        self.outcome.stage == Stage::Won
    }

    pub fn is_won_on_its_day(&self) -> bool {
        self.is_won() && self.entry.on_its_day
    }

    /// Over, and not won.
    pub fn ends_streak(&self) -> bool {
        self.entry.finished.is_some() && !self.is_won()
    }

    /// The greater counts. The order is total, so that merges agree in any order.
    pub fn rank(&self) -> impl Ord + use<> {
        let Try { entry, outcome } = self;
        let result = (self.is_won_on_its_day(), outcome.stage, outcome.merit);
        (result, entry.on_its_day, Reverse(entry.finished), entry.to_string())
    }
}

/// Drops repeats, and tries that another goes on from. Lines that cannot be read here are kept.
pub fn distinct(id: GameId, lines: Vec<String>) -> Vec<String> {
    let tries: Vec<Option<Try>> = lines.iter().map(|line| Try::read(id, line)).collect();
    let is_continued = |earlier: &Try| tries.iter().flatten().any(|later| later.entry.continues(&earlier.entry));
    let mut kept: Vec<String> = Vec::new();
    for (line, read) in lines.iter().zip(&tries) {
        if let (Err(place), false) = (kept.binary_search(line), read.as_ref().is_some_and(is_continued)) {
            kept.insert(place, line.clone());
        }
    }
    kept
}

pub fn best(id: GameId, lines: &[String]) -> Option<Try> {
    lines.iter().filter_map(|line| Try::read(id, line)).max_by_key(Try::rank)
}
