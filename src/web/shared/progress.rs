//! How far a daily puzzle has got, for home and the calendar.

use crate::logic::calendar::Date;
use crate::logic::saves::{Mode, Saves, Stage};
use crate::logic::words::language::Language;
use crate::web::text::{Label, Text};
use crate::web::widgets::Look;

#[derive(Clone, Default, PartialEq)]
pub struct Progress {
    /// There is none before the first move.
    pub stage: Option<Stage>,
    /// A few characters, such as `3/6`.
    pub brief: String,
    /// It was won, but not on its day, so it is no part of a streak.
    pub is_late_win: bool,
}

impl Progress {
    pub fn of(mode: Mode, language: Language, date: Date, saves: &Saves) -> Progress {
        saves.day(mode, language, date).map_or_else(Progress::default, |game| Progress {
            stage: Some(game.outcome.stage),
            is_late_win: game.is_won() && !game.is_won_on_its_day(),
            brief: game.outcome.brief,
        })
    }

    pub fn is_over(&self) -> bool {
        self.stage.is_some_and(|stage| stage != Stage::Begun)
    }

    pub fn look(&self) -> Look {
        match self.stage {
            None => Look::Plain,
            Some(Stage::Begun) => Look::Elsewhere,
            Some(Stage::Won) if self.is_late_win => Look::Typed,
            Some(Stage::Won) => Look::Placed,
            Some(Stage::Lost | Stage::Ended) => Look::Absent,
        }
    }
}

impl Label for &Progress {
    fn label(self) -> Text {
        match self.stage {
            None => text!("não jogado", "not played"),
            Some(Stage::Begun) => text!("em andamento", "in progress"),
            Some(Stage::Won) if self.is_late_win => text!("vitória depois do dia", "won after the day"),
            Some(Stage::Won) => text!("vitória", "won"),
            Some(Stage::Ended) => text!("encerrado", "finished"),
            Some(Stage::Lost) => text!("derrota", "lost"),
        }
    }
}
