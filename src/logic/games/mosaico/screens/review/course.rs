//! A game as a review steps through it, whether it was played here or read from a file.

use std::rc::Rc;

use crate::logic::games::mosaico::gcg::{self, Entry, Fault, Record, RecordError};
use crate::logic::games::mosaico::{Board, Game, LayoutName, Move, Rules, View};
use crate::logic::named::Named;
use crate::logic::words::language::Language;

/// A long game has a tenth of these.
pub const MOST_STEPS: usize = 500;
pub const MOST_PLAYERS: usize = 4;

#[derive(Debug, PartialEq)]
pub struct Course {
    pub language: Language,
    pub rules: Rules,
    /// In the order of their first turns.
    pub names: Vec<String>,
    pub steps: Vec<Step>,
    /// After the last step.
    pub board: Rc<Board>,
}

#[derive(Debug, PartialEq)]
pub struct Step {
    pub player: usize,
    pub entry: Entry,
    /// Every player's, after it.
    pub totals: [i32; MOST_PLAYERS],
    /// What the engine needs to judge it. A bonus has none, nor has a move whose rack the record lacks.
    pub turn: Option<(View, Move)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CourseError {
    /// It is past [`MOST_STEPS`], [`MOST_PLAYERS`] or the size of a record.
    TooBig,
    NoMoves,
    /// The line is counted from 1.
    At(usize, Fault),
}

impl Course {
    /// Few files say which tiles and squares they used, so it takes the first under which the scores are right.
    pub fn read(text: &str) -> Result<Course, CourseError> {
        let mut others = Language::all().flat_map(|language| LayoutName::all().map(move |name| (language, name)));
        let record = Record::read(text, None, None).or_else(|error| {
            let read = |(language, name): (_, LayoutName)| Record::read(text, Some(language), Some(name.layout())).ok();
            let may_be_another = matches!(error, RecordError::At { fault: Fault::Score { .. }, .. });
            may_be_another.then(|| others.find_map(read)).flatten().ok_or(error)
        });
        Course::of_record(record.map_err(|error| match error {
            RecordError::TooBig => CourseError::TooBig,
            RecordError::Empty => CourseError::NoMoves,
            RecordError::At { line, fault, .. } => CourseError::At(line, fault),
        })?)
    }

    /// Its players have no names: the page gives them theirs.
    pub fn of_game(game: &Game) -> Result<Course, CourseError> {
        let mut course = Course::read(&gcg::write(game, ["", ""]))?;
        // The game knows what a record loses: the scoreless turns, and which tiles the bag had.
        let turns = game.turns().iter().filter(|turn| turn.played != Move::Resign);
        for (step, turn) in course.steps.iter_mut().zip(turns) {
            step.turn = Some((turn.view.clone(), turn.played));
        }
        course.names = vec![String::new(); 2];
        Ok(course)
    }

    fn of_record(Record { language, rules, players, entries, board }: Record) -> Result<Course, CourseError> {
        if entries.len() > MOST_STEPS {
            return Err(CourseError::TooBig);
        }
        let (mut nicks, mut steps, mut totals) = (Vec::new(), Vec::new(), [0; MOST_PLAYERS]);
        for entry in entries {
            let player = nicks.iter().position(|nick| *nick == entry.nick).unwrap_or(nicks.len());
            nicks.extend((player == nicks.len()).then(|| entry.nick.clone()));
            *totals.get_mut(player).ok_or(CourseError::TooBig)? = entry.total;
            steps.push(Step { player, totals, turn: entry.turn(language), entry });
        }
        let name = |nick: String| {
            let listed = players.iter().find(|(other, name)| *other == nick && !name.is_empty());
            listed.map_or(nick, |(_, name)| name.clone())
        };
        let names = nicks.into_iter().map(name).collect();
        if steps.is_empty() { Err(CourseError::NoMoves) } else { Ok(Course { language, rules, names, steps, board }) }
    }

    /// The board after a step.
    pub fn board_after(&self, step: usize) -> &Board {
        self.steps.get(step + 1).map_or(&self.board, |next| &next.entry.board)
    }
}
