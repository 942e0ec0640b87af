//! Her own day, as the message that she sends.

use super::bulletin::{Bulletin, Points};
use super::people::{self, PersonId};
use crate::logic::calendar::Date;
use crate::logic::contest::{Contest, Performance};
use crate::logic::games::CONTESTS;
use crate::logic::link::Address;
use crate::logic::saves::{GameId, Saves};
use crate::logic::screen::{Screen, World};
use crate::logic::words::language::Language;
use crate::logic::words::name::Name;

/// Her finished game, on whatever day she played it.
pub(super) fn own_game(
    contest: &Contest,
    language: Language,
    date: Date,
    saves: &Saves,
) -> Option<(Performance, bool)> {
    let id = GameId::daily(contest.daily.mode, language, date)?;
    let entry = saves.counted(id)?.entry;
    entry.finished?;
    Some(((contest.judge)(id, &entry.game)?, entry.on_its_day))
}

/// For each contest, the game that counts at the table: one that was begun on its day.
fn counting(language: Language, date: Date, saves: &Saves) -> impl Iterator<Item = Option<Performance>> {
    CONTESTS
        .iter()
        .map(move |contest| own_game(contest, language, date, saves).filter(|game| game.1).map(|game| game.0))
}

pub(super) fn own_points(language: Language, date: Date, saves: &Saves) -> Points {
    counting(language, date, saves).map(|game| game.map_or(0, |game| game.points)).collect()
}

pub struct DayMessage {
    /// Her longest current streak, of any daily game.
    pub streak: usize,
    /// Each game played, with its brief result.
    pub results: Vec<(&'static Contest, String)>,
    pub address: Address,
}

pub struct OwnDay {
    bulletin: Bulletin,
    /// As she typed it, which may be too long to be used.
    pub typed_name: String,
    pub message: DayMessage,
    /// A streak of years is counted a piece at each refresh.
    pub is_counting: bool,
}

#[derive(Clone)]
pub enum OwnDayAction {
    TypeName(String),
    CountOn,
}

impl OwnDay {
    pub fn name_is_too_long(&self) -> bool {
        Name::new(&self.typed_name).is_none()
    }
}

impl Screen for OwnDay {
    type Input = (Language, Date);
    type Action = OwnDayAction;

    fn open(&(language, date): &(Language, Date), world: &mut World) -> OwnDay {
        let (sender, name) = (PersonId::own(&world.saves, &mut world.random), people::own_name(&world.saves));
        OwnDay {
            typed_name: name.as_str().to_owned(),
            message: DayMessage { streak: 0, results: Vec::new(), address: Address::new("") },
            is_counting: false,
            bulletin: Bulletin { sender, name, language, date, games: Vec::new(), earlier: Default::default() },
        }
    }

    fn refresh(&mut self, world: &mut World) {
        let (saves, Bulletin { language, date, .. }) = (&world.saves, &self.bulletin);
        let (language, date) = (*language, *date);
        let games: Vec<_> = counting(language, date, saves).collect();
        let bulletin = Bulletin {
            name: people::own_name(saves),
            games: games.iter().map(|game| game.as_ref().map(Performance::steps)).collect(),
            earlier: std::array::from_fn(|back| own_points(language, date.plus(-1 - back as i32), saves)),
            ..self.bulletin.clone()
        };
        let streaks: Vec<_> =
            CONTESTS.iter().map(|contest| saves.streak_if_counted(contest.daily.mode, language)).collect();
        self.is_counting = streaks.contains(&None);
        self.message.streak = streaks.into_iter().flatten().max().unwrap_or(0);
        self.message.results =
            CONTESTS.iter().zip(games).filter_map(|(contest, game)| Some((contest, game?.brief))).collect();
        self.message.address = bulletin.address();
        self.bulletin = bulletin;
    }

    fn act(&mut self, action: OwnDayAction, world: &mut World) {
        let OwnDayAction::TypeName(text) = action else { return };
        if let Some(name) = Name::new(&text) {
            people::set_own_name(&world.saves, &name);
        }
        self.typed_name = text;
    }
}
