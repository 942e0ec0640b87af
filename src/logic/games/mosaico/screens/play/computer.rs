//! What a match asks of the worker: the computer's moves, and hints.

use super::{Note, Phase, Play};
use crate::logic::games::mosaico::engine::Level;
use crate::logic::games::mosaico::worker::{MosaicoWorker, Reply, Request};
use crate::logic::games::mosaico::{Match, Move, Opponent};
use crate::logic::screen::{Waiting, World};
use crate::logic::worker::{Answer, Job};

impl Play {
    pub(super) fn ask_worker(&mut self, played: &Match, world: &mut World) {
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

    pub(super) fn receive(&mut self, answer: Answer<MosaicoWorker>, played: &Match, world: &mut World) {
        let is_awaited = self.job.as_ref().is_some_and(|job| job.request == answer.request);
        match answer.reply {
            Reply::Move(hint) if is_awaited && self.phase == Phase::HerTurn => self.show_hint(hint, played, world),
            Reply::Move(reply) if is_awaited => self.reply = Some(reply),
            Reply::Move(_) | Reply::Found(_) | Reply::Verdict(_) => {}
        }
    }

    fn show_hint(&mut self, hint: Move, played: &Match, world: &mut World) {
        (self.wants_hint, self.is_sent) = (false, false);
        let Move::Lay(placement) = hint else { return self.status.say(Note::NoHint) };
        self.desk.show(placement.tiles());
        self.status.clear();
        self.keep_draft(played, world);
        let mut played = played.clone();
        played.take_hint();
        self.session.save(played, world);
    }
}
