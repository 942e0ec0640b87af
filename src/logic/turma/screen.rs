//! The table's screen: a link that is being opened, a chat that is pasted, the people, and what is looked at.

use super::archive::{self, DAYS_OF_RESULTS};
use super::bulletin::Bulletin;
use super::intake::{self, MAX_CHAT_BYTES, Removed, Taken};
use super::people::{Owner, People, Person, PersonId, Seat};
use super::standings::{DayView, Period, Ranking, Who};
use crate::logic::calendar::Date;
use crate::logic::games::CONTESTS;
use crate::logic::link::{Address, LinkError, Page};
use crate::logic::named::Named;
use crate::logic::screen::{Effect, Screen, Status, Waiting, World};
use crate::logic::words::language::Language;
use crate::logic::words::name::Name;

const PERIOD: &str = "turma-period";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pub token: Option<String>,
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Says yes to the sender of the link.
    Welcome,
    Paste(String),
    Rename(PersonId, Name),
    /// The first is another phone of the second, or of hers if there is no second.
    Merge(PersonId, Option<PersonId>),
    Remove(PersonId),
    See(Period),
    /// Goes so many periods forward.
    Turn(i32),
    OnlyContest(Option<usize>),
    Words(Language),
    /// Drops the old days. It lists the keys of years of games, so it is done once a day, after the table is drawn.
    Tidy,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Opened(Who),
    Taken(Taken),
    NoLinks,
    TooBig,
}

/// Links that are taken as soon as the schedules are here.
struct Pending {
    links: Vec<Result<Bulletin, LinkError>>,
    is_from_address: bool,
}

pub struct Table {
    pub language: Language,
    pub period: Period,
    /// A day of the period on show. Without one, it is today.
    date: Option<Date>,
    today: Date,
    pub contest: Option<usize>,
    /// A stranger's link, which waits for her tap.
    stranger: Option<Bulletin>,
    pending: Option<Pending>,
    pub waiting: Option<Waiting>,
    pub status: Status<Note>,
    pub people: Vec<Person>,
    pub day: DayView,
    pub ranking: Ranking,
    /// The first daily game, while she has not finished today's.
    pub first_game: Option<Address>,
    /// She has never played here.
    pub is_newcomer: bool,
    /// Where a newcomer goes, once the link that she said yes to has been taken.
    pub leads_to: Option<Address>,
    pub is_tidy: bool,
    has_welcomed: bool,
}

impl Table {
    pub fn stranger(&self) -> Option<&Name> {
        self.stranger.as_ref().map(|bulletin| &bulletin.name)
    }

    /// The first and last days on show.
    pub fn span(&self) -> (Date, Date) {
        self.period.around(self.date.unwrap_or(self.today))
    }

    /// A day of the period that is so many away, if it has begun and its results are still kept.
    pub fn turned(&self, periods: i32) -> Option<Date> {
        let (first, last) = self.span();
        let date = if periods < 0 { first.plus(-1) } else { last.plus(1) };
        (Date::FIRST.max(self.today.plus(-DAYS_OF_RESULTS))..=self.today).contains(&date).then_some(date)
    }

    fn take_pending(&mut self, world: &mut World) {
        let Some(Pending { links, is_from_address }) = &self.pending else { return };
        let taken = intake::take(links, if *is_from_address { Removed::Return } else { Removed::StayOut }, world);
        self.waiting = taken.err();
        let Ok(taken) = taken else { return };
        match &links[..] {
            [Ok(bulletin)] if taken.links == 1 => {
                let people = People::read(&world.saves);
                let sender = if let Owner::Other(id) = people.owner(bulletin.sender) { id } else { bulletin.sender };
                self.status.say(Note::Opened(Who::Other(people.person(sender))));
                // Last night's link is about yesterday.
                self.date = Some(bulletin.date).filter(|&date| date < world.now.today);
            }
            _ if taken.links + taken.own > 0 => self.status.say(Note::Taken(taken)),
            _ => self.status.refuse(Note::Taken(taken)),
        }
        let mut languages = links.iter().flatten().map(|bulletin| bulletin.language);
        if !languages.clone().any(|language| language == self.language) {
            self.language = languages.next().unwrap_or(self.language);
        }
        if std::mem::take(&mut self.has_welcomed) && self.is_newcomer && taken.links > 0 {
            self.leads_to = self.first_game.clone();
        }
        self.pending = None;
        self.remember(world);
    }

    /// Takes the token out of the address, so that a reload or a copied address doesn't carry it.
    fn remember(&self, world: &mut World) {
        world.effects.push(Effect::Remember(Page::Table.address().in_language(self.language)));
    }

    fn seat(id: PersonId, seat: Seat, world: &World) -> People {
        let mut people = People::read(&world.saves);
        people.seat(id, seat, world.now.seconds());
        people.write(&world.saves);
        people
    }
}

impl Screen for Table {
    type Input = Opening;
    type Action = Action;

    fn open(Opening { token, language }: &Opening, world: &mut World) -> Table {
        let link = token.as_deref().map(Bulletin::open);
        let bulletin = link.as_ref().and_then(|link| link.as_ref().ok());
        let people = People::read(&world.saves);
        let stranger =
            bulletin.filter(|sent| matches!(people.owner(sent.sender), Owner::Stranger | Owner::Removed)).cloned();
        let last_period = world.saves.bookmark(PERIOD).and_then(|name| Period::from_name(&name));
        Table {
            language: bulletin.map_or(*language, |bulletin| bulletin.language),
            // A link is about one day.
            period: last_period.filter(|_| token.is_none()).unwrap_or(Period::Day),
            date: None,
            today: world.now.today,
            contest: None,
            pending: link
                .filter(|_| stranger.is_none())
                .map(|link| Pending { links: vec![link], is_from_address: true }),
            stranger,
            waiting: None,
            status: Status::default(),
            people: Vec::new(),
            day: DayView(Vec::new()),
            ranking: Ranking::default(),
            first_game: None,
            is_newcomer: !world.preferences.words_are_settled,
            leads_to: None,
            is_tidy: true,
            has_welcomed: false,
        }
    }

    fn refresh(&mut self, world: &mut World) {
        self.is_tidy = archive::is_tidy(&world.saves);
        self.take_pending(world);
        self.today = world.now.today;
        self.people = People::read(&world.saves).list();
        let (date, language, first) = (self.span().0, self.language, CONTESTS[0].daily);
        match self.period {
            Period::Day => self.day = DayView::of(language, date, world),
            period => self.ranking = Ranking::of(period, date, self.contest, language, &world.saves),
        }
        let is_open =
            world.saves.day(first.mode, language, self.today).is_none_or(|game| game.entry.finished.is_none());
        self.first_game = is_open.then(|| first.address(None).in_language(language));
    }

    fn act(&mut self, action: Action, world: &mut World) {
        match action {
            Action::Welcome => {
                let link =
                    self.stranger.take().map(|bulletin| Pending { links: vec![Ok(bulletin)], is_from_address: true });
                self.has_welcomed |= link.is_some();
                self.pending = link.or(self.pending.take());
            }
            Action::Paste(text) if text.len() > MAX_CHAT_BYTES => self.status.refuse(Note::TooBig),
            Action::Paste(text) => match intake::links_in(&text) {
                links if links.is_empty() => self.status.refuse(Note::NoLinks),
                links => self
                    .pending
                    .get_or_insert(Pending { links: Vec::new(), is_from_address: false })
                    .links
                    .extend(links),
            },
            Action::Rename(id, name) => drop(Self::seat(id, Seat::Named(name), world)),
            Action::Merge(id, other) => drop(Self::seat(id, other.map_or(Seat::Own, Seat::SameAs), world)),
            Action::Remove(id) => {
                let people = Self::seat(id, Seat::Removed, world);
                archive::forget(&world.saves, &|id| people.owner(id) == Owner::Removed);
            }
            Action::See(period) => {
                (self.period, self.date) = (period, None);
                world.saves.set_bookmark(PERIOD, period.name());
            }
            Action::Turn(periods) => self.date = self.turned(periods).or(self.date),
            Action::OnlyContest(contest) => self.contest = contest,
            Action::Tidy => archive::drop_old_days(&world.saves),
            Action::Words(language) => {
                self.language = language;
                self.remember(world);
            }
        }
    }
}
