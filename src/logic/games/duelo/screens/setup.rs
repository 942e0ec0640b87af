//! The choices before a match. They are remembered as they are made.

use super::super::{CLOCKS, Level, Opponent, Seat};
use crate::logic::named::Named;
use crate::logic::saves::Saves;
use crate::logic::words::name::Name;

const NAMES: [&str; 2] = ["duel-name-1", "duel-name-2"];
const OPPONENT: &str = "duel-opponent";
const CLOCK: &str = "duel-clock";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Opponent(Opponent),
    Name(Seat, String),
    Clock(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub opponent: Opponent,
    pub clock: u32,
    /// As typed. The first is the device's owner's.
    pub names: [String; 2],
}

impl Setup {
    pub(super) fn remembered(saves: &Saves) -> Setup {
        let is_offered =
            |opponent: &Opponent| !matches!(opponent, Opponent::Link(Seat::Second) | Opponent::Computer(Level::Daily));
        let clock = saves.setting(CLOCK).and_then(|clock| clock.parse().ok());
        Setup {
            opponent: saves.choice(OPPONENT).filter(is_offered).unwrap_or(Opponent::Computer(Level::Medium)),
            clock: clock.filter(|clock| CLOCKS.contains(clock)).unwrap_or(0),
            names: NAMES.map(|name| saves.setting(name).unwrap_or_default()),
        }
    }

    pub(super) fn edit(&mut self, edit: Edit, saves: &Saves) {
        match edit {
            Edit::Opponent(opponent) => {
                saves.set_setting(OPPONENT, opponent.name());
                self.opponent = opponent;
            }
            Edit::Name(seat, typed) => {
                if let Some(name) = Name::new(&typed) {
                    saves.set_setting(NAMES[seat.index()], name.as_str());
                }
                self.names[seat.index()] = typed;
            }
            Edit::Clock(clock) => {
                saves.set_setting(CLOCK, &clock.to_string());
                self.clock = clock;
            }
        }
    }

    /// The names that a match against this opponent uses, unless one is too long.
    pub(super) fn names_for(&self, opponent: Opponent) -> Option<[Name; 2]> {
        let [own, other] = self.names.each_ref().map(|typed| Name::new(typed));
        Some(match opponent {
            Opponent::Computer(_) => Default::default(),
            Opponent::Link(_) => [own?, Name::default()],
            Opponent::Local => [own?, other?],
        })
    }
}
