//! What a review says of a turn.

use strum::IntoStaticStr;

use crate::logic::games::mosaico::engine::{Choice, Verdict};

/// Worth is an estimate, so a move that gives up less than this is as good as any.
const NEGLIGIBLE: u32 = 3;
const COSTLIEST: usize = 3;

/// The moves that a turn can show, in the order in which they are offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Shown {
    Played,
    Familiar,
    /// It forms a rare word.
    Best,
}

/// A move that was better than the one played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Better {
    pub kind: Shown,
    pub choice: Choice,
    /// How much more it was worth, in whole points.
    pub gain: u32,
}

/// The familiar one comes first, and a rare one only if it is better still.
pub fn better_moves(verdict: &Verdict) -> Vec<Better> {
    let (familiar, best) = (verdict.familiar_cost().round() as u32, verdict.cost().round() as u32);
    let moves = [
        (familiar >= NEGLIGIBLE).then_some(Better {
            kind: Shown::Familiar,
            choice: verdict.best_familiar,
            gain: familiar,
        }),
        (best >= familiar + NEGLIGIBLE).then_some(Better { kind: Shown::Best, choice: verdict.best, gain: best }),
    ];
    moves.into_iter().flatten().collect()
}

/// What she could have found ranks above what only a rare word would have won.
pub fn costliest(verdicts: impl Iterator<Item = (usize, Verdict)>) -> Vec<(usize, Better)> {
    let mut turns: Vec<_> =
        verdicts.filter_map(|(step, verdict)| Some((step, *better_moves(&verdict).first()?))).collect();
    turns.sort_by_key(|(_, better)| (better.kind == Shown::Best, std::cmp::Reverse(better.gain)));
    turns.truncate(COSTLIEST);
    turns
}
