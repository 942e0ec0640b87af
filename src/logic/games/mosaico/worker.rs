//! The worker that holds the engine, and what the screens ask of it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::engine::{Engine, Level, MOVE_BUDGET, REVIEW_BUDGET, Ranking, Verdict, Vocabulary};
use super::moves::Move;
use super::rules::Rules;
use super::search::{Findings, Search};
use super::view::View;
use crate::logic::named::Named;
use crate::logic::screen::{Waiting, World};
use crate::logic::words::language::Language;
use crate::logic::words::lexicon::Lexicon;
use crate::logic::worker::Worker;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The computer's move.
    Move {
        rules: Rules,
        view: View,
        level: Level,
        seed: u64,
    },
    /// The highest score that familiar words can make.
    Hint {
        rules: Rules,
        view: View,
    },
    Search(Search),
    /// A turn of a review. The worker's words are `whole`, or the familiar ones.
    Review {
        rules: Rules,
        view: View,
        played: Move,
        whole: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// A hint is a pass when no tile can be laid.
    Move(Move),
    Found(Findings),
    Verdict(Verdict),
}

pub struct MosaicoWorker(Engine);

impl MosaicoWorker {
    /// The files of a job. Unless the dictionary is `whole`, the engine knows the familiar words alone.
    pub fn files(language: Language, whole: bool, world: &mut World) -> Result<Vec<Rc<[u8]>>, Waiting> {
        let names = ["familiar", "blocked"].into_iter().chain(whole.then_some("all"));
        // Every download starts before the first that is missing ends the list.
        let lexicons: Vec<_> = names.map(|name| world.file(language, name)).collect();
        [Ok(language.name().as_bytes().into())].into_iter().chain(lexicons).collect()
    }
}

impl Worker for MosaicoWorker {
    const NAME: &str = "mosaico";

    type Request = Request;
    type Reply = Reply;

    fn open(files: Vec<Vec<u8>>) -> Option<MosaicoWorker> {
        let mut files = files.into_iter();
        let language = Language::from_name(str::from_utf8(&files.next()?).ok()?)?;
        let lexicons: Vec<Lexicon> = files.map(|bytes| Lexicon::open(bytes).ok()).collect::<Option<_>>()?;
        Some(MosaicoWorker(Engine::new(language, lexicons.first()?, lexicons.get(1)?, lexicons.get(2))))
    }

    fn answer(&mut self, request: Request, _progress: &mut dyn FnMut(Reply)) -> Reply {
        let MosaicoWorker(engine) = self;
        match request {
            Request::Move { rules, view, level, seed } => {
                Reply::Move(engine.choose(&rules, &view, level, seed, MOVE_BUDGET))
            }
            Request::Hint { rules, view } => {
                let best = engine.moves(&rules, &view, Vocabulary::Familiar, Ranking::Score, 1);
                Reply::Move(best.first().map_or(Move::Pass, |choice| choice.played))
            }
            Request::Search(search) => Reply::Found(search.answer(engine)),
            Request::Review { rules, view, played, .. } => {
                Reply::Verdict(engine.review(&rules, &view, played, REVIEW_BUDGET))
            }
        }
    }
}
