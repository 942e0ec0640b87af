//! What the games have in common on the page, built of widgets.

mod after_game;
mod caption;
mod embed;
mod paste_link;
mod progress;
mod rules;
mod stats_chart;
mod term;
mod turma_buttons;

pub use after_game::{AfterGame, share_heading};
pub use caption::{CaptionView, DayNotice};
pub use embed::{Embed, PartMissing};
pub use paste_link::PasteLink;
pub use progress::Progress;
pub use rules::{LetterValues, RulesSection};
pub use stats_chart::StatsChart;
pub use term::{Meaning, Term};
pub use turma_buttons::{BRING_STREAK, DayButton, MY_DAY, OWN_DAY, StreakButton};
