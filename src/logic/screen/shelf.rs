//! The word data that has arrived, or is on its way. It is kept while the page is open.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use crate::logic::words::lexicon::Lexicon;

/// Why a file is not here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// The percentage that has arrived.
    Loading(usize),
    Failed,
}

struct File {
    /// Its stem, as in `pt-familiar`.
    name: String,
    bytes: Result<Rc<[u8]>, Waiting>,
    lexicon: OnceCell<Option<Rc<Lexicon>>>,
}

/// Something of the player's own, with its name.
type Held = (&'static str, Rc<[u8]>);

#[derive(Default)]
pub struct Shelf {
    files: Vec<File>,
    held: RefCell<Vec<Held>>,
}

impl Shelf {
    pub fn put(&mut self, name: &str, bytes: Result<Rc<[u8]>, Waiting>) {
        self.files.retain(|file| file.name != name);
        self.files.push(File { name: name.to_owned(), bytes, lexicon: OnceCell::new() });
    }

    /// `None` if it has never been asked for.
    pub fn bytes(&self, name: &str) -> Option<Result<Rc<[u8]>, Waiting>> {
        Some(self.file(name)?.bytes.clone())
    }

    /// `None` unless the file is here, and is a whole lexicon.
    pub fn lexicon(&self, name: &str) -> Option<Rc<Lexicon>> {
        let file = self.file(name)?;
        let bytes = file.bytes.as_ref().ok()?;
        file.lexicon.get_or_init(|| Lexicon::open(bytes.to_vec()).ok().map(Rc::new)).clone()
    }

    /// The files that could not be downloaded, or that turned out to be damaged.
    pub fn failed(&self) -> Vec<String> {
        let has_failed =
            |file: &&File| matches!(file.bytes, Err(Waiting::Failed)) || matches!(file.lexicon.get(), Some(None));
        self.files.iter().filter(has_failed).map(|file| file.name.clone()).collect()
    }

    /// Keeps something of the player's that is too large to store, or lets it go.
    pub fn hold(&self, name: &'static str, bytes: Option<Rc<[u8]>>) {
        let mut held = self.held.borrow_mut();
        held.retain(|(other, _)| *other != name);
        held.extend(bytes.map(|bytes| (name, bytes)));
    }

    pub fn held(&self, name: &str) -> Option<Rc<[u8]>> {
        self.held.borrow().iter().find(|(other, _)| *other == name).map(|(_, bytes)| bytes.clone())
    }

    fn file(&self, name: &str) -> Option<&File> {
        self.files.iter().find(|file| file.name == name)
    }
}
