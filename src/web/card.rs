//! What the frame knows of a game: enough to draw its header, its place on home, its calendar and
//! its statistics, without the game's own part. Cards are in the first download.

use std::ops::RangeInclusive;

use strum::IntoStaticStr;
use yew::Html;

use super::text::Text;
use crate::logic::calendar::Date;
use crate::logic::link::Address;
use crate::logic::saves::{Mode, Saves};
use crate::logic::screen::{Daily, DayRoute};
use crate::logic::words::language::Language;

pub struct Card {
    /// The first segment of all its addresses.
    pub root: &'static str,
    pub name: Text,
    pub pitch: Text,
    /// A few tiles for home, given the language of the words.
    pub art: fn(Language) -> Html,
    /// A CSS colour on which white text can be read.
    pub accent: &'static str,
    pub motif: Motif,
    /// The first is where the card leads.
    pub tabs: &'static [Tab],
    /// The modes that have statistics. The daily ones also have a calendar and a button on home.
    pub ways: &'static [Way],
    /// Further links on home. In a game without a daily way, the first is its button.
    pub shortcuts: &'static [Tab],
    /// Games that wait for her, which home lists.
    pub reminders: Option<Reminders>,
}

/// Given the page's language, gives each reminder's label and where it leads.
pub type Reminders = fn(&Saves, Language) -> Vec<(String, Address)>;

/// A pattern of wall tiles in `styles/frieze.css`.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Motif {
    Rings,
    Leaves,
    Diamonds,
    Stars,
}

pub struct Tab {
    pub label: Text,
    pub path: &'static str,
    /// Other paths that, with all below them, belong to this tab.
    pub also: &'static [&'static str],
}

/// A way to play.
pub struct Way {
    pub mode: Mode,
    /// Where it is played.
    pub path: &'static str,
    /// Tells it from the game's other ways.
    pub label: Text,
    /// Tells it from every other, as in a shared result.
    pub title: Text,
    pub chart: Option<Chart>,
}

/// How the statistics draw the wins, by their tally.
pub struct Chart {
    pub caption: Text,
    pub rows: RangeInclusive<usize>,
    /// Whether the last row also counts every higher tally.
    pub is_open_ended: bool,
    /// Names the row of the games that were not won.
    pub losses: Text,
    /// Names the mean tally, where that says something.
    pub mean: Option<Text>,
}

impl PartialEq for Card {
    fn eq(&self, other: &Card) -> bool {
        self.root == other.root
    }
}

impl PartialEq for Way {
    fn eq(&self, other: &Way) -> bool {
        self.mode == other.mode
    }
}

impl Card {
    pub fn daily_ways(&self) -> impl Iterator<Item = &'static Way> + use<> {
        self.ways.iter().filter(|way| way.mode.is_daily)
    }

    pub fn way(&self, mode: Mode) -> Option<&'static Way> {
        self.ways.iter().find(|way| way.mode == mode)
    }

    /// The `data-motif` of what is drawn in its colours.
    pub fn motif_name(&self) -> &'static str {
        self.motif.into()
    }

    /// The `style` that goes with it.
    pub fn style(&self) -> String {
        format!("--game:{}", self.accent)
    }

    pub fn rules(&self) -> Address {
        Address::new(format!("{}/regras", self.root))
    }

    /// Reads the address of one of its days, its calendar or its statistics.
    pub fn day_route(&self, address: &Address) -> Option<DayRoute> {
        let dailies: Vec<Daily> = self.daily_ways().map(Way::daily).collect();
        let modes: Vec<Mode> = self.ways.iter().map(|way| way.mode).collect();
        DayRoute::parse(address, &dailies, &modes)
    }

    /// The tab that an address belongs to.
    pub fn tab_of(&self, address: &Address) -> Option<&'static Tab> {
        let undated = address.path().rsplit_once('/').filter(|(_, last)| Date::parse(last).is_some());
        let path = undated.map_or(address.path(), |(parent, _)| parent);
        let by_path = self.tabs.iter().find(|tab| tab.path == path);
        by_path.or_else(|| self.tabs.iter().find(|tab| tab.also.iter().any(|other| address.is_within(other))))
    }
}

impl Way {
    pub fn daily(&self) -> Daily {
        Daily { mode: self.mode, path: self.path }
    }
}
