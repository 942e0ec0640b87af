//! Statistics and streaks, derived from the saved games each time.

use super::{Game, GameId, History, Mode, Record, Store};
use crate::logic::calendar::Date;
use crate::logic::games::palpite::Palpite;
use crate::logic::words::language::Language;

/// Wins with this many hints or more share the chart's last bar.
pub const MOST_HINTS_CHARTED: usize = 4;

/// Only finished games count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub games: usize,
    pub wins: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// The wins by their number of guesses, in Palpite, or of hints, in Monta Palavras.
    pub chart: Vec<usize>,
}

impl Record {
    fn keeps_streak(&self, mode: Mode) -> bool {
        self.game.is_won() && (self.on_its_day || !mode.is_daily())
    }
}

impl<S: Store> History<S> {
    /// A daily streak counts consecutive dates; any other counts consecutive games.
    pub fn stats(&self, mode: Mode, language: Language, today: Date) -> Stats {
        let last_bar = if mode.boards() > 0 { Palpite::guesses_for(mode.boards()) } else { MOST_HINTS_CHARTED };
        let mut stats = Stats { chart: vec![0; last_bar + 1], ..Stats::default() };
        let mut previous = 0;
        for id in self.ids(mode, language) {
            let Some(record) = self.load(id).filter(|record| record.finished.is_some()) else { continue };
            stats.games += 1;
            if record.game.is_won() {
                stats.wins += 1;
                let effort = match &record.game {
                    Game::Monta(game) => game.hints_used(),
                    game => game.move_count(),
                };
                stats.chart[effort.min(last_bar)] += 1;
            }
            let before = if mode.is_daily() && id.serial != previous + 1 { 0 } else { stats.streak };
            stats.streak = if record.keeps_streak(mode) { before + 1 } else { 0 };
            stats.best_streak = stats.best_streak.max(stats.streak);
            previous = id.serial;
        }
        if mode.is_daily() {
            stats.streak = self.daily_streak(mode, language, today);
        }
        stats
    }

    /// It reads only the streak's own games. A today that is still open doesn't end it.
    pub fn daily_streak(&self, mode: Mode, language: Language, today: Date) -> usize {
        let finished = |date| self.load(GameId::daily(mode, language, date)?).filter(|game| game.finished.is_some());
        // A player who has flown west may have finished a date that has not come here yet.
        let last = [1, 0].map(|ahead| today.plus(ahead)).into_iter().find(|&date| finished(date).is_some());
        let last = last.unwrap_or(today.plus(-1));
        (0..).take_while(|back| finished(last.plus(-back)).is_some_and(|game| game.keeps_streak(mode))).count()
    }
}
