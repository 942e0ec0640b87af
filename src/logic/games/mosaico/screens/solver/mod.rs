//! The solver: a position from a game played anywhere, and its best moves. It searches whenever there is a rack.

mod actions;
mod address;
mod editor;
mod setup;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use strum::IntoStaticStr;

pub use self::actions::Action;
use self::address::Asked;
use self::editor::Editor;
pub use self::setup::Setup;
use crate::logic::games::mosaico::engine::Ranking;
use crate::logic::games::mosaico::screens::study_words::StudyWords;
use crate::logic::games::mosaico::search::{Findings, Listed, Search};
use crate::logic::games::mosaico::worker::Request;
use crate::logic::games::mosaico::{Cursor, Face, Move, Position, PositionError, Premium, View};
use crate::logic::link::Address;
use crate::logic::screen::{Effect, Screen, Status, World};
use crate::logic::worker::Job;

/// No bag has more, and each one multiplies the search.
pub const MOST_BLANKS: usize = 3;
const PAGE: usize = 30;

/// What she is doing, which decides what a tap on the board means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Panel {
    Tiles,
    Moves,
    Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    RackIsFull,
    BadPosition(PositionError),
    BadRules,
    /// A value or the bonus is no number from 0 to 255.
    BadNumber,
    Played(u32),
}

pub struct SolverScreen {
    pub setup: Setup,
    pub editor: Editor,
    pub panel: Panel,
    pub ranking: Ranking,
    pub hides_rare: bool,
    pub brush: Premium,
    pub is_mirrored: bool,
    pub status: Status<Note>,
    pub words: StudyWords,
    pub job: Option<Job<Request>>,
    /// The last answer, with what it answers.
    found: Option<(Search, Rc<Findings>)>,
    /// The move that she tapped. It is known by itself, as the list changes when the whole dictionary arrives.
    tapped: Option<Move>,
    count: usize,
    /// What playing, pasting and clearing replaced.
    earlier: Vec<Position>,
}

impl Screen for SolverScreen {
    type Input = Address;
    type Action = Action;

    fn open(asked: &Address, world: &mut World) -> SolverScreen {
        let Asked { language, setup, position, ranking, hides_rare, left } = address::read(asked, world);
        let mut status = Status::default();
        match (&position, &setup) {
            (Err(error), _) => status.refuse(Note::BadPosition(*error)),
            (_, None) => status.refuse(Note::BadRules),
            _ => {}
        }
        let position = position.unwrap_or_default();
        let earlier = left.into_iter().filter(|left| *left != position).collect();
        SolverScreen {
            setup: setup.unwrap_or_else(|| Setup::remembered(language, &world.saves)),
            panel: if position.rack.is_empty() { Panel::Tiles } else { Panel::Moves },
            editor: Editor::new(position),
            ranking,
            hides_rare,
            brush: Premium::DoubleLetter,
            is_mirrored: true,
            status,
            words: StudyWords::default(),
            job: None,
            found: None,
            tapped: None,
            count: PAGE,
            earlier,
        }
    }

    fn refresh(&mut self, world: &mut World) {
        self.words = StudyWords::of(self.setup.language, world);
        self.job = self.search().and_then(|search| self.words.job(Request::Search(search)));
    }

    fn act(&mut self, action: Action, world: &mut World) {
        let (address, setup) = (self.address(), self.setup.clone());
        if !matches!(action, Action::Answered(_)) {
            self.status.clear();
        }
        self.apply(action, world);
        if self.setup.rules != setup.rules && self.setup.language == setup.language {
            self.setup.remember(&world.saves);
        }
        let changed = self.address();
        if changed != address {
            (self.tapped, self.count) = (None, PAGE);
            address::keep(&changed, &world.saves);
            world.effects.push(Effect::Remember(changed));
        }
    }
}

impl SolverScreen {
    /// `None` while the search is under way, and when there is nothing to search with.
    pub fn findings(&self) -> Option<&Rc<Findings>> {
        let (answered, findings) = self.found.as_ref()?;
        // A longer list of the same moves doesn't take the shorter one away.
        (Search { count: answered.count, ..self.search()? } == *answered).then_some(findings)
    }

    /// The move that is shown on the board: the one that she tapped, or else the first.
    pub fn chosen(&self) -> Option<Listed> {
        let moves = &self.findings().filter(|_| self.panel == Panel::Moves)?.moves;
        moves.iter().find(|listed| Some(listed.choice.played) == self.tapped).or(moves.first()).copied()
    }

    pub fn cursor(&self) -> Option<Cursor> {
        let square = self.editor.cursor.filter(|_| self.panel != Panel::Moves)?;
        Some(Cursor { square, direction: self.editor.direction })
    }

    pub fn has_too_many_blanks(&self) -> bool {
        self.editor.rack.iter().filter(|&&face| face == Face::BLANK).count() > MOST_BLANKS
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn address(&self) -> Address {
        address::write(&self.setup, &self.editor.position(), self.ranking, self.hides_rare)
    }

    fn search(&self) -> Option<Search> {
        (!self.editor.rack.is_empty() && !self.has_too_many_blanks()).then(|| Search {
            rules: self.setup.rules.clone(),
            view: View::of(self.editor.position(), self.setup.language),
            ranking: self.ranking,
            hides_rare: self.hides_rare,
            count: self.count,
        })
    }
}
