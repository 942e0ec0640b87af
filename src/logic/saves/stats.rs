//! Statistics and streaks, derived from the saved games each time.

use super::brought::Brought;
use super::id::{GameId, Mode};
use super::ledger::Saves;
use super::record::Outcome;
use super::tries::Try;
use crate::logic::calendar::Date;
use crate::logic::named::Named;
use crate::logic::words::language::Language;

/// Only finished games count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub games: usize,
    pub wins: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// The days brought along from another game.
    pub brought: usize,
    /// The wins, by their [`Outcome::tally`].
    chart: Vec<usize>,
}

impl Stats {
    pub fn wins_with(&self, tally: usize) -> usize {
        self.chart.get(tally).copied().unwrap_or(0)
    }

    pub fn wins_with_at_least(&self, tally: usize) -> usize {
        self.chart.iter().skip(tally).sum()
    }

    /// The share of games won, in percent.
    pub fn win_share(&self) -> usize {
        (200 * self.wins + self.games) / (2 * self.games).max(1)
    }

    /// The mean tally of the wins, in tenths.
    pub fn mean_tenths(&self) -> Option<usize> {
        let total: usize = self.chart.iter().enumerate().map(|(tally, wins)| tally * wins).sum();
        (20 * total + self.wins).checked_div(2 * self.wins)
    }

    fn add_win(&mut self, Outcome { tally, .. }: &Outcome) {
        self.wins += 1;
        self.chart.resize(self.chart.len().max(tally + 1), 0);
        self.chart[*tally] += 1;
    }
}

impl Saves<'_> {
    /// A daily streak counts consecutive dates; any other counts consecutive games.
    pub fn stats(&self, mode: Mode, language: Language) -> Stats {
        let mut brought = self.brought(mode, language);
        let days_brought = brought.map_or(0, |brought| brought.days);
        let (mut stats, mut previous) =
            (Stats { brought: days_brought, best_streak: days_brought, ..Stats::default() }, 0);
        for id in self.ids(mode, language) {
            let Some(game) = self.counted(id).filter(|game| game.entry.finished.is_some()) else { continue };
            stats.games += 1;
            if game.is_won() {
                stats.add_win(&game.outcome);
            }
            let before = if mode.is_daily && id.serial != previous + 1 { 0 } else { stats.streak };
            let is_first_day = |brought: &mut Brought| game.entry.on_its_day && id.date() >= Some(brought.since);
            let before = before + brought.take_if(is_first_day).map_or(0, |brought| brought.days);
            let goes_on = if mode.is_daily { game.is_won_on_its_day() } else { game.is_won() };
            stats.streak = if goes_on { before + 1 } else { 0 };
            stats.best_streak = stats.best_streak.max(stats.streak);
            previous = id.serial;
        }
        if mode.is_daily {
            stats.streak = self.daily_streak(mode, language);
        }
        stats
    }

    pub fn day(&self, mode: Mode, language: Language, date: Date) -> Option<Try> {
        self.counted(GameId::daily(mode, language, date)?)
    }

    /// It reads only the streak's own games. A today that is still open doesn't end it.
    pub fn daily_streak(&self, mode: Mode, language: Language) -> usize {
        let (days, first_day) = self.run_of_wins(mode, language);
        days + self.brought_before(first_day, mode, language)
    }

    /// The days brought along, unless she has played between bringing them and `first_day`.
    pub(super) fn brought_before(&self, first_day: Date, mode: Mode, language: Language) -> usize {
        let is_unbroken = |brought: &Brought| {
            let between = (0..).map(|offset| brought.since.plus(offset)).take_while(|&date| date < first_day);
            !between
                .filter_map(|date| self.day(mode, language, date))
                .any(|game| game.entry.on_its_day && game.entry.finished.is_some())
        };
        self.brought(mode, language).filter(is_unbroken).map_or(0, |brought| brought.days)
    }

    /// The daily streak, unless that takes long, as it does when years have just been imported. Each call counts
    /// on from where the last one stopped.
    pub fn streak_if_counted(&self, mode: Mode, language: Language) -> Option<usize> {
        const GAMES_AT_A_TIME: usize = 30;
        self.wins_until_yesterday(mode, language, GAMES_AT_A_TIME).map(|_| self.daily_streak(mode, language))
    }

    /// The days won in a row, if reading `most` games finds where they began. A win is never undone, so a long run
    /// is noted in a bookmark, as `LAST DAYS`, and the next count leaps over it.
    fn wins_until_yesterday(&self, mode: Mode, language: Language, most: usize) -> Option<usize> {
        const WORTH_NOTING: usize = 8;
        let (last, name) = (self.today.plus(-1), format!("run:{}:{}", mode.name, language.name()));
        let parse = |text: String| {
            text.split_once(' ').and_then(|(end, days)| Some((Date::parse(end)?, days.parse::<u16>().ok()?)))
        };
        let (noted, mut days) = (self.bookmark(&name).and_then(parse), 0);
        let has_ended = (0..most).any(|_| {
            let date = last.plus(-(days as i32));
            match noted {
                _ if !self.day(mode, language, date).is_some_and(|game| game.is_won_on_its_day()) => return true,
                Some((end, length)) if end == date => days += usize::from(length.max(1)),
                _ => days += 1,
            }
            false
        });
        if days >= WORTH_NOTING {
            self.set_bookmark(&name, &format!("{last} {days}"));
        }
        has_ended.then_some(days)
    }

    /// How many days in a row she has won here, and the first of them. If none, the day on which a run can begin.
    pub(super) fn run_of_wins(&self, mode: Mode, language: Language) -> (usize, Date) {
        let day = |offset: i32| self.day(mode, language, self.today.plus(offset));
        let is_kept = |offset: i32| day(offset).is_some_and(|game| game.is_won_on_its_day());
        let until_yesterday = || self.wins_until_yesterday(mode, language, usize::MAX).unwrap_or(0);
        // A player who has flown west may have won a date that has not come here yet.
        let tomorrow = usize::from(is_kept(1));
        let (before, from_today) = match day(0) {
            Some(today) if today.is_won_on_its_day() => (until_yesterday(), 1 + tomorrow),
            Some(today) if today.ends_streak() => return (tomorrow, self.today.plus(1)),
            _ => match until_yesterday() {
                0 => (0, tomorrow),
                days => (days, 0),
            },
        };
        (before + from_today, self.today.plus(-(before as i32)))
    }
}
