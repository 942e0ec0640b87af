//! The review's screen. Its worker judges one turn at a time, beginning with the one that she is looking at.

use std::rc::Rc;

use super::course::{Course, CourseError};
use super::turn::{Better, Shown, better_moves, costliest};
use crate::logic::games::mosaico::engine::Verdict;
use crate::logic::games::mosaico::screens::study_words::StudyWords;
use crate::logic::games::mosaico::worker::{MosaicoWorker, Reply, Request};
use crate::logic::games::mosaico::{Match, Move, Route};
use crate::logic::link::Address;
use crate::logic::saves::GameId;
use crate::logic::screen::{Effect, Screen, Status, World};
use crate::logic::worker::{Answer, Job};

/// The last file opened, so that a reload finds it.
const BOOKMARK: &str = "mosaico-record";
/// In bytes. A longer file is not stored, so that it never crowds the saved games out.
const LONGEST_STORED: usize = 50_000;
/// Both are counted from 1.
const STEP: &str = "lance";
const PLAYER: &str = "jogador";

/// Why a saved game has no review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    NotHere,
    /// A review would show the other rack.
    UnderWay(GameId),
    NoMoves,
}

pub enum Action {
    /// Goes to a step, and shows one of its moves.
    Step(usize, Shown),
    /// Goes so many steps on, or back. From the summary, on is the first step and back is the last.
    Walk(isize),
    Summary,
    Player(usize),
    File(Result<String, CourseError>),
    Answered(Box<Answer<MosaicoWorker>>),
}

pub struct ReviewScreen {
    /// `None` in the review of a file.
    pub saved: Option<Result<Rc<Match>, Missing>>,
    pub course: Option<Rc<Course>>,
    /// Whose costliest turns are listed.
    pub player: usize,
    /// `None` at the summary.
    pub step: Option<usize>,
    pub status: Status<CourseError>,
    pub words: StudyWords,
    pub job: Option<Job<Request>>,
    route: Route,
    shown: Shown,
    /// By step, with whether the whole dictionary had arrived.
    verdicts: Vec<Option<(Verdict, bool)>>,
}

impl Screen for ReviewScreen {
    /// Without a saved game, it reviews a file.
    type Input = (Option<GameId>, Address);
    type Action = Action;

    fn open((id, address): &Self::Input, world: &mut World) -> ReviewScreen {
        let mut screen = ReviewScreen {
            saved: None,
            course: None,
            player: 0,
            step: None,
            status: Status::default(),
            words: StudyWords::default(),
            job: None,
            route: id.map_or(Route::ReviewFile, Route::Review),
            shown: Shown::Played,
            verdicts: Vec::new(),
        };
        if let Some(id) = *id {
            screen.saved = Some(screen.load(id, world));
        } else if let Some(course) = world.saves.bookmark(BOOKMARK).and_then(|text| Course::read(&text).ok()) {
            screen.begin(course);
        }
        let index = |name| address.get(name)?.parse::<usize>().ok()?.checked_sub(1);
        screen.step = index(STEP).filter(|&step| step < screen.verdicts.len());
        index(PLAYER).into_iter().for_each(|player| screen.follow(player));
        screen
    }

    fn refresh(&mut self, world: &mut World) {
        let Some(course) = &self.course else { return };
        self.words = StudyWords::of(course.language, world);
        let others = (0..course.steps.len()).filter(|&step| course.steps[step].player != self.player);
        let wanted = self.step.into_iter().chain(self.own_steps()).chain(others);
        let request = wanted.filter(|&step| !self.is_judged(step)).find_map(|step| self.request(step));
        self.job = request.and_then(|request| self.words.job(request));
    }

    fn act(&mut self, action: Action, world: &mut World) {
        let last = self.verdicts.len().checked_sub(1);
        match action {
            Action::Step(step, shown) => (self.step, self.shown) = (last.map(|last| step.min(last)), shown),
            Action::Walk(steps) => {
                let from_summary = if steps < 0 { usize::MAX } else { 0 };
                let step = self.step.map_or(from_summary, |step| step.saturating_add_signed(steps));
                (self.step, self.shown) = (last.map(|last| step.min(last)), Shown::Played);
            }
            Action::Summary => self.step = None,
            Action::Player(player) => self.follow(player),
            Action::File(text) => self.open_file(text, world),
            Action::Answered(answer) => return self.receive(*answer),
        }
        let address = self.route.address().with(PLAYER, &(self.player + 1).to_string());
        let address = self.step.into_iter().fold(address, |address, step| address.with(STEP, &(step + 1).to_string()));
        world.effects.push(Effect::Remember(address));
    }
}

impl ReviewScreen {
    /// `None` until the step is judged, and for one that cannot be.
    pub fn better(&self, step: usize) -> Option<Vec<Better>> {
        self.verdict(step).as_ref().map(better_moves)
    }

    /// The move on the board, at a step that has one.
    pub fn shown(&self) -> Option<(Shown, Move)> {
        let step = self.step?;
        let better = self.better(step).into_iter().flatten().find(|better| better.kind == self.shown);
        let played = || Some((Shown::Played, self.course.as_ref()?.steps[step].entry.played()?));
        better.map(|better| (better.kind, better.choice.played)).or_else(played)
    }

    /// How many of her turns have been judged, and how many can be.
    pub fn progress(&self) -> (usize, usize) {
        (self.own_steps().filter(|&step| self.verdict(step).is_some()).count(), self.own_steps().count())
    }

    /// Nothing until all her turns are judged, so that the list doesn't change under her thumb.
    pub fn costliest(&self) -> Option<Vec<(usize, Better)>> {
        let verdicts: Option<Vec<_>> = self.own_steps().map(|step| Some((step, self.verdict(step)?))).collect();
        Some(costliest(verdicts?.into_iter()))
    }

    /// Her steps that can be judged.
    fn own_steps(&self) -> impl Iterator<Item = usize> {
        let steps = self.course.iter().flat_map(|course| course.steps.iter().enumerate());
        steps.filter(|(_, step)| step.player == self.player && step.turn.is_some()).map(|(index, _)| index)
    }

    fn verdict(&self, step: usize) -> Option<Verdict> {
        self.verdicts[step].map(|(verdict, _)| verdict)
    }

    fn is_judged(&self, step: usize) -> bool {
        self.verdicts[step].is_some_and(|(_, whole)| whole || self.words.waiting.is_some())
    }

    fn request(&self, step: usize) -> Option<Request> {
        let course = self.course.as_ref()?;
        let (view, played) = course.steps[step].turn.clone()?;
        Some(Request::Review { rules: course.rules.clone(), view, played, whole: self.words.waiting.is_none() })
    }

    /// A record may repeat a turn, as passes do, and one answer serves them all.
    fn receive(&mut self, Answer { request, reply, .. }: Answer<MosaicoWorker>) {
        let Reply::Verdict(verdict) = reply else { return };
        for step in 0..self.verdicts.len() {
            if self.request(step).as_ref() == Some(&request) {
                self.verdicts[step] = Some((verdict, self.words.waiting.is_none()));
            }
        }
    }

    fn follow(&mut self, player: usize) {
        if self.course.as_ref().is_some_and(|course| player < course.names.len()) {
            self.player = player;
        }
    }

    fn begin(&mut self, course: Course) {
        // A record often has the racks of its writer alone.
        self.player = course.steps.iter().find(|step| step.turn.is_some()).map_or(0, |step| step.player);
        (self.verdicts, self.step) = (vec![None; course.steps.len()], None);
        self.course = Some(Rc::new(course));
    }

    fn load(&mut self, id: GameId, world: &World) -> Result<Rc<Match>, Missing> {
        let played: Match = world.saves.load(id).ok_or(Missing::NotHere)?.game;
        if !played.is_over() {
            return Err(Missing::UnderWay(id));
        }
        self.begin(Course::of_game(&played.game).map_err(|_| Missing::NoMoves)?);
        self.player = played.owner().map_or(0, |owner| owner.index());
        Ok(Rc::new(played))
    }

    /// A refused file leaves the earlier one open.
    fn open_file(&mut self, text: Result<String, CourseError>, world: &World) {
        match text.and_then(|text| Ok((Course::read(&text)?, text))) {
            Ok((course, text)) => {
                world.saves.set_bookmark(BOOKMARK, if text.len() <= LONGEST_STORED { &text } else { "" });
                self.status.clear();
                self.begin(course);
            }
            Err(error) => self.status.refuse(error),
        }
    }
}
