//! The daily games at the family table.

use super::clue::{Clue, ClueRule, Mark};
use super::coach::{Played, is_reviewable};
use super::difficulty::Difficulty;
use super::game::Palpite;
use super::modes::{DOUBLE, QUAD, SINGLE, boards};
use super::schedule::PalpiteSchedule;
use super::squares::tally;
use crate::logic::contest::{Contest, MOST_POINTS, Performance, Row, Shade, Shown, Step};
use crate::logic::saves::{Fields, Game, GameId};
use crate::logic::words::word::Word;

pub const ON_ONE_BOARD: Contest =
    Contest { daily: SINGLE, symbol: "🟦", schedule: "palpite", deal, replay, judge, elsewhere: Some("term.ooo") };
pub const ON_TWO_BOARDS: Contest = Contest { daily: DOUBLE, elsewhere: Some("term.ooo/2"), ..ON_ONE_BOARD };
pub const ON_FOUR_BOARDS: Contest = Contest { daily: QUAD, elsewhere: Some("term.ooo/4"), ..ON_ONE_BOARD };

const FOR_A_LOSS: u8 = 2;

fn deal(id: GameId, schedule: &str) -> Option<Fields> {
    let secrets = PalpiteSchedule::new(schedule).secrets(id.date()?, boards(id.mode))?;
    Some(Palpite::new(secrets, ClueRule::Counted, Difficulty::Normal)?.write())
}

fn replay(id: GameId, dealt: &Fields, steps: &[Step]) -> Option<Fields> {
    let mut game = Palpite::read(id, dealt)?;
    for step in steps {
        game.guess(step.clone()?).ok()?;
    }
    game.give_up();
    Some(game.write())
}

/// Each guess beyond one a board costs a point.
fn judge(id: GameId, fields: &Fields) -> Option<Performance> {
    let game = Palpite::read(id, fields)?;
    let (boards, used) = (game.boards(), game.guesses().len());
    let shades = |clue: &Clue| clue.marks().map(shade).collect();
    let row = |(turn, guess): (usize, &Word)| {
        let clues = boards.iter().map(|board| board.clues.get(turn).map(shades).unwrap_or_default());
        Row { step: Some(guess.clone()), shown: Shown::Clues(clues.collect()) }
    };
    let points = if game.is_won() { MOST_POINTS - used.saturating_sub(boards.len()) as u8 } else { FOR_A_LOSS };
    // Links don't carry the difficulty, so everyone is judged by the same free choice of guesses.
    let played = Played { difficulty: Difficulty::Normal, ..Played::of(&game) };
    Some(Performance {
        points,
        brief: tally(&game),
        is_over: game.is_over(),
        rows: game.guesses().iter().enumerate().map(row).collect(),
        opinion: is_reviewable(&game).then(|| ("coach", played.skill_address(id.language))),
    })
}

fn shade(mark: Mark) -> Shade {
    match mark {
        Mark::Absent => Shade::Absent,
        Mark::Elsewhere => Shade::Elsewhere,
        Mark::Placed => Shade::Placed,
    }
}
