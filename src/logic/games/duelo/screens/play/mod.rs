//! A match under way: turns, hand-overs, reveals and the end.

use super::super::modes::DAILY;
use super::super::{DueloSchedule, Match, Move, Opponent, Scorecard, Seat, Turn};
use super::clock::{Clock, turn_prefix};
use super::unsent;
use crate::logic::calendar::Date;
use crate::logic::saves::GameId;
use crate::logic::screen::{
    Caption, Checked, DayProblem, Gesture, Refusal, Screen, Session, Source, Status, Table, TableEvent, Waiting, World,
};
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;

/// After time runs out, a tap that was meant to send the word must not start what comes next.
const LATE_TAP_MILLIS: u64 = 1500;
/// The draft of a round whose reveal is on the screen.
const REVEALING: &str = "reveal";
/// Ends the draft of a word that was sent, and awaits the dictionary.
const SENT: char = '!';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// Without a date, today's.
    Day(Option<Date>, Language),
    Saved(GameId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Loading(Waiting),
    /// A shared device asks for the right hands.
    HandOver(Turn),
    Playing(Box<Playing>),
    Reveal(usize),
    End,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playing {
    pub turn: Turn,
    pub table: Table,
    pub clock: Option<Clock>,
    /// The laid word was sent, and awaits the whole dictionary.
    pub unchecked: Option<Waiting>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Refused(Refusal),
    NeedsDictionary(Word),
    SecondsLeft(u64),
    TimeUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Gesture(Gesture),
    /// It names the turn, which may be over by the time the player has confirmed.
    Pass(Turn),
    Continue,
    /// Time has passed. The page says so several times a second while [`Play::is_timed`].
    Tick,
}

pub struct Play {
    session: Session<Match>,
    /// There is none until a day's schedule has arrived.
    pub card: Option<Scorecard>,
    pub phase: Phase,
    pub status: Status<Note>,
    pub problem: Option<DayProblem>,
    /// The end was reached on this screen, and not found in the saves.
    pub has_just_ended: bool,
    /// A day's match before its first move.
    scheduled: Option<Match>,
    paused_until: Option<u64>,
}

impl Screen for Play {
    type Input = Which;
    type Action = Action;

    fn open(which: &Which, world: &mut World) -> Play {
        let (source, problem) = match *which {
            Which::Day(date, language) => DAILY.source(date, language, &[], &world.saves),
            Which::Saved(id) => (Source::Fixed(id), None),
        };
        Play {
            session: Session::open(source, world),
            card: None,
            phase: Phase::Loading(Waiting::Loading(0)),
            status: Status::default(),
            problem,
            has_just_ended: false,
            scheduled: None,
            paused_until: None,
        }
    }

    fn refresh(&mut self, world: &mut World) {
        if self.session.refresh(world) {
            self.scheduled = None;
        }
        match self.stored_or_scheduled(world) {
            Err(waiting) => (self.card, self.phase) = (None, Phase::Loading(waiting)),
            // Another tab has played, another day has come, or the words have arrived.
            Ok(game) if self.game() != Some(&game) || matches!(self.phase, Phase::Loading(_)) => {
                self.card = Some(Scorecard::new(game));
                self.resume(false, world);
            }
            Ok(_) => {}
        }
        self.paused_until = self.paused_until.filter(|&until| world.now.steady_millis < until);
        self.pass_time(world);
        self.find_best_words(world);
    }

    fn act(&mut self, action: Action, world: &mut World) {
        match (action, &self.phase) {
            (Action::Gesture(gesture), Phase::Playing(_)) => self.apply(gesture, world),
            (Action::Pass(turn), Phase::Playing(playing)) if playing.turn == turn => self.take_turn(None, world),
            (Action::Continue, Phase::HandOver(_)) if self.paused_until.is_none() => self.resume(true, world),
            (Action::Continue, Phase::Reveal(_)) if self.paused_until.is_none() => {
                self.session.keep_draft("", world);
                self.resume(true, world);
                self.has_just_ended = self.phase == Phase::End;
            }
            // Refreshing has counted the time, and anything else was meant for a phase that is over.
            _ => {}
        }
    }
}

impl Play {
    pub fn game(&self) -> Option<&Match> {
        self.card.as_ref().map(|card| &card.game)
    }

    pub fn caption(&self) -> Caption {
        self.session.caption()
    }

    /// Whether [`Action::Continue`] is being ignored for a moment.
    pub fn is_paused(&self) -> bool {
        self.paused_until.is_some()
    }

    pub fn is_timed(&self) -> bool {
        self.is_paused() || matches!(&self.phase, Phase::Playing(playing) if playing.clock.is_some())
    }

    fn stored_or_scheduled(&mut self, world: &mut World) -> Result<Match, Waiting> {
        if let Some(game) = self.session.game().or(self.scheduled.as_ref()) {
            return Ok(game.clone());
        }
        let (date, language) = (self.session.id.date().ok_or(Waiting::Failed)?, self.session.id.language);
        world.prefetch(language, "familiar");
        self.scheduled = DueloSchedule::new(&world.text(language, "duelo")?).game(date, language);
        self.scheduled.clone().ok_or(Waiting::Failed)
    }

    fn find_best_words(&mut self, world: &mut World) {
        if let (Some(card), Ok(familiar)) = (&mut self.card, world.lexicon(self.session.id.language, "familiar")) {
            card.find_best_words(&familiar);
        }
    }

    /// Goes to where the match stands. A shared device first asks for the right hands, unless it is `in_hand`.
    fn resume(&mut self, in_hand: bool, world: &mut World) {
        let Some(card) = &self.card else { return };
        let (game, draft) = (&card.game, self.session.draft(world));
        let is_first = |turn: Turn| turn == Turn { seat: Seat::First, round: 0 };
        self.phase = match game.next_turn().map(|turn| (turn, world.familiar_words(game.language()))) {
            None => Phase::End,
            Some((_, Err(waiting))) => Phase::Loading(waiting),
            Some((turn, _)) if draft == REVEALING && turn.round > 0 => Phase::Reveal(turn.round - 1),
            Some((turn, _)) if game.opponent == Opponent::Local && !in_hand && !is_first(turn) => Phase::HandOver(turn),
            Some((turn, _)) => {
                let draft = draft.strip_prefix(&turn_prefix(turn)).unwrap_or_default();
                Phase::Playing(Box::new(Playing {
                    turn,
                    table: Table::new(game.racks()[turn.round].clone(), draft.trim_end_matches(SENT)),
                    clock: (game.clock() > 0).then(|| Clock::start(self.session.id, turn, game.clock(), world)),
                    unchecked: draft.ends_with(SENT).then_some(Waiting::Loading(0)),
                }))
            }
        };
        self.has_just_ended = false;
        self.status.clear();
    }

    fn pass_time(&mut self, world: &mut World) {
        let Phase::Playing(playing) = &mut self.phase else { return };
        if let Some(clock) = &mut playing.clock {
            let was_late = clock.is_late();
            clock.run(world);
            if clock.is_late() && !was_late {
                self.status.say(Note::SecondsLeft(clock.seconds_left()));
            }
        }
        if playing.is_out_of_time() || playing.unchecked.is_some() {
            self.send(world);
        }
    }

    fn apply(&mut self, gesture: Gesture, world: &mut World) {
        let Phase::Playing(playing) = &mut self.phase else { return };
        if playing.is_out_of_time() {
            return;
        }
        let before = playing.table.hand.word();
        match playing.table.apply(gesture, &mut world.random) {
            Some(TableEvent::Changed) => {
                if playing.table.hand.word() != before && playing.unchecked.take().is_some() {
                    self.status.clear();
                }
                self.status.settle();
                self.session.keep_draft(&playing.draft(), world);
            }
            Some(TableEvent::Refused(why)) => self.status.refuse(Note::Refused(why)),
            Some(TableEvent::Sent) => self.send(world),
            None => {}
        }
    }

    /// When time is up, the tiles on the table count if they make a word. A word that cannot be checked yet waits.
    fn send(&mut self, world: &mut World) {
        let Phase::Playing(playing) = &mut self.phase else { return };
        let (was_waiting, is_out_of_time) = (playing.unchecked.take().is_some(), playing.is_out_of_time());
        match world.check(self.session.id.language, playing.table.hand.word()) {
            Checked::Known(word) => return self.take_turn(Some(word), world),
            Checked::Refused(_) if is_out_of_time => return self.take_turn(None, world),
            Checked::Refused(why) => self.status.refuse(Note::Refused(why)),
            Checked::NotYet(word, waiting) => {
                playing.unchecked = Some(waiting);
                if self.status.note.is_none() || !was_waiting {
                    self.status.say(Note::NeedsDictionary(word));
                }
            }
        }
        if was_waiting != playing.unchecked.is_some() {
            self.session.keep_draft(&playing.draft(), world);
        }
    }

    fn take_turn(&mut self, played: Move, world: &mut World) {
        let (Phase::Playing(playing), Some(card)) = (&mut self.phase, &mut self.card) else { return };
        let (Turn { seat, round }, was_out_of_time) = (playing.turn, playing.is_out_of_time());
        let Ok(familiar) = world.familiar_words(card.game.language()) else { return };
        if card.game.take_turn(seat, played).is_err() {
            return;
        }
        card.game.let_computer_play(&familiar, &mut world.random);
        card.find_best_words(&familiar);
        if let Some(clock) = playing.clock.take() {
            clock.stop(world);
        }
        self.session.save(card.game.clone(), world);

        let next = card.game.next_turn();
        self.phase = match next {
            Some(turn) if turn.round == round => Phase::HandOver(turn),
            Some(_) | None => Phase::Reveal(round),
        };
        match (next, &self.phase) {
            (Some(_), Phase::Reveal(_)) => self.session.keep_draft(REVEALING, world),
            (None, _) if matches!(card.game.opponent, Opponent::Link(_)) => {
                unsent::set(self.session.id, true, &world.saves)
            }
            _ => {}
        }
        self.status.clear();
        if was_out_of_time {
            self.status.say(Note::TimeUp);
            self.paused_until = Some(world.now.steady_millis + LATE_TAP_MILLIS);
        }
    }
}

impl Playing {
    fn is_out_of_time(&self) -> bool {
        self.clock.as_ref().is_some_and(|clock| clock.seconds_left() == 0)
    }

    fn draft(&self) -> String {
        let mut draft = turn_prefix(self.turn) + &self.table.hand.draft();
        draft.extend(self.unchecked.map(|_| SENT));
        draft
    }
}

#[cfg(test)]
mod tests;
