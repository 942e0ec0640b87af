//! The table itself: a day by game, and the ranking of a week or a month.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use strum::{IntoStaticStr, VariantArray};

use super::archive::{Moves, Played, Results, keep_best};
use super::bulletin::Points;
use super::intake::Referee;
use super::own_day::{own_game, own_points};
use super::people::{Owner, People, Person, PersonId, own_name};
use crate::logic::calendar::Date;
use crate::logic::contest::{Contest, Performance};
use crate::logic::games::CONTESTS;
use crate::logic::saves::Saves;
use crate::logic::screen::World;
use crate::logic::words::language::Language;
use crate::logic::words::name::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    Day,
    /// From Monday.
    Week,
    Month,
}

impl Period {
    /// The first and the last day of the one that holds a date.
    pub fn around(self, date: Date) -> (Date, Date) {
        let (first, length) = match self {
            Period::Day => (date, 1),
            Period::Week => (date.plus(-((date.weekday() as i32 + 6) % 7)), 7),
            Period::Month => (date.month().first_day(), date.month().length()),
        };
        (first, first.plus(length - 1))
    }

    /// Only a person's best days count, so that missing a few costs nothing.
    pub fn days_counted(self) -> usize {
        match self {
            Period::Day => 1,
            Period::Week => 5,
            Period::Month => 22,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    Herself,
    Other(Person),
}

/// `None` is herself.
type Key = Option<PersonId>;

fn key_of(id: PersonId, people: &People) -> Option<Key> {
    match people.owner(id) {
        Owner::Herself => Some(None),
        Owner::Other(id) => Some(Some(id)),
        Owner::Removed | Owner::Stranger => None,
    }
}

fn who(key: Key, people: &People) -> Who {
    key.map_or(Who::Herself, |id| Who::Other(people.person(id)))
}

/// A person with two phones has the better result of each game.
fn points_on(language: Language, date: Date, people: &People, saves: &Saves) -> BTreeMap<Key, Points> {
    let mut day = BTreeMap::from([(None, own_points(language, date, saves))]);
    for (id, points) in Results::read(saves, language, date).0 {
        if let Some(key) = key_of(id, people) {
            keep_best(day.entry(key).or_default(), &points);
        }
    }
    day
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub who: Who,
    /// From 1. People with equal points share it.
    pub place: usize,
    pub points: usize,
    pub days_played: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ranking {
    /// Everyone who has points, the best first.
    pub standings: Vec<Standing>,
    /// What the others call her, for a shared podium.
    pub own_name: Name,
}

impl Ranking {
    /// `contest` leaves the other games out.
    pub(super) fn of(period: Period, date: Date, contest: Option<usize>, language: Language, saves: &Saves) -> Ranking {
        let (people, (first, last)) = (People::read(saves), period.around(date));
        let mut totals: BTreeMap<Key, Vec<usize>> = BTreeMap::new();
        for date in (0..).map(|offset| first.plus(offset)).take_while(|&date| date <= last) {
            for (key, points) in points_on(language, date, &people, saves) {
                let counted = points.iter().enumerate().filter(|(index, _)| contest.is_none_or(|only| only == *index));
                let total: usize = counted.map(|(_, &points)| usize::from(points)).sum();
                if total > 0 {
                    totals.entry(key).or_default().push(total);
                }
            }
        }
        let standing = |(key, mut days): (Key, Vec<usize>)| {
            days.sort_unstable();
            let points = days.iter().rev().take(period.days_counted()).sum();
            Standing { who: who(key, &people), place: 0, points, days_played: days.len() }
        };
        let mut standings: Vec<Standing> = totals.into_iter().map(standing).collect();
        standings.sort_by_key(|standing| Reverse(standing.points));
        for index in 0..standings.len() {
            standings[index].place = 1 + standings.partition_point(|other| other.points > standings[index].points);
        }
        Ranking { standings, own_name: own_name(saves) }
    }
}

/// One person's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub who: Who,
    pub points: u8,
    /// There is none where a later link told only the points.
    pub brief: Option<String>,
    /// There is none until she has finished the puzzle herself.
    pub moves: Option<Performance>,
}

/// One game of one day.
#[derive(Clone, PartialEq)]
pub struct Plays {
    pub contest: &'static Contest,
    /// The best first.
    pub plays: Vec<Play>,
    /// Her own game, once it is over.
    pub own: Option<Performance>,
    /// She has her result, and could still play on.
    pub own_is_open: bool,
}

pub struct DayView(pub Vec<Plays>);

impl DayView {
    /// While a schedule is missing, its game shows only points.
    pub(super) fn of(language: Language, date: Date, world: &mut World) -> DayView {
        let people = People::read(&world.saves);
        let (points, mut referee) = (points_on(language, date, &people, &world.saves), Referee::default());
        let mut best: BTreeMap<(Key, usize), Played> = BTreeMap::new();
        for ((id, contest), played) in Moves::read(&world.saves, language, date).0 {
            let Some(key) = key_of(id, &people) else { continue };
            if best.get(&(key, contest)).is_none_or(|kept| played > *kept) {
                best.insert((key, contest), played);
            }
        }
        let mut plays_of = |(index, contest): (usize, &'static Contest)| {
            let own = own_game(contest, language, date, &world.saves).map(|(game, _)| game);
            let is_over = own.as_ref().is_some_and(|game| game.is_over);
            let mut plays = Vec::new();
            for (&key, points) in &points {
                let Some(&points @ 1..) = points.get(index) else { continue };
                let sent = best.get(&(key, index)).filter(|played| played.points == points);
                let sent =
                    sent.and_then(|played| referee.judge(contest, (language, date), &played.steps(), world).ok()?);
                let game = own.clone().filter(|own| key.is_none() && own.points == points).or(sent);
                let brief = game.as_ref().map(|game| game.brief.clone());
                plays.push(Play { who: who(key, &people), points, brief, moves: game.filter(|_| is_over) });
            }
            plays.sort_by_key(|play| Reverse(play.points));
            Plays { contest, plays, own_is_open: own.is_some() && !is_over, own: own.filter(|_| is_over) }
        };
        DayView(CONTESTS.iter().enumerate().map(&mut plays_of).collect())
    }
}
