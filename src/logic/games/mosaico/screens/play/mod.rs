//! A match on the screen: laying and sending moves, the computer's answers, hand-overs and the end.

mod computer;
mod drafts;
mod preview;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use self::preview::Preview;
use super::desk::{Desk, Gesture, Slip};
use super::reading::{Reading, main_word};
use super::{lobby, put_away};
use crate::logic::games::mosaico::worker::{MosaicoWorker, Request};
use crate::logic::games::mosaico::{Match, Move, Opponent, Refusal, Route};
use crate::logic::saves::GameId;
use crate::logic::screen::{Effect, Screen, Session, Source, Status, Waiting, World};
use crate::logic::words::word::Word;
use crate::logic::worker::{Answer, Job};

/// An Enter that comes this soon after a move is that move's, pressed twice.
pub const HAND_OVER_MILLIS: u32 = 700;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// This device has no such match.
    Missing,
    Loading(Waiting),
    /// A shared device asks for the right hands.
    HandOver,
    HerTurn,
    /// She may lay tiles meanwhile, and cannot send them.
    TheirTurn,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Slip(Slip),
    Refused(Refusal),
    NotHerTurn,
    /// A hint was asked for, and no familiar word fits.
    NoHint,
}

pub enum Action {
    Gesture(Gesture),
    /// The play button, or Enter.
    Send,
    /// By their slots.
    Exchange(Vec<usize>),
    Pass,
    Resign,
    Hint,
    /// The shared device is in the right hands.
    TakeOver,
    Answered(Box<Answer<MosaicoWorker>>),
    /// Her own move has been on the screen for long enough, and the computer's may follow.
    Reveal,
    /// Takes a match that waits for a friend off her list.
    PutAway,
    BringBack,
    Rematch,
}

pub struct Play {
    session: Session<Match>,
    pub played: Option<Rc<Match>>,
    pub phase: Phase,
    pub desk: Desk,
    pub preview: Result<Preview, Refusal>,
    /// The main word of each turn that laid tiles.
    pub words: Rc<[Option<Word>]>,
    pub cursor_words: Vec<Reading>,
    pub status: Status<Note>,
    /// The laid tiles were sent, and wait for the dictionary.
    pub is_sent: bool,
    /// The end was reached on this screen, and not found in the saves.
    pub has_just_ended: bool,
    pub job: Option<Job<Request>>,
    /// A download that the sent tiles or the worker wait for, or else the dictionary's progress.
    pub download: Option<Waiting>,
    pub wants_hint: bool,
    pub is_put_away: bool,
    /// The computer's move, until it is revealed.
    pub reply: Option<Move>,
    /// On a shared device, whether the player to move has it.
    is_in_hand: bool,
    /// By the steady clock, when the last move was made on this screen.
    moved_at: Option<u64>,
}

impl Screen for Play {
    type Input = GameId;
    type Action = Action;

    fn open(&id: &GameId, world: &mut World) -> Play {
        Play {
            session: Session::open(Source::Fixed(id), world),
            played: None,
            phase: Phase::Missing,
            desk: Desk::default(),
            preview: Err(Refusal::NoTiles),
            words: Rc::default(),
            cursor_words: Vec::new(),
            status: Status::default(),
            is_sent: false,
            has_just_ended: false,
            job: None,
            download: None,
            wants_hint: false,
            is_put_away: false,
            reply: None,
            is_in_hand: false,
            moved_at: None,
        }
    }

    fn refresh(&mut self, world: &mut World) {
        self.session.refresh(world);
        if self.session.game() != self.played.as_deref() {
            self.resume(world);
        }
        let Some(played) = self.played.clone() else { return self.phase = Phase::Missing };
        self.phase = match world.lexicon(played.language(), "familiar") {
            _ if played.is_over() => Phase::Over,
            Err(waiting) => Phase::Loading(waiting),
            Ok(_) if played.opponent == Opponent::Local && !self.is_in_hand => Phase::HandOver,
            Ok(_) if played.awaits_move_here() => Phase::HerTurn,
            Ok(_) => Phase::TheirTurn,
        };
        (self.job, self.download) = (None, None);
        self.is_put_away = put_away::is_away(self.session.id, &played, &world.saves);
        self.read_words(&played, world);
        if matches!(self.phase, Phase::HerTurn | Phase::TheirTurn) {
            self.ask_worker(&played, world);
        }
        if self.is_sent {
            self.send(world);
        }
    }

    fn act(&mut self, action: Action, world: &mut World) {
        let Some(played) = self.played.clone() else { return };
        match (action, self.phase) {
            (Action::Gesture(gesture), Phase::HerTurn | Phase::TheirTurn) => self.apply(gesture, &played, world),
            // With no rack to lay from, the board's words can still be read.
            (Action::Gesture(Gesture::TapSquare(square) | Gesture::Walk(square)), Phase::Over) => {
                let _ = self.desk.apply(Gesture::Walk(square), &mut world.random);
            }
            (Action::Send, Phase::HerTurn) => self.send(world),
            // With no tiles, it is the second half of a double tap.
            (Action::Send, Phase::TheirTurn) if !self.desk.laid.is_empty() => self.status.refuse(Note::NotHerTurn),
            (Action::Send, Phase::HandOver) => {
                let has_waited = |then| world.now.steady_millis >= then + u64::from(HAND_OVER_MILLIS);
                self.is_in_hand = self.moved_at.is_none_or(has_waited);
            }
            (Action::Exchange(slots), Phase::HerTurn) => {
                let tiles = slots.iter().filter_map(|&slot| self.desk.rack.get(slot).copied()).collect();
                self.make(Move::Exchange(tiles), &slots, world);
            }
            (Action::Pass, Phase::HerTurn) => self.make(Move::Pass, &[], world),
            (Action::Resign, Phase::HerTurn) => self.make(Move::Resign, &[], world),
            (Action::Hint, Phase::HerTurn) => self.wants_hint = true,
            (Action::TakeOver, Phase::HandOver) => self.is_in_hand = true,
            (Action::Answered(answer), _) => self.receive(*answer, &played, world),
            (Action::Reveal, Phase::TheirTurn) => self.reply.into_iter().for_each(|reply| self.make(reply, &[], world)),
            (Action::PutAway, _) if played.awaits_friend() => {
                put_away::put_away(self.session.id, &played, &world.saves);
                world.effects.push(Effect::Show(Route::Lobby.address()));
            }
            (Action::BringBack, _) => put_away::bring_back(self.session.id, &world.saves),
            (Action::Rematch, Phase::Over) => lobby::rematch(&played, world),
            // It was meant for a phase that is over.
            _ => {}
        }
    }
}

impl Play {
    /// Goes to where the saved match stands, after a move here or in another tab.
    fn resume(&mut self, world: &World) {
        let before = std::mem::replace(&mut self.played, self.session.game().cloned().map(Rc::new));
        let Some(played) = &self.played else { return };
        if before.is_some_and(|before| before.game == played.game) {
            return;
        }
        let (game, player) = (&played.game, played.viewer());
        let cursor = self.desk.cursor.filter(|_| played.awaits_move_here() && played.owner().is_some());
        self.desk = Desk::new(game.board(), game.rack(player), &drafts::read(self.session.id, player, &world.saves));
        // She may have chosen her square while the computer thought.
        self.desk.cursor = cursor.filter(|cursor| game.board().at(cursor.square).is_none()).or(self.desk.cursor);
        (self.is_sent, self.wants_hint, self.reply, self.is_in_hand) = (false, false, None, game.turns().is_empty());
        self.status.clear();
        if played.is_over() {
            drafts::forget(self.session.id, &world.saves);
            self.desk = Desk::new(game.board(), Default::default(), "");
        }
    }

    fn read_words(&mut self, played: &Match, world: &mut World) {
        let (game, language) = (&played.game, played.language());
        self.preview = Preview::of(played, &self.desk.tiles(), world);
        self.words = game.turns().iter().map(|turn| main_word(turn.formed.as_ref()?, language, world)).collect();
        let under = self.desk.cursor.map(|cursor| Reading::through(game.board(), cursor.square, language, world));
        self.cursor_words = under.unwrap_or_default();
    }

    fn apply(&mut self, gesture: Gesture, played: &Match, world: &mut World) {
        let (draft, tiles) = (self.desk.draft(), self.desk.tiles());
        match self.desk.apply(gesture, &mut world.random) {
            Ok(()) => self.status.clear(),
            Err(slip) => self.status.refuse(Note::Slip(slip)),
        }
        self.is_sent &= self.desk.tiles() == tiles;
        if self.desk.draft() != draft {
            self.keep_draft(played, world);
        }
    }

    fn keep_draft(&self, played: &Match, world: &World) {
        drafts::keep(self.session.id, played.viewer(), &self.desk.draft(), &world.saves);
    }

    /// A word that cannot be checked yet waits, and is never called wrong.
    fn send(&mut self, world: &mut World) {
        self.is_sent = false;
        let preview = match &self.preview {
            Ok(preview) => preview,
            Err(refusal) => return self.status.refuse(Note::Refused(refusal.clone())),
        };
        if let Some(refusal) = preview.refusal() {
            self.status.refuse(Note::Refused(refusal));
        } else if let Some((_, waiting)) = preview.unchecked() {
            (self.is_sent, self.download) = (true, Some(waiting));
        } else {
            let slots: Vec<usize> = self.desk.laid.iter().map(|laid| laid.slot).collect();
            self.make(Move::Lay(preview.placement), &slots, world);
        }
    }

    /// Makes a move whose words have been checked, and which takes the tiles of these slots if it is hers.
    fn make(&mut self, made: Move, slots: &[usize], world: &mut World) {
        let Some(mut played) = self.played.as_deref().cloned() else { return };
        let mover = played.game.to_move();
        if let Err(refusal) = played.game.play(made, |_| true) {
            return self.status.refuse(Note::Refused(refusal));
        }
        if self.phase == Phase::HerTurn {
            drafts::keep(self.session.id, mover, &self.desk.draft_without(slots), &world.saves);
        }
        (self.has_just_ended, self.moved_at) = (played.is_over(), Some(world.now.steady_millis));
        self.session.save(played, world);
        self.refresh(world);
    }
}
