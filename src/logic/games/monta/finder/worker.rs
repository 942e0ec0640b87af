//! The finder's worker, and what its screen says to it.

use serde::{Deserialize, Serialize};

use super::search::{Dictionary, Finder, Found, Query};
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::word_list::{ListError, Report, WordList};
use crate::logic::worker::Worker;

/// In bytes. Longer text is not stored, so that it never crowds the saved games out.
pub const LONGEST_STORED: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// What does the list hold? The number tells one asking from the next.
    Read(usize),
    Search(Query),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// A huge list is slow to read, and silence would be taken for a failure.
    StillReading,
    Read(Result<ListRead, ListError>),
    Found(Found),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListRead {
    pub count: usize,
    pub report: Report,
    /// With spaces between them, unless there are too many to store.
    pub words: Option<String>,
}

pub struct FinderWorker {
    /// A list's text, and the familiar words that go with it, until the first request has them read.
    unread: Option<(String, Option<Lexicon>)>,
    read: Result<ListRead, ListError>,
    finder: Option<Finder>,
}

impl Worker for FinderWorker {
    const NAME: &str = "finder";

    type Request = Request;
    type Reply = Reply;

    /// The files are a list's text, perhaps with the familiar words; or all, familiar and blocked words.
    fn open(files: Vec<Vec<u8>>) -> Option<FinderWorker> {
        let mut files = files.into_iter();
        let first = files.next()?;
        let mut others = files.map(|bytes| Lexicon::open(bytes).ok()).collect::<Option<Vec<_>>>()?.into_iter();
        let (unread, finder) = match (others.next(), others.next()) {
            (Some(familiar), Some(blocked)) => {
                (None, Some(Finder::new(Dictionary::Language { all: Lexicon::open(first).ok()?, familiar, blocked })))
            }
            (familiar, _) => (Some((String::from_utf8(first).ok()?, familiar)), None),
        };
        Some(FinderWorker { unread, read: Err(ListError::NoWords), finder })
    }

    fn answer(&mut self, request: Request, progress: &mut dyn FnMut(Reply)) -> Reply {
        if let Some((text, familiar)) = self.unread.take() {
            let list = WordList::parse(&text);
            drop(text);
            progress(Reply::StillReading);
            self.read = list.as_ref().map(describe).map_err(|error| *error);
            self.finder = list.ok().map(|list| Finder::new(Dictionary::List { words: list.into_lexicon(), familiar }));
        }
        match request {
            Request::Read(_) => Reply::Read(self.read.clone()),
            Request::Search(query) => {
                Reply::Found(self.finder.as_mut().map(|finder| finder.answer(&query)).unwrap_or_default())
            }
        }
    }
}

fn describe(list: &WordList) -> ListRead {
    let mut text = String::new();
    let fits = list.words().all(|word| {
        text.extend([word.as_str(), " "]);
        text.len() <= LONGEST_STORED
    });
    ListRead { count: list.len(), report: list.report.clone(), words: fits.then_some(text) }
}
