//! What the tests of the screens share: matches with known racks, a player's hands, and a worker.

use super::desk::Gesture;
use super::lobby;
use super::play::{Action, Play};
use crate::logic::games::mosaico::worker::{MosaicoWorker, Request};
use crate::logic::games::mosaico::{Face, Game, LayoutName, Match, Opponent, Player, Puzzle, Rules, Tiles};
use crate::logic::saves::GameId;
use crate::logic::screen::Rig;
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::logic::words::name::Name;
use crate::logic::worker::{Answer, Job, Line, Order, Worker};

pub fn device() -> Rig {
    Rig::on("2026-12-04")
}

/// Ana holds `CASAL?R` and Bia `MESTRIO`. The rest of the bag is in alphabetical order.
pub fn known(opponent: Opponent) -> Match {
    let racks: Vec<Face> = "CASAL?RMESTRIO".chars().filter_map(Face::parse).collect();
    let rest = Tiles::from_iter(Face::bag(Language::Pt)).spend(racks.iter().copied()).unwrap();
    let rules = Rules::new(LayoutName::Mosaico, Language::Pt.values());
    let puzzle = Puzzle::new(Language::Pt, rules, racks.into_iter().chain(rest.iter()).collect()).unwrap();
    let names = ["Ana", "Bia"].map(|name| Name::new(name).unwrap());
    Match { game: Game::new(puzzle), opponent, own: Player::First, names, hinted: Vec::new() }
}

pub fn start(rig: &mut Rig, played: Match) -> (GameId, Play) {
    let id = rig.run(|world| lobby::begin(played, world));
    (id, rig.open(&id))
}

pub fn typed(letters: &str) -> impl Iterator<Item = Gesture> {
    letters.chars().filter_map(Letter::fold).map(Gesture::Type)
}

pub fn gestures(rig: &mut Rig, play: &mut Play, gestures: impl IntoIterator<Item = Gesture>) {
    gestures.into_iter().for_each(|gesture| rig.act(play, Action::Gesture(gesture)));
}

pub fn send(rig: &mut Rig, play: &mut Play, letters: &str) {
    gestures(rig, play, typed(letters));
    rig.act(play, Action::Send);
}

pub fn turns(play: &Play) -> usize {
    play.played.as_ref().unwrap().game.turns().len()
}

/// Answers the jobs of a screen.
#[derive(Default)]
pub struct TestWorker {
    line: Line<Request>,
    worker: Option<MosaicoWorker>,
}

impl TestWorker {
    pub fn answer(&mut self, job: Option<&Job<Request>>) -> Option<Box<Answer<MosaicoWorker>>> {
        let Order::Send { with_files } = self.line.next(job) else { return None };
        let Job { files, request } = job?.clone();
        if with_files {
            self.worker = MosaicoWorker::open(files.iter().map(|file| file.to_vec()).collect());
        }
        self.line.is_busy = false;
        let reply = self.worker.as_mut().unwrap().answer(request.clone(), &mut drop);
        Some(Box::new(Answer { request, reply, is_final: true }))
    }
}
