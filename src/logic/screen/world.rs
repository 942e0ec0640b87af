//! What a screen is given at each step, and what it leaves to be done.

use std::rc::Rc;

use super::preferences::Preferences;
use super::shelf::{Shelf, Waiting};
use crate::logic::calendar::Date;
use crate::logic::link::Address;
use crate::logic::named::Named;
use crate::logic::random::Random;
use crate::logic::saves::Saves;
use crate::logic::words::language::Language;
use crate::logic::words::lexicon::Lexicon;

pub trait Screen: Sized {
    /// What its address says. With another input, the screen is opened afresh.
    type Input: PartialEq;
    type Action;

    fn open(input: &Self::Input, world: &mut World) -> Self;

    /// Catches up with storage, the date and downloads. It runs after opening, when any of those
    /// changes, and before every action, so it must be cheap when nothing has.
    fn refresh(&mut self, _world: &mut World) {}

    fn act(&mut self, action: Self::Action, world: &mut World);
}

#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// Since 1970, by a clock that the player can set.
    pub millis: u64,
    /// Since the page opened, by a clock that only goes forward. For timing a turn.
    pub steady_millis: u64,
    pub today: Date,
    /// Whether the page is in view.
    pub is_visible: bool,
}

impl Now {
    pub fn seconds(self) -> u64 {
        self.millis / 1000
    }
}

/// What a step asks for, besides the changes to its saves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A file of word data, by its stem.
    Download(String),
    RetryDownloads,
    /// Changes the address bar and nothing else, so that a reload or Back finds the screen as it is.
    Remember(Address),
    /// Replaces the address, and shows its screen without moving the focus.
    Show(Address),
}

pub struct World<'a> {
    pub now: Now,
    pub random: Random,
    pub saves: Saves<'a>,
    pub preferences: Preferences,
    /// The browser asks for nothing to be downloaded before it is needed.
    pub saves_data: bool,
    pub shelf: &'a Shelf,
    pub effects: Vec<Effect>,
}

/// The one way to wait for words. Asking starts the download and never blocks: a screen that gets
/// [`Waiting`] shows it, and asks again in [`Screen::refresh`].
impl World<'_> {
    /// A file by the rest of its name, such as `familiar` or `answers-5`.
    pub fn file(&mut self, language: Language, name: &str) -> Result<Rc<[u8]>, Waiting> {
        let stem = stem(language, name);
        self.shelf.bytes(&stem).unwrap_or_else(|| {
            self.effects.push(Effect::Download(stem));
            Err(Waiting::Loading(0))
        })
    }

    pub fn text(&mut self, language: Language, name: &str) -> Result<String, Waiting> {
        String::from_utf8(self.file(language, name)?.to_vec()).map_err(|_| Waiting::Failed)
    }

    pub fn lexicon(&mut self, language: Language, name: &str) -> Result<Rc<Lexicon>, Waiting> {
        self.file(language, name)?;
        self.shelf.lexicon(&stem(language, name)).ok_or(Waiting::Failed)
    }

    /// Starts a download that a later move will need.
    pub fn prefetch(&mut self, language: Language, name: &str) {
        let _ = self.file(language, name);
    }
}

fn stem(language: Language, name: &str) -> String {
    format!("{}-{name}", language.name())
}
