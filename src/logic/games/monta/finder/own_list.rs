//! The player's own word list, pasted or chosen as a file.
//!
//! A short one is stored. A long one lasts while the page is open, and leaves the stored one alone.

use std::rc::Rc;

use super::worker::{LONGEST_STORED, ListRead};
use crate::logic::screen::World;
use crate::logic::words::word_list::{ListError, MAX_LIST_BYTES};

const LIST: &str = "own-list";
const DRAFT: &str = "own-list-draft";

/// What became of the last list that she offered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted(ListRead),
    Refused(ListError),
}

pub struct OwnList {
    /// What is in the box.
    pub pasted: String,
    /// The box has changed since it was last read.
    is_draft: bool,
    accepted: Option<Rc<[u8]>>,
    /// The worker is reading it. If it is refused, the accepted one stays.
    offered: Option<Rc<[u8]>>,
    pub verdict: Option<Verdict>,
    /// She has gone on from giving a list to searching it, so the answer matters more than the box.
    pub is_in_use: bool,
}

impl OwnList {
    pub fn open(world: &World) -> OwnList {
        let stored = || world.saves.setting(LIST).filter(|list| !list.is_empty()).map(|list| list.into_bytes().into());
        let held_draft = world.shelf.held(DRAFT).and_then(|bytes| String::from_utf8(bytes.to_vec()).ok());
        let pasted = held_draft.or_else(|| world.saves.bookmark(DRAFT)).unwrap_or_default();
        let accepted = world.shelf.held(LIST).or_else(stored);
        OwnList {
            is_draft: !pasted.is_empty(),
            is_in_use: accepted.is_some(),
            pasted,
            accepted,
            offered: None,
            verdict: None,
        }
    }

    pub fn text(&self) -> Option<Rc<[u8]>> {
        self.offered.clone().or_else(|| self.accepted.clone())
    }

    pub fn is_being_read(&self) -> bool {
        self.offered.is_some()
    }

    pub fn has_draft(&self) -> bool {
        self.is_draft && !self.pasted.trim().is_empty()
    }

    pub fn put_to_use(&mut self) {
        self.is_in_use = self.accepted.is_some();
    }

    pub fn paste(&mut self, text: String, world: &World) {
        keep_draft(&text, world);
        (self.pasted, self.is_draft) = (text, true);
    }

    pub fn offer_pasted(&mut self) {
        self.offer(if self.pasted.len() > MAX_LIST_BYTES { Err(ListError::TooBig) } else { Ok(self.pasted.clone()) });
    }

    pub fn offer(&mut self, text: Result<String, ListError>) {
        self.verdict = text.as_ref().err().copied().map(Verdict::Refused);
        self.offered = text.ok().map(|text| text.into_bytes().into());
        self.is_draft = false;
    }

    /// Takes the worker's word on the offered list, or else on a stored one that proves to be none.
    pub fn settle(&mut self, read: Result<ListRead, ListError>, world: &World) {
        let text = self.offered.take().or_else(|| self.accepted.take());
        if let (Ok(read), Some(offered)) = (&read, text) {
            read.words.iter().for_each(|words| world.saves.set_setting(LIST, words));
            world.shelf.hold(LIST, read.words.is_none().then(|| offered.clone()));
            if !self.is_draft {
                keep_draft("", world);
            }
            self.accepted = Some(offered);
        }
        self.verdict = Some(read.map_or_else(Verdict::Refused, Verdict::Accepted));
    }
}

fn keep_draft(text: &str, world: &World) {
    let fits = text.len() <= LONGEST_STORED;
    world.saves.set_bookmark(DRAFT, if fits { text } else { "" });
    world.shelf.hold(DRAFT, (!fits).then(|| text.as_bytes().into()));
}
