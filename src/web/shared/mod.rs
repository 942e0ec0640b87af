//! What the games have in common on the page, built of widgets.

mod after_game;
mod caption;
mod embed;
mod invitations;
mod paste_link;
mod progress;
mod rules;
mod stats_chart;
mod term;

pub use after_game::{AfterGame, share_heading};
pub use caption::{CaptionView, DayNotice};
pub use embed::{Embed, PartMissing};
pub use invitations::{BRING_STREAK, DayButton, OWN_DAY, StreakButton};
pub use paste_link::PasteLink;
pub use progress::Progress;
pub use rules::{LetterValues, RulesSection};
pub use stats_chart::StatsChart;
pub use term::{Meaning, Term};
