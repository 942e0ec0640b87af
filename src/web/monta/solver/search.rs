//! The page's side of a search. One query is with the worker at a time, and the newest waits its
//! turn, so typing builds no queue and an old answer never follows a newer one.

use yew::Callback;

use super::worker::{Reply, Request};
use crate::logic::games::monta::{Answer, Query};
use crate::web::platform::worker::Worker;

/// Searches one word list. Another list gets another worker.
pub struct Search {
    worker: Option<Worker>,
    asked: Option<Query>,
    /// The latest answer, with its question.
    pub found: Option<(Query, Answer)>,
}

impl Search {
    pub fn start(words: Request, attachments: &[&[u8]], on_reply: Callback<Option<Reply>>) -> Search {
        let worker = Worker::start("finder-worker", on_reply);
        worker.iter().for_each(|worker| worker.send(&words, attachments));
        Search { worker, asked: None, found: None }
    }

    pub fn ask(&mut self, query: Query) {
        let answered = self.found.as_ref().is_some_and(|(asked, _)| *asked == query);
        if let (Some(worker), None, false) = (&self.worker, &self.asked, answered) {
            worker.send(&Request::Query(query.clone()), &[]);
            self.asked = Some(query);
        }
    }

    pub fn receive(&mut self, answer: Answer) {
        self.found = self.asked.take().map(|query| (query, answer));
    }
}
