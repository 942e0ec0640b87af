//! The daily match at the family table.

use super::duel_match::Match;
use super::modes::DAILY;
use super::schedule::DueloSchedule;
use super::seat::Seat;
use crate::logic::contest::{Contest, MOST_POINTS, Performance, Row, Shown, Step};
use crate::logic::saves::{Fields, Game, GameId};

pub const CONTEST: Contest =
    Contest { daily: DAILY, symbol: "🟥", schedule: "duelo", deal, replay, judge, elsewhere: None };

/// What matching the computer's total earns. Other totals earn in proportion.
const FOR_A_TIE: u32 = 7;

fn deal(id: GameId, schedule: &str) -> Option<Fields> {
    Some(DueloSchedule::new(schedule).game(id.date()?, id.language)?.write())
}

fn replay(id: GameId, dealt: &Fields, steps: &[Step]) -> Option<Fields> {
    let mut game = Match::read(id, dealt)?;
    steps.iter().try_for_each(|step| game.take_turn(Seat::First, step.clone())).ok()?;
    game.is_over().then(|| game.write())
}

fn judge(id: GameId, fields: &Fields) -> Option<Performance> {
    let game = Match::read(id, fields)?;
    let [own, computer] = game.totals();
    let row = |(round, step): (usize, &Step)| {
        let shown = if step.is_some() { Shown::Points(game.score(Seat::First, round)) } else { Shown::Pass };
        Row { step: step.clone(), shown }
    };
    Some(Performance {
        points: (FOR_A_TIE * own / computer.max(1)).clamp(1, MOST_POINTS.into()) as u8,
        brief: format!("{own}×{computer}"),
        is_over: game.is_over(),
        rows: game.turns(Seat::First).iter().enumerate().map(row).collect(),
        opinion: None,
    })
}
