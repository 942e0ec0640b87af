//! How far a daily puzzle has got, for the home page and the calendar.

use crate::logic::calendar::Date;
use crate::logic::saves::{Game, GameId, Mode};
use crate::logic::words::language::Language;
use crate::web::platform::storage::history;
use crate::web::text::common as t;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unplayed,
    Begun,
    Won,
    Lost,
}

pub struct Progress {
    stage: Stage,
    /// A few characters, such as `3/6`.
    pub brief: String,
}

impl Progress {
    pub fn of(mode: Mode, language: Language, date: Date) -> Progress {
        let Some(record) = GameId::daily(mode, language, date).and_then(|id| history().load(id)) else {
            return Progress { stage: Stage::Unplayed, brief: String::new() };
        };
        let (stage, brief) = match &record.game {
            game if !game.is_over() => (Stage::Begun, "…".to_owned()),
            game if !game.is_won() => (Stage::Lost, "✕".to_owned()),
            Game::Palpite(game) => (Stage::Won, format!("{}/{}", game.guesses().len(), game.max_guesses())),
            Game::Monta(game) if game.score() > game.puzzle().goal() => (Stage::Won, "★".to_owned()),
            _ => (Stage::Won, "✓".to_owned()),
        };
        Progress { stage, brief }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Won | Stage::Lost)
    }

    /// The look of a tile that stands for it.
    pub fn look(&self) -> &'static str {
        ["plain", "elsewhere", "placed", "absent"][self.stage as usize]
    }

    pub fn spoken(&self) -> &'static str {
        t::PROGRESS.item(self.stage as usize)
    }
}
