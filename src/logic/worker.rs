//! Work that is too long for the page's own thread: what a worker is, and when the page talks to it.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// It returns data, and the page writes the sentences.
pub trait Worker: Sized + 'static {
    /// As in its game's manifest. Its program is `src/bin/NAME_worker.rs`.
    const NAME: &str;
    /// A worker that is silent for this long has failed.
    const PATIENCE_SECONDS: u32 = 30;

    type Request: Clone + PartialEq + Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;

    /// Takes the files of a [`Job`]. `None` if they are damaged.
    fn open(files: Vec<Vec<u8>>) -> Option<Self>;

    /// Parts of the answer may go ahead of it, through `progress`.
    fn answer(&mut self, request: Self::Request, progress: &mut dyn FnMut(Self::Reply)) -> Self::Reply;
}

/// What a screen wants answered now.
#[derive(Clone)]
pub struct Job<Request> {
    /// Lexicons and the like. They are sent again only when they change.
    pub files: Vec<Rc<[u8]>>,
    pub request: Request,
}

/// A reply, as its screen gets it.
pub struct Answer<W: Worker> {
    pub request: W::Request,
    pub reply: W::Reply,
    /// Otherwise, more follows.
    pub is_final: bool,
}

/// What a worker sends.
#[derive(Serialize, Deserialize)]
pub enum Message<Reply> {
    Progress(Reply),
    Done(Reply),
    Damaged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Wait,
    /// Cancel the work in hand by ending the worker, and ask again.
    Cancel,
    Send {
        with_files: bool,
    },
}

/// The page's side. One request is with the worker at a time and the newest waits its turn, so
/// typing builds no queue and an old answer never follows a newer one.
pub struct Line<Request> {
    files: Option<Vec<Rc<[u8]>>>,
    /// The last one sent.
    pub request: Option<Request>,
    pub is_busy: bool,
}

impl<Request> Default for Line<Request> {
    fn default() -> Self {
        Line { files: None, request: None, is_busy: false }
    }
}

impl<Request: Clone + PartialEq> Line<Request> {
    pub fn next(&mut self, wanted: Option<&Job<Request>>) -> Order {
        let has_files = wanted.zip(self.files.as_ref()).is_some_and(|(job, files)| same_files(&job.files, files));
        if self.is_busy && !has_files {
            *self = Line::default();
            return Order::Cancel;
        }
        let Some(job) = wanted else {
            self.request = None;
            return Order::Wait;
        };
        if self.is_busy || (has_files && self.request.as_ref() == Some(&job.request)) {
            return Order::Wait;
        }
        *self = Line { files: Some(job.files.clone()), request: Some(job.request.clone()), is_busy: true };
        Order::Send { with_files: !has_files }
    }
}

fn same_files(these: &[Rc<[u8]>], those: &[Rc<[u8]>]) -> bool {
    these.len() == those.len() && these.iter().zip(those).all(|(this, that)| Rc::ptr_eq(this, that) || this == that)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn job(file: &str, request: u8) -> Job<u8> {
        Job { files: vec![file.as_bytes().into()], request }
    }

    #[test]
    fn only_the_newest_request_follows_the_one_in_hand() {
        let mut line = Line::default();
        assert_eq!(line.next(Some(&job("a", 1))), Order::Send { with_files: true });
        assert_eq!([2, 3].map(|request| line.next(Some(&job("a", request)))), [Order::Wait; 2]);
        line.is_busy = false;
        assert_eq!(line.next(Some(&job("a", 3))), Order::Send { with_files: false });
        line.is_busy = false;
        assert_eq!(line.next(Some(&job("a", 3))), Order::Wait);
    }

    #[test]
    fn work_that_is_no_longer_wanted_is_cancelled() {
        for next in [None, Some(job("b", 1))] {
            let mut line = Line::default();
            line.next(Some(&job("a", 1)));
            assert_eq!(line.next(next.as_ref()), Order::Cancel);
            assert_eq!(line.next(Some(&job("a", 1))), Order::Send { with_files: true });
        }
    }
}
