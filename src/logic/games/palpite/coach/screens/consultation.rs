//! A screen's question for the coach, and the words that it needs.

use crate::logic::games::palpite::coach::{Coach, Reply, Request};
use crate::logic::screen::{Waiting, World};
use crate::logic::words::language::Language;
use crate::logic::worker::{Answer, Job};

#[derive(Clone, PartialEq)]
struct Question {
    language: Language,
    length: usize,
    request: Request,
}

#[derive(Default)]
pub struct Consultation {
    question: Option<Question>,
    /// The whole dictionary is downloaded only once the worker has asked for it.
    needs_all_words: bool,
    /// What the worker should be doing, once the words are here.
    pub job: Option<Job<Request>>,
    pub waiting: Option<Waiting>,
    /// Whether the question is still without its last reply.
    pub is_pending: bool,
}

impl Consultation {
    pub fn ask(&mut self, language: Language, length: usize, request: Request, world: &mut World) {
        let question = Question { language, length, request };
        if self.question.as_ref() != Some(&question) {
            let has_same_words =
                self.question.as_ref().is_some_and(|old| (old.language, old.length) == (language, length));
            // A new question must not wait for words that only the old one wanted.
            self.needs_all_words &= has_same_words && self.waiting.is_none();
            (self.question, self.is_pending) = (Some(question), true);
        }
        self.refresh(world);
    }

    pub fn refresh(&mut self, world: &mut World) {
        let Some(Question { language, length, request }) = &self.question else { return };
        let mut files = vec![world.file(*language, &format!("coach-{length}"))];
        if self.needs_all_words {
            files.extend([world.file(*language, &length.to_string()), world.file(*language, "blocked")]);
        }
        (self.job, self.waiting) = match files.into_iter().collect() {
            Ok(files) => (Some(Job { files, request: request.clone() }), None),
            Err(waiting) => (None, Some(waiting)),
        };
    }

    /// Gives back a reply that is for the screen, and answers its latest question.
    pub fn hear(&mut self, answer: Answer<Coach>, world: &mut World) -> Option<Reply> {
        self.job.as_ref().filter(|job| job.request == answer.request)?;
        if answer.reply == Reply::NeedsAllWords {
            self.needs_all_words = true;
            self.refresh(world);
            return None;
        }
        self.is_pending = !answer.is_final;
        Some(answer.reply)
    }
}
