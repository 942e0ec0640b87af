//! A game being played: daily, free, or against a friend's secret.

mod deal;
mod first_guess;
mod moves;
mod spot;
#[cfg(test)]
mod tests;

pub use deal::{Choices, FREE_LENGTHS};
pub use first_guess::FirstGuess;
pub use spot::{Arrow, Place, Spot};

use crate::logic::calendar::Date;
use crate::logic::games::palpite::modes::{self, FREE_MODES, FRIEND};
use crate::logic::games::palpite::{Breach, Difficulty, Draft, Explanation, Palpite, Route};
use crate::logic::saves::{GameId, Mode};
use crate::logic::screen::{Caption, Daily, DayProblem, Effect, Screen, Session, Source, Status, Waiting, World};
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::logic::words::word::Word;

/// Which game is asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    /// Without a date, today's puzzle.
    Day(Daily, Option<Date>, Language),
    Free(Language),
    /// Free play stands in for a game that this device doesn't have.
    Saved(GameId),
    /// A puzzle that came by link.
    Challenge(GameId, Palpite),
}

impl Start {
    fn source(&self, world: &World) -> (Source, Option<DayProblem>) {
        match *self {
            Start::Day(daily, date, language) => daily.source(date, language, FREE_MODES, &world.saves),
            Start::Free(language) => (Source::Free(FREE_MODES, language), None),
            Start::Saved(id) if world.saves.counted(id).is_none() => (Source::Free(FREE_MODES, id.language), None),
            Start::Saved(id) | Start::Challenge(id, _) => (Source::Fixed(id), None),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Type(Letter),
    Erase,
    Clear,
    Send,
    Point(Spot),
    Step(Arrow),
    Difficulty(Difficulty),
    Length(usize),
    /// Free play in this mode, unless a game is under way.
    NewGame(Mode),
    GiveUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Invitation,
    Chosen(Difficulty),
    /// A guess has just got its clues.
    Played,
    Explained(Letter, Explanation),
    /// An arrow key has reached this cell of the draft.
    AtCell(usize),
    TooShort {
        typed: usize,
    },
    RowFull,
    NotAWord(Word),
    Repeated(Word),
    Breach(Difficulty, Breach),
}

/// Follows a saved draft that was sent, and waits for word data.
const SENT: char = '!';

pub struct Play {
    start: Start,
    session: Session<Palpite>,
    pub day_problem: Option<DayProblem>,
    /// The saved game, or else the challenge. A dictionary game has neither until its first guess, so
    /// that the board takes letters before any word data has arrived.
    pub game: Option<Palpite>,
    /// What a game that has not begun will be played under.
    pub choices: Choices,
    pub draft: Draft,
    /// The draft was sent, and is played when the words arrive.
    pub waiting: Option<Waiting>,
    /// The last move was made on this screen, so its tiles turn over.
    pub has_just_moved: bool,
    /// The revealed tile whose clue is being explained.
    pub inspected: Option<Place>,
    pub status: Status<Note>,
}

impl Screen for Play {
    type Input = Start;
    type Action = Action;

    fn open(start: &Start, world: &mut World) -> Play {
        let (source, day_problem) = start.source(world);
        let session = Session::open(source, world);
        let mut play = Play {
            start: start.clone(),
            choices: Choices::read(session.id.mode, &world.saves),
            session,
            day_problem,
            game: None,
            draft: Draft::new(0),
            waiting: None,
            has_just_moved: false,
            inspected: None,
            status: Status::default(),
        };
        play.follow_session(true, world);
        play
    }

    fn refresh(&mut self, world: &mut World) {
        if self.day_problem.is_some() && self.start.source(world).1 != self.day_problem {
            *self = Play::open(&self.start, world);
        }
        let is_another_game = self.session.refresh(world);
        self.follow_session(is_another_game, world);
        if self.waiting.is_some() {
            self.send(world);
        }
    }

    fn act(&mut self, action: Action, world: &mut World) {
        match action {
            Action::Point(spot) => self.point(spot),
            Action::Step(arrow) => self.step(arrow),
            Action::NewGame(mode) => self.new_game(mode, world),
            _ if self.finished().is_some() => {}
            Action::Type(letter) if self.draft.type_letter(letter) => self.edited(world),
            Action::Type(_) => self.status.refuse(Note::RowFull),
            Action::Erase => {
                self.draft.erase();
                self.edited(world);
            }
            Action::Clear => {
                self.draft = Draft::new(self.length());
                self.edited(world);
            }
            Action::Send => {
                self.send(world);
                if self.waiting == Some(Waiting::Failed) {
                    world.effects.push(Effect::RetryDownloads);
                }
            }
            Action::Difficulty(difficulty) => {
                Choices::keep_difficulty(difficulty, self.id().mode, &world.saves);
                self.status.say(Note::Chosen(difficulty));
            }
            Action::Length(length) => Choices::keep_length(length, &world.saves),
            Action::GiveUp => self.give_up(world),
        }
        self.follow_session(false, world);
    }
}

impl Play {
    pub fn id(&self) -> GameId {
        self.session.id
    }

    pub fn caption(&self) -> Caption {
        self.session.caption()
    }

    pub fn length(&self) -> usize {
        self.draft.cells().len()
    }

    pub fn board_count(&self) -> usize {
        modes::boards(self.id().mode)
    }

    pub fn finished(&self) -> Option<&Palpite> {
        self.game.as_ref().filter(|game| game.is_over())
    }

    /// Before a guess there is nothing to give up, and a day's puzzle stays open.
    pub fn can_give_up(&self) -> bool {
        let is_under_way = |game: &Palpite| !game.guesses().is_empty() && !game.is_over();
        !self.id().mode.is_daily && self.game.as_ref().is_some_and(is_under_way)
    }

    /// Takes the session's game, which another tab or the calendar may have moved on.
    fn follow_session(&mut self, is_another_game: bool, world: &mut World) {
        let game = match (self.session.game(), &self.start) {
            (None, Start::Challenge(_, puzzle)) => Some(puzzle),
            (saved, _) => saved,
        };
        self.choices = Choices::read(self.id().mode, &world.saves);
        let length = game.map_or(self.choices.length, Palpite::word_length);
        let starts_afresh = is_another_game || length != self.length();
        if starts_afresh || game != self.game.as_ref() {
            (self.game, self.waiting, self.has_just_moved, self.inspected) = (game.cloned(), None, false, None);
            match &self.game {
                Some(game) if game.is_over() || game.guesses().len() > 1 => self.status.clear(),
                // The first clue comes with a lesson, which a guess played before the app arrived has not had.
                Some(game) if game.guesses().len() == 1 => self.status.say(Note::Played),
                _ => self.status.say(Note::Invitation),
            }
        }
        if starts_afresh {
            let kept = self.session.draft(world);
            self.draft = Draft::from_text(kept.trim_end_matches(SENT), length);
            self.waiting = (kept.ends_with(SENT) && self.draft.letters().is_some()).then_some(Waiting::Loading(0));
            if self.id().mode != FRIEND && self.finished().is_none() {
                deal::prefetch(self.id(), length, world);
            }
        }
    }

    /// A guess that was waiting is not sent behind the back of a player who has changed it.
    fn edited(&mut self, world: &World) {
        if self.inspected.take().is_some() {
            self.status.clear();
        }
        self.status.settle();
        self.waiting = None;
        self.keep_draft(world);
    }

    fn keep_draft(&self, world: &World) {
        let mut text = self.draft.text();
        text.extend(self.waiting.map(|_| SENT));
        self.session.keep_draft(&text, world);
    }

    fn new_game(&mut self, mode: Mode, world: &mut World) {
        if let Start::Saved(id) = self.start {
            *self = Play::open(&Start::Free(id.language), world);
            world.effects.push(Effect::Show(Route::Free.address().in_language(id.language)));
        }
        if self.game.as_ref().is_none_or(Palpite::is_over) {
            self.session.start_free(mode, world);
            self.follow_session(true, world);
        }
    }
}
