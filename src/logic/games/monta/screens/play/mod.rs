//! The screen of a rack, daily or free.

mod note;
mod round;
#[cfg(test)]
mod tests;

pub use note::{Feat, Note};
pub use round::Round;

use crate::logic::calendar::Date;
use crate::logic::games::monta::modes::{DAILY, FREE};
use crate::logic::games::monta::{Monta, Move, MoveError};
use crate::logic::screen::{
    Checked, DayProblem, Gesture, OtherDay, Screen, Session, Source, Status, TableEvent, Waiting, World,
};
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// Without a date, today's.
    Day(Option<Date>),
    Free,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Table(Gesture),
    Hint,
    AskToStop,
    KeepPlaying,
    Stop,
    NewRack,
}

pub struct Play {
    pub session: Session<Monta>,
    pub problem: Option<DayProblem>,
    pub round: Result<Round, Waiting>,
    pub status: Status<Note>,
    pub asks_to_stop: bool,
    /// How many times there has been cause for confetti since this rack came on the screen.
    pub triumphs: usize,
}

impl Screen for Play {
    type Input = (Which, Language);
    type Action = Action;

    fn open(&(which, language): &Self::Input, world: &mut World) -> Play {
        let (source, problem) = match which {
            Which::Day(date) => DAILY.source(date, language, &[FREE], &world.saves),
            Which::Free => (Source::Free(&[FREE], language), None),
        };
        let session = Session::open(source, world);
        if !session.id.mode.is_daily && session.record.is_none() {
            // Marks it as the current game, so that a reload deals the same rack.
            session.keep_draft(&session.draft(world), world);
        }
        let (round, status) = (Err(Waiting::Loading(0)), Status::default());
        Play { session, problem, round, status, asks_to_stop: false, triumphs: 0 }
    }

    fn refresh(&mut self, world: &mut World) {
        let is_other_game = self.session.refresh(world);
        match (&mut self.round, self.session.game()) {
            (Ok(round), Some(saved)) if !is_other_game && round.game.puzzle() == saved.puzzle() => {
                if round.game != *saved {
                    round.game = saved.clone();
                    self.status.clear();
                }
            }
            (Ok(_), None) if !is_other_game => {}
            _ => self.begin_round(world),
        }
        let Ok(round) = &mut self.round else { return };
        round.refresh(&self.session, world);
        self.asks_to_stop &= !round.game.is_over();
        self.judge_unchecked(world);
    }

    fn act(&mut self, action: Action, world: &mut World) {
        let Ok(round @ Round { game, table, .. }) = &self.round else { return };
        let has_just_sent = matches!(self.status.note, Some(Note::Scored(..) | Note::Waits(_)));
        match action {
            Action::NewRack => {
                if !self.session.id.mode.is_daily && (round.is_untouched() || game.is_won() || game.is_over()) {
                    self.session.start_free(FREE, world);
                    self.begin_round(world);
                }
            }
            _ if game.is_over() => {}
            // The second of two taps must not wipe out what the first one earned.
            Action::Table(Gesture::Send) if has_just_sent && table.hand.laid_count() == 0 => {}
            Action::Table(gesture) => self.handle(gesture, world),
            Action::Hint => _ = self.make(round.next_hint(), world),
            Action::AskToStop => self.asks_to_stop = true,
            Action::KeepPlaying => self.asks_to_stop = false,
            Action::Stop if self.asks_to_stop => _ = self.make(Move::Stop, world),
            Action::Stop => {}
        }
    }
}

impl Play {
    /// Whether a streak depends on this rack, as it doesn't on one from the archive.
    pub fn feeds_streak(&self) -> bool {
        let is_past = self.session.caption().other_day == Some(OtherDay::Today);
        !is_past || self.session.record.as_ref().is_some_and(|record| record.on_its_day)
    }

    fn begin_round(&mut self, world: &mut World) {
        self.round = Round::open(&self.session, world);
        (self.asks_to_stop, self.triumphs) = (false, 0);
        self.status.clear();
    }

    fn handle(&mut self, gesture: Gesture, world: &mut World) {
        let Ok(round) = &mut self.round else { return };
        match round.table.apply(gesture, &mut world.random) {
            None => return,
            Some(TableEvent::Refused(refusal)) => return self.status.refuse(Note::Refused(refusal)),
            Some(TableEvent::Changed) => self.status.settle(),
            Some(TableEvent::Sent) => self.send(world),
        }
        self.round.iter().for_each(|round| round.keep_draft(&self.session, world));
    }

    fn send(&mut self, world: &mut World) {
        let Ok(round) = &mut self.round else { return };
        let (word, best) = (round.table.hand.word(), &round.game.puzzle().best.word);
        let checked = match word {
            // The word behind the goal counts, whatever the dictionary has become.
            Some(word) if word.same_letters(best) => Checked::Known(best.clone()),
            Some(word) if round.game.find(&word).is_some() => Checked::Known(word),
            word => world.check(self.session.id.language, word),
        };
        let is_taken = match checked {
            Checked::Known(word) => self.make(Move::Word(word), world),
            Checked::Refused(refusal) => return self.status.refuse(Note::Refused(refusal)),
            Checked::NotYet(word, waiting) => {
                if !round.unchecked.contains(&word) {
                    round.unchecked.push(word.clone());
                }
                round.dictionary = Some(waiting);
                self.status.say(Note::Waits(word));
                true
            }
        };
        if let (true, Ok(round)) = (is_taken, &mut self.round) {
            round.table.hand.clear();
        }
    }

    fn judge_unchecked(&mut self, world: &mut World) {
        let Ok(round) = &mut self.round else { return };
        let (mut known, mut unknown): (Vec<Word>, Vec<Word>) = Default::default();
        round.dictionary = None;
        for word in std::mem::take(&mut round.unchecked) {
            match world.check(self.session.id.language, Some(word.clone())) {
                Checked::Known(word) => known.push(word),
                Checked::Refused(_) => unknown.push(word),
                Checked::NotYet(word, waiting) => {
                    round.unchecked.push(word);
                    round.dictionary = Some(waiting);
                }
            }
        }
        if known.is_empty() && unknown.is_empty() {
            return;
        }
        round.keep_draft(&self.session, world);
        for word in known {
            self.make(Move::Word(word), world);
        }
        if !unknown.is_empty() {
            self.status.say(Note::NotWords(unknown));
        }
    }

    /// Makes and saves a move, or says why not.
    fn make(&mut self, next: Move, world: &World) -> bool {
        let Ok(round) = &mut self.round else { return false };
        let before = round.game.clone();
        match (round.game.play(next.clone()), next) {
            (Ok(()), Move::Word(word)) => {
                let Some(found) = round.game.find(&word) else { return false };
                let feat = Feat::of(found, &before, round.collection.as_ref().ok());
                self.triumphs += usize::from(feat.is_some_and(Feat::is_triumph));
                self.status.say(Note::Scored(found.clone(), feat));
            }
            (Ok(()), Move::Hint) => self.status.say(Note::Letters),
            (Ok(()), Move::Meaning) => self.status.say(Note::Meaning),
            (Ok(()), Move::Stop | Move::GiveUp) => self.status.clear(),
            (Err(error), next) => {
                match (error, next) {
                    (MoveError::Missing(tile), _) => self.status.refuse(Note::Refused(round.table.refusal(tile))),
                    (MoveError::Repeated, Move::Word(word)) => {
                        self.status.refuse(Note::Repeated(before.find(&word).map_or(word, |found| found.word.clone())));
                    }
                    (MoveError::NoMoreHints, _) => self.status.refuse(Note::NoMoreHints),
                    (MoveError::Over | MoveError::Repeated, _) => {}
                }
                return false;
            }
        }
        self.session.save(round.game.clone(), world);
        round.keep_draft(&self.session, world);
        true
    }
}
