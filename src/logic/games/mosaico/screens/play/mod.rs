//! A match on the screen: laying and sending moves, the computer's answers, hand-overs and the end.

mod drafts;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::desk::{Desk, Gesture, Slip};
use super::lobby;
use super::reading::{Reading, Standing, main_word};
use crate::logic::games::mosaico::engine::Level;
use crate::logic::games::mosaico::worker::{MosaicoWorker, Request};
use crate::logic::games::mosaico::{Formed, Match, Move, Opponent, Placement, Player, Refusal};
use crate::logic::saves::GameId;
use crate::logic::screen::{Screen, Session, Source, Status, Waiting, World};
use crate::logic::words::word::Word;
use crate::logic::worker::Job;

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

/// What the laid tiles would make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub placement: Placement,
    pub formed: Formed,
    /// One for each formed word.
    pub readings: Vec<Reading>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Gesture(Gesture),
    Send,
    /// By their slots.
    Exchange(Vec<usize>),
    Pass,
    Resign,
    Hint,
    /// The shared device is in the right hands.
    TakeOver,
    Answered(Box<Request>, Move),
    /// Her own move has been on the screen for long enough, and the computer's may follow.
    Reveal,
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
    /// The computer's move, until it is revealed.
    pub reply: Option<Move>,
    /// On a shared device, whether the player to move has it.
    is_in_hand: bool,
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
            reply: None,
            is_in_hand: false,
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
            (Action::Send, Phase::TheirTurn) => self.status.refuse(Note::NotHerTurn),
            (Action::Exchange(slots), Phase::HerTurn) => {
                let tiles = slots.iter().filter_map(|&slot| self.desk.rack.get(slot).copied()).collect();
                self.make(Move::Exchange(tiles), &slots, world);
            }
            (Action::Pass, Phase::HerTurn) => self.make(Move::Pass, &[], world),
            (Action::Resign, Phase::HerTurn) => self.make(Move::Resign, &[], world),
            (Action::Hint, Phase::HerTurn) => self.wants_hint = true,
            (Action::TakeOver, Phase::HandOver) => self.is_in_hand = true,
            (Action::Answered(request, answer), phase)
                if self.job.as_ref().is_some_and(|job| job.request == *request) =>
            {
                if phase == Phase::HerTurn {
                    self.show_hint(answer, &played, world)
                } else {
                    self.reply = Some(answer)
                }
            }
            (Action::Reveal, Phase::TheirTurn) => self.reply.into_iter().for_each(|reply| self.make(reply, &[], world)),
            (Action::Rematch, Phase::Over) => lobby::rematch(&played, world),
            // It was meant for a phase that is over.
            _ => {}
        }
    }
}

/// Whose rack is on the screen.
pub fn viewer(played: &Match) -> Player {
    played.owner().unwrap_or(played.game.to_move())
}

impl Play {
    /// Goes to where the saved match stands, after a move here or in another tab.
    fn resume(&mut self, world: &World) {
        let before = std::mem::replace(&mut self.played, self.session.game().cloned().map(Rc::new));
        let Some(played) = &self.played else { return };
        if before.is_some_and(|before| before.game == played.game) {
            return;
        }
        let (game, player) = (&played.game, viewer(played));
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
        self.preview = Placement::new(&self.desk.tiles()).and_then(|placement| {
            let formed = game.puzzle().rules.form(game.board(), &placement)?;
            Ok(Preview { placement, readings: Reading::of_move(&formed, language, world), formed })
        });
        self.words = game.turns().iter().map(|turn| main_word(turn.formed.as_ref()?, language, world)).collect();
        let under = self.desk.cursor.map(|cursor| Reading::through(game.board(), cursor.square, language, world));
        self.cursor_words = under.unwrap_or_default();
    }

    fn ask_worker(&mut self, played: &Match, world: &mut World) {
        let (game, language) = (&played.game, played.language());
        let is_master = played.opponent == Opponent::Computer(Level::Master);
        let whole = (is_master || !world.saves_data).then(|| world.file(language, "all"));
        self.download = whole.clone().and_then(Result::err).filter(|&waiting| waiting != Waiting::Failed);
        // Until the whole dictionary is here, even the master makes do with the familiar words.
        let files = MosaicoWorker::files(language, is_master && matches!(whole, Some(Ok(_))), world);
        let (rules, view) = (game.puzzle().rules.clone(), game.view());
        let request = match (self.phase, played.opponent) {
            (Phase::TheirTurn, Opponent::Computer(level)) if self.reply.is_none() => {
                // A reload brings the same answer.
                Request::Move {
                    rules,
                    view,
                    level,
                    seed: self.session.id.serial.wrapping_add(game.turns().len() as u64),
                }
            }
            (Phase::HerTurn, _) if self.wants_hint => Request::Hint { rules, view },
            _ => return,
        };
        match files {
            Ok(files) => self.job = Some(Job { files, request }),
            Err(waiting) => self.download = Some(waiting),
        }
    }

    fn apply(&mut self, gesture: Gesture, played: &Match, world: &mut World) {
        let (draft, tiles) = (self.desk.draft(), self.desk.tiles());
        match self.desk.apply(gesture, &mut world.random) {
            Ok(()) => self.status.clear(),
            Err(slip) => self.status.refuse(Note::Slip(slip)),
        }
        self.is_sent &= self.desk.tiles() == tiles;
        if self.desk.draft() != draft {
            drafts::keep(self.session.id, viewer(played), &self.desk.draft(), &world.saves);
        }
    }

    /// A word that cannot be checked yet waits, and is never called wrong.
    fn send(&mut self, world: &mut World) {
        self.is_sent = false;
        let Preview { placement, readings, .. } = match self.preview.clone() {
            Ok(preview) => preview,
            Err(refusal) => return self.status.refuse(Note::Refused(refusal)),
        };
        let mut wrong = Vec::new();
        for Reading { word, standing } in readings {
            match standing {
                Standing::Unknown if !wrong.contains(&word) => wrong.push(word),
                Standing::NotYet(waiting) => (self.is_sent, self.download) = (true, Some(waiting)),
                Standing::Unknown | Standing::Known => {}
            }
        }
        if !wrong.is_empty() {
            self.is_sent = false;
            self.status.refuse(Note::Refused(Refusal::NotWords(wrong)));
        } else if !self.is_sent {
            let slots: Vec<usize> = self.desk.laid.iter().map(|laid| laid.slot).collect();
            self.make(Move::Lay(placement), &slots, world);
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
        self.has_just_ended = played.is_over();
        self.session.save(played, world);
        self.refresh(world);
    }

    fn show_hint(&mut self, hint: Move, played: &Match, world: &mut World) {
        (self.wants_hint, self.is_sent) = (false, false);
        let Move::Lay(placement) = hint else { return self.status.say(Note::NoHint) };
        self.desk.show(placement.tiles());
        self.status.clear();
        drafts::keep(self.session.id, viewer(played), &self.desk.draft(), &world.saves);
        let mut played = played.clone();
        played.take_hint();
        self.session.save(played, world);
    }
}
