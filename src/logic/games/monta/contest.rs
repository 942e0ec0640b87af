//! The daily rack at the family table.

use super::game::{Monta, Move};
use super::modes::DAILY;
use super::rank::Rank;
use super::schedule::MontaSchedule;
use crate::logic::contest::{Contest, MOST_POINTS, Performance, Row, Shown, Step};
use crate::logic::saves::{Fields, Game, GameId};

pub const CONTEST: Contest =
    Contest { daily: DAILY, symbol: "🟩", schedule: "monta", deal, replay, judge, elsewhere: None };

/// However many hints it took, a win is worth more than stopping short.
const LEAST_FOR_A_WIN: u8 = 5;

fn deal(id: GameId, schedule: &str) -> Option<Fields> {
    Some(Monta::new(MontaSchedule::new(schedule).puzzle(id.date()?, id.language)?).write())
}

fn replay(id: GameId, dealt: &Fields, steps: &[Step]) -> Option<Fields> {
    let mut game = Monta::read(id, dealt)?;
    for step in steps {
        match step {
            Some(word) => game.play(Move::Word(word.clone())).ok()?,
            None => game.play(Move::Hint).or_else(|_| game.play(Move::Meaning)).ok()?,
        }
    }
    game.play(Move::Stop).ok()?;
    Some(game.write())
}

fn judge(id: GameId, fields: &Fields) -> Option<Performance> {
    let game = Monta::read(id, fields)?;
    let less_hints = |points: u8| points.saturating_sub(game.hints_used() as u8).max(LEAST_FOR_A_WIN);
    let points = match game.rank() {
        Rank::Beyond => less_hints(MOST_POINTS),
        Rank::Goal => less_hints(MOST_POINTS - 1),
        Rank::Close => 4,
        Rank::Great => 3,
        Rank::Good => 2,
        Rank::Fair | Rank::Start => 1,
    };
    let hints = if game.hints_used() > 0 { format!(" 💡{}", game.hints_used()) } else { String::new() };
    let brief = format!("{}/{}{hints}", game.score(), game.puzzle().goal());
    Some(Performance { points, brief, is_over: game.is_over(), rows: climb(&game), opinion: None })
}

/// The hints, the words that raised the rank, and the best word. A whole collection would not fit a link.
fn climb(game: &Monta) -> Vec<Row> {
    let (mut rows, mut rank) = (Vec::new(), Rank::Start);
    for past in game.moves() {
        match past {
            Move::Hint | Move::Meaning => rows.push(Row { step: None, shown: Shown::Hint }),
            Move::Word(word) => {
                let Some(found) = game.find(word) else { continue };
                let reached = Rank::of(found, game.puzzle().goal());
                if reached > rank || game.found().first() == Some(found) {
                    rows.push(Row { step: Some(word.clone()), shown: Shown::Points(found.score) });
                }
                rank = rank.max(reached);
            }
            Move::Stop | Move::GiveUp => {}
        }
    }
    rows
}
