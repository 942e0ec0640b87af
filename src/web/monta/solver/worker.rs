//! The finder's worker, and what the page says to it.

use serde::{Deserialize, Serialize};

use crate::logic::games::monta::{Answer, Dictionary, Finder, Query};
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::word_list::{ListError, Skipped, WordList};
use crate::web::platform::worker::{reply, serve};

/// A longer list is not remembered, so that it never crowds the saved games out of storage.
const LONGEST_KEPT: usize = 200_000;

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Attached: a word list, as a person saved it.
    List,
    /// Attached: the lexicons of all, familiar and blocked words.
    Dictionary,
    Query(Query),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ListRead {
    pub count: usize,
    pub skipped: Skipped,
    /// The words, with spaces between them, unless there are too many to keep.
    pub words: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Reply {
    List(Result<ListRead, ListError>),
    Answer(Answer),
    Damaged,
}

pub fn run_worker() {
    let mut finder = None;
    serve(move |request, attachments| match request {
        Request::List => {
            let list = WordList::read(attachments.first().map_or(&[], Vec::as_slice));
            drop(attachments);
            reply(&Reply::List(list.as_ref().map(describe).map_err(|error| *error)));
            finder = list
                .ok()
                .map(|list| Finder::new(Dictionary { all: list.into_lexicon(), familiar: None, blocked: None }));
        }
        Request::Dictionary => {
            let lexicons = attachments.into_iter().map(|bytes| Lexicon::open(bytes).ok()).collect::<Option<Vec<_>>>();
            finder = lexicons.and_then(|lexicons| <[_; 3]>::try_from(lexicons).ok()).map(|[all, familiar, blocked]| {
                Finder::new(Dictionary { all, familiar: Some(familiar), blocked: Some(blocked) })
            });
            if finder.is_none() {
                reply(&Reply::Damaged);
            }
        }
        Request::Query(query) => {
            if let Some(finder) = &mut finder {
                reply(&Reply::Answer(finder.answer(&query)));
            }
        }
    });
}

fn describe(list: &WordList) -> ListRead {
    let (mut count, mut words) = (0, String::new());
    for word in list.words() {
        count += 1;
        if words.len() <= LONGEST_KEPT {
            words.extend([word.as_str(), " "]);
        }
    }
    ListRead { count, skipped: list.skipped.clone(), words: (words.len() <= LONGEST_KEPT).then_some(words) }
}
