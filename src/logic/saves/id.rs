//! What a saved game is called.

use std::fmt;

use super::record::{Fields, Outcome};
use crate::logic::calendar::Date;
use crate::logic::named::Named;
use crate::logic::words::language::Language;

/// A way to play, as its game describes it to the saves. Statistics are kept for each.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    /// In keys and addresses. A released name never changes.
    pub name: &'static str,
    pub is_daily: bool,
    /// The latest version of its records that this build reads.
    pub version: u32,
    /// Reads how a game stands without replaying it, for summaries, streaks and merging.
    pub outcome: fn(Language, &Fields) -> Option<Outcome>,
}

impl PartialEq for Mode {
    fn eq(&self, other: &Mode) -> bool {
        self.name == other.name
    }
}

impl Eq for Mode {}

impl Mode {
    pub fn named(name: &str, among: &[Mode]) -> Option<Mode> {
        among.iter().copied().find(|mode| mode.name == name)
    }
}

/// Two games with one id are two tries at one puzzle. It is displayed as `MODE:LANGUAGE:SERIAL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId {
    pub mode: Mode,
    pub language: Language,
    /// A daily puzzle's number, the checksum of a puzzle that travels by link, or else the
    /// millisecond at which the game was dealt.
    pub serial: u64,
}

impl GameId {
    /// The daily puzzle of a date. Days before the first puzzle have none.
    pub fn daily(mode: Mode, language: Language, date: Date) -> Option<GameId> {
        Some(GameId { mode, language, serial: date.puzzle()?.into() })
    }

    pub fn date(self) -> Option<Date> {
        Date::of_puzzle(self.serial).filter(|_| self.mode.is_daily)
    }

    /// Reads an id of one of these modes.
    pub fn parse(text: &str, modes: &[Mode]) -> Option<GameId> {
        let (mode, rest) = text.split_once(':')?;
        let (language, serial) = rest.split_once(':')?;
        let (mode, language) = (Mode::named(mode, modes)?, Language::from_name(language)?);
        let id = GameId { mode, language, serial: serial.parse().ok()? };
        (mode.is_daily == id.date().is_some() && id.to_string() == text).then_some(id)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.mode.name, self.language.name(), self.serial)
    }
}
