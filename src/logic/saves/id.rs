//! What a saved game is called.

use std::fmt;

use crate::logic::calendar::Date;
use crate::logic::named::Named;
use crate::logic::words::language::Language;

/// A way to play. Statistics are kept for each. The number is that of the boards: 1, 2 or 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Palpite(u8),
    PalpiteFree(u8),
    PalpiteFriend,
    Monta,
    MontaFree,
    Duelo,
}

impl strum::VariantArray for Mode {
    const VARIANTS: &[Self] = &[
        Self::Palpite(1),
        Self::Palpite(2),
        Self::Palpite(4),
        Self::PalpiteFree(1),
        Self::PalpiteFree(2),
        Self::PalpiteFree(4),
        Self::PalpiteFriend,
        Self::Monta,
        Self::MontaFree,
        Self::Duelo,
    ];
}

impl From<Mode> for &'static str {
    fn from(choice: Mode) -> Self {
        match choice {
            Mode::Palpite(1) => "palpite",
            Mode::Palpite(2) => "palpite-2",
            Mode::Palpite(4) => "palpite-4",
            Mode::PalpiteFree(1) => "palpite-free",
            Mode::PalpiteFree(2) => "palpite-free-2",
            Mode::PalpiteFree(4) => "palpite-free-4",
            Mode::PalpiteFriend => "palpite-friend",
            Mode::Monta => "monta",
            Mode::MontaFree => "monta-free",
            Mode::Duelo => "duelo",
            Mode::Palpite(_) | Mode::PalpiteFree(_) => "",
        }
    }
}

impl Mode {
    pub fn is_daily(self) -> bool {
        matches!(self, Self::Palpite(_) | Self::Monta)
    }

    /// How many boards a mode of Palpite has. The other games have none.
    pub fn boards(self) -> usize {
        match self {
            Self::Palpite(boards) | Self::PalpiteFree(boards) => boards.into(),
            Self::PalpiteFriend => 1,
            Self::Monta | Self::MontaFree | Self::Duelo => 0,
        }
    }

    /// The same game without a calendar.
    pub fn free(self) -> Mode {
        match self {
            Self::Palpite(boards) => Self::PalpiteFree(boards),
            Self::Monta => Self::MontaFree,
            other => other,
        }
    }
}

/// Two games with one id are two tries at one puzzle. It is displayed as in `palpite:pt:25`.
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
        Date::of_puzzle(self.serial).filter(|_| self.mode.is_daily())
    }

    pub fn parse(text: &str) -> Option<GameId> {
        let (mode, rest) = text.split_once(':')?;
        let (language, serial) = rest.split_once(':')?;
        let (mode, language) = (Mode::from_name(mode)?, Language::from_name(language)?);
        let id = GameId { mode, language, serial: serial.parse().ok()? };
        (mode.is_daily() == id.date().is_some() && id.to_string() == text).then_some(id)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.mode.name(), self.language.name(), self.serial)
    }
}
