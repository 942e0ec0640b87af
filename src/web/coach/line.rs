//! A screen's line to the coach: it gets the words, and keeps the worker on the latest request.

use yew::prelude::*;

use super::messages::{Reply, Request, Task};
use crate::logic::games::palpite::Difficulty;
use crate::logic::words::language::Language;
use crate::web::platform::changes::{self, Watch};
use crate::web::platform::words::{self, Waiting};
use crate::web::platform::worker::Worker;
use crate::web::text::{self, coach as t, common};
use crate::web::widgets::{button, notice, on, waiting};

#[derive(Clone)]
pub enum Signal {
    Reply(Option<Reply>),
    Changed,
    Restart,
}

/// Dropping it stops the worker, which is how leaving a screen cancels its work.
pub struct Line {
    /// `None` once it has failed.
    worker: Option<Worker>,
    question: Option<Question>,
    /// Whether the worker has a request, which need not be the latest.
    busy: bool,
    download: Option<Waiting>,
    send: Callback<Signal>,
    _watch: Watch,
}

struct Question {
    request: Request,
    words: Language,
    length: usize,
    needs_all_words: bool,
    sent: bool,
}

impl Line {
    pub fn open(send: Callback<Signal>) -> Line {
        let _watch = changes::watch(on(&send, Signal::Changed));
        Line { worker: start(&send), question: None, busy: false, download: None, send, _watch }
    }

    pub fn ask(&mut self, task: Task, words: Language, length: usize, difficulty: Difficulty) {
        let request = Request { task, language: text::language(), difficulty };
        self.question = Some(Question { request, words, length, needs_all_words: false, sent: false });
        self.advance();
    }

    /// Returns a reply if it is one to the latest request.
    pub fn receive(&mut self, signal: Signal) -> Option<Reply> {
        let question = self.question.as_mut()?;
        let mut answer = None;
        match signal {
            Signal::Changed => {}
            Signal::Restart => (self.worker, self.busy, question.sent) = (start(&self.send), false, false),
            Signal::Reply(None | Some(Reply::Damaged)) => self.worker = None,
            Signal::Reply(Some(reply)) => {
                self.busy = matches!(reply, Reply::Turn(_));
                match reply {
                    _ if !question.sent => {}
                    Reply::NeedsAllWords => (question.needs_all_words, question.sent) = (true, false),
                    reply => answer = Some(reply),
                }
            }
        }
        self.advance();
        answer
    }

    fn advance(&mut self) {
        let Some(question) = self.question.as_mut().filter(|question| !question.sent) else { return };
        let length = question.length.to_string();
        let names = [&["coach-", &length].concat(), &length, "blocked"];
        let mut files = Vec::new();
        self.download = None;
        for name in &names[..if question.needs_all_words { 3 } else { 1 }] {
            match words::bytes(question.words, name) {
                Ok(bytes) => files.push(bytes),
                Err(state) => self.download = self.download.or(Some(state)),
            }
        }
        if let (Some(worker), None, false) = (&self.worker, self.download, self.busy) {
            worker.send(&question.request, &files);
            (self.busy, question.sent) = (true, true);
        }
    }

    /// Whether the latest request is still without its last reply.
    pub fn is_pending(&self) -> bool {
        self.question.as_ref().is_some_and(|question| self.busy || !question.sent)
    }

    /// Whether a download or a failure keeps the reply from coming soon.
    pub fn is_held_up(&self) -> bool {
        self.download.is_some() || self.worker.is_none()
    }

    /// What stands between the request and its reply. `done` is the worker's progress, if it is known.
    pub fn view(&self, done: Option<(usize, usize)>) -> Html {
        match (&self.worker, self.download) {
            (_, Some(state)) => waiting(state),
            (None, _) => notice(t::FAILED, button("plain", None, common::RETRY, on(&self.send, Signal::Restart))),
            _ if self.is_pending() => {
                let value = done.map(|(done, all)| (100 * done / all).to_string());
                html! { <label class="loading">{t::THINKING}<progress max="100" {value} /></label> }
            }
            _ => Html::default(),
        }
    }
}

fn start(send: &Callback<Signal>) -> Option<Worker> {
    Worker::start("coach-worker", send.reform(Signal::Reply))
}
