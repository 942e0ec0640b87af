//! How near a word is to the goal.

use crate::logic::rack::Scored;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Start,
    Fair,
    Good,
    Great,
    Close,
    Goal,
    Beyond,
}

/// What earns a rank. One dear letter on the bonus can make most of a goal, so points alone would flatter a tiny word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pub rank: Rank,
    /// Of the goal.
    pub percent: u32,
    pub letters: usize,
}

/// The ranks on the way to the goal.
pub const LADDER: [Rung; 5] = [
    Rung { rank: Rank::Fair, percent: 0, letters: 2 },
    Rung { rank: Rank::Good, percent: 45, letters: 3 },
    Rung { rank: Rank::Great, percent: 65, letters: 4 },
    Rung { rank: Rank::Close, percent: 85, letters: 5 },
    Rung { rank: Rank::Goal, percent: 100, letters: 0 },
];

impl Rung {
    pub fn points(self, goal: u32) -> u32 {
        (goal * self.percent).div_ceil(100)
    }
}

impl Rank {
    pub fn of(found: &Scored, goal: u32) -> Rank {
        if found.score > goal {
            return Rank::Beyond;
        }
        let is_earned = |rung: &&Rung| found.score >= rung.points(goal) && found.word.len() >= rung.letters;
        LADDER.iter().rfind(is_earned).map_or(Rank::Start, |rung| rung.rank)
    }

    /// The rung above this rank, until the goal.
    pub fn next(self) -> Option<Rung> {
        LADDER.into_iter().find(|rung| rung.rank > self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::words::word::word;

    #[test]
    fn a_rank_takes_both_points_and_letters() {
        for (text, score, rank) in [
            ("ah", 11, Rank::Fair),
            ("tala", 6, Rank::Fair),
            ("tabu", 7, Rank::Good),
            ("aha", 14, Rank::Good),
            ("ilha", 13, Rank::Great),
            ("bilha", 12, Rank::Great),
            ("batalha", 14, Rank::Close),
            ("ah", 15, Rank::Goal),
            ("ah", 16, Rank::Beyond),
        ] {
            assert_eq!(Rank::of(&Scored { word: word(text), score }, 15), rank, "{text} {score}");
        }
    }
}
