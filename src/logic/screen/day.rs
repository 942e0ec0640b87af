//! The addresses that every daily game has: a day's puzzle, the calendar and the statistics.

use super::session::Source;
use crate::logic::calendar::{Date, Month};
use crate::logic::link::Address;
use crate::logic::saves::{GameId, Mode, Saves};
use crate::logic::words::language::Language;

const ARCHIVE: &str = "arquivo";
const STATS: &str = "estatisticas";
const MODE: &str = "jogo";
const MONTH: &str = "mes";

/// A daily puzzle, and where today's is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub mode: Mode,
    pub path: &'static str,
}

/// Why a screen shows another game than its address asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayProblem {
    /// The device's date is before the first puzzle's.
    ClockEarly,
    BeforeFirst,
    NotYet,
}

impl Daily {
    /// Without a date, today's puzzle.
    pub fn address(self, date: Option<Date>) -> Address {
        Address::new(date.map_or_else(|| self.path.to_owned(), |date| format!("{}/{date}", self.path)))
    }

    /// The game to show for a date, or what stands in for it: today's, or free play in one of the `free` modes.
    pub fn source(
        self,
        date: Option<Date>,
        language: Language,
        free: &'static [Mode],
        saves: &Saves,
    ) -> (Source, Option<DayProblem>) {
        let today = Source::Today(self.mode, language);
        let Some(date) = date.filter(|_| saves.today >= Date::FIRST) else {
            let is_early = saves.today < Date::FIRST;
            return (
                if is_early && !free.is_empty() { Source::Free(free, language) } else { today },
                is_early.then_some(DayProblem::ClockEarly),
            );
        };
        match GameId::daily(self.mode, language, date) {
            None => (today, Some(DayProblem::BeforeFirst)),
            Some(id) if date <= saves.today || saves.counted(id).is_some() => (Source::Fixed(id), None),
            Some(_) => (today, Some(DayProblem::NotYet)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayRoute {
    /// Without a date, today's puzzle.
    Puzzle(Daily, Option<Date>),
    /// Without a month, the present one.
    Archive(Daily, Option<Month>),
    Stats(Mode),
}

impl DayRoute {
    /// Reads an address of the game that has these daily puzzles and, with them, these modes.
    pub fn parse(address: &Address, dailies: &[Daily], modes: &[Mode]) -> Option<DayRoute> {
        let daily_at = |path: &str| dailies.iter().copied().find(|daily| daily.path == path);
        if let Some(daily) = daily_at(address.path()) {
            return Some(DayRoute::Puzzle(daily, None));
        }
        let (parent, last) = address.path().rsplit_once('/')?;
        let first = dailies.first()?;
        let mode = address.get(MODE).and_then(|name| Mode::named(&name, modes)).unwrap_or(first.mode);
        match last {
            ARCHIVE if parent == root(first.path) => {
                let month = address.get(MONTH).and_then(|month| Date::parse(&(month + "-01"))).map(Date::month);
                Some(DayRoute::Archive(*dailies.iter().find(|daily| daily.mode == mode)?, month))
            }
            STATS if parent == root(first.path) => Some(DayRoute::Stats(mode)),
            date => Some(DayRoute::Puzzle(daily_at(parent)?, Some(Date::parse(date)?))),
        }
    }

    /// Its address in the game whose paths start with `root`.
    pub fn address(self, root: &str) -> Address {
        let page = |name: &str, mode: Mode| Address::new(format!("{root}/{name}")).with(MODE, mode.name);
        match self {
            DayRoute::Puzzle(daily, date) => daily.address(date),
            DayRoute::Archive(daily, None) => page(ARCHIVE, daily.mode),
            DayRoute::Archive(daily, Some(month)) => page(ARCHIVE, daily.mode).with(MONTH, &month.to_string()),
            DayRoute::Stats(mode) => page(STATS, mode),
        }
    }
}

fn root(path: &str) -> &str {
    path.split_once('/').map_or(path, |(root, _)| root)
}
