//! A streak brought along from another game. It is a setting, as `DAYS DATE`.

use super::id::Mode;
use super::ledger::Saves;
use crate::logic::calendar::Date;
use crate::logic::named::Named;
use crate::logic::words::language::Language;

/// Over 27 years.
pub const MAX_BROUGHT: usize = 9999;

#[derive(Clone, Copy)]
pub struct Brought {
    pub days: usize,
    /// It goes on from the first day that she plays here, from this one on.
    pub since: Date,
}

fn setting_name(mode: Mode, language: Language) -> String {
    format!("brought:{}:{}", mode.name, language.name())
}

impl Saves<'_> {
    pub fn brought(&self, mode: Mode, language: Language) -> Option<Brought> {
        let text = self.setting(&setting_name(mode, language))?;
        let (days, since) = text.split_once(' ')?;
        let days = days.parse().ok().filter(|days| (1..=MAX_BROUGHT).contains(days))?;
        Some(Brought { days, since: Date::parse(since)?.max(Date::FIRST) })
    }

    /// Ties a brought streak that still counts to her present run, so that no earlier game that is imported can break it.
    pub(super) fn tie_brought(&self, mode: Mode, language: Language) {
        if self.brought(mode, language).is_some()
            && let days @ 1.. = self.brought_before(self.run_of_wins(mode, language).1, mode, language)
        {
            self.bring(mode, language, days);
        }
    }

    /// Puts the days before her present run of wins. 0 takes them away.
    pub fn bring(&self, mode: Mode, language: Language, days: usize) {
        let (_, since) = self.run_of_wins(mode, language);
        self.set_setting(&setting_name(mode, language), &format!("{days} {since}"));
    }
}
