//! Who is at the table.

use std::collections::BTreeMap;
use std::fmt;

use crate::logic::random::Random;
use crate::logic::saves::Saves;
use crate::logic::words::name::Name;

pub const MAX_PEOPLE: usize = 50;
const NOTES: &str = "people";
const OWN_ID: &str = "turma-id";
const OWN_NAME: &str = "turma-name";

/// Random, and one a device. It is displayed in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PersonId(pub(super) u32);

impl PersonId {
    pub(super) const BITS: usize = 32;

    pub(super) fn parse(text: &str) -> Option<PersonId> {
        u32::from_str_radix(text, 16).ok().map(PersonId)
    }

    /// This device's, made when it is first needed.
    pub(super) fn own(saves: &Saves, random: &mut Random) -> PersonId {
        let id = saves.setting(OWN_ID).and_then(|text| PersonId::parse(&text));
        let id = id.unwrap_or_else(|| PersonId(random.next_u64() as u32));
        saves.set_setting(OWN_ID, &id.to_string());
        id
    }
}

impl fmt::Display for PersonId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

pub(super) fn own_name(saves: &Saves) -> Name {
    saves.setting(OWN_NAME).and_then(|text| Name::new(&text)).unwrap_or_default()
}

pub(super) fn set_own_name(saves: &Saves, name: &Name) {
    saves.set_setting(OWN_NAME, name.as_str());
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    pub name: Name,
    /// Its number, from 1, among people of the same name.
    pub namesake: Option<usize>,
}

/// What she last decided about an id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Seat {
    Named(Name),
    /// Another phone of that person.
    SameAs(PersonId),
    /// Another phone of hers.
    Own,
    /// It is remembered so that pasting a chat doesn't bring the person back.
    Removed,
}

/// Whose results an id's are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Herself,
    Other(PersonId),
    Removed,
    Stranger,
}

/// Each line of its notes is `ID SECONDS SEAT`. Of two lines about one id, as after an import, the later holds.
pub(super) struct People {
    own: Option<PersonId>,
    seats: BTreeMap<PersonId, (u64, Seat)>,
}

impl People {
    pub fn read(saves: &Saves) -> People {
        let mut lines: Vec<_> = saves.notes(NOTES).iter().filter_map(|line| parse_line(line)).collect();
        lines.sort_by_key(|(_, (time, _))| *time);
        People {
            own: saves.setting(OWN_ID).and_then(|text| PersonId::parse(&text)),
            seats: lines.into_iter().collect(),
        }
    }

    pub fn write(&self, saves: &Saves) {
        let line = |(id, (time, seat)): (&PersonId, &(u64, Seat))| match seat {
            Seat::Named(name) => format!("{id} {time} name:{}", name.as_str()),
            Seat::SameAs(other) => format!("{id} {time} same:{other}"),
            Seat::Own => format!("{id} {time} own:"),
            Seat::Removed => format!("{id} {time} removed:"),
        };
        saves.set_notes(NOTES, self.seats.iter().map(line).collect());
    }

    pub fn seat(&mut self, id: PersonId, seat: Seat, seconds: u64) {
        // A clock that was set back must not make a new decision the older one.
        let time = self.seats.get(&id).map_or(seconds, |(before, _)| seconds.max(before.saturating_add(1)));
        self.seats.insert(id, (time, seat));
    }

    pub fn owner(&self, id: PersonId) -> Owner {
        let mut visited = vec![id];
        loop {
            let id = visited[visited.len() - 1];
            match self.seats.get(&id).map(|(_, seat)| seat) {
                _ if Some(id) == self.own => return Owner::Herself,
                None => return Owner::Stranger,
                Some(Seat::Own) => return Owner::Herself,
                Some(Seat::Removed) => return Owner::Removed,
                Some(Seat::Named(_)) => return Owner::Other(id),
                // Two devices merged a pair in opposite directions, and one imported the other's.
                Some(Seat::SameAs(other)) if visited.contains(other) => return Owner::Other(id.min(*other)),
                Some(Seat::SameAs(other)) => visited.push(*other),
            }
        }
    }

    pub fn name(&self, id: PersonId) -> Name {
        match self.seats.get(&id) {
            Some((_, Seat::Named(name))) => name.clone(),
            _ => Name::default(),
        }
    }

    pub fn person(&self, id: PersonId) -> Person {
        let name = self.name(id);
        let has_it = |(_, (_, seat)): &(&PersonId, &(u64, Seat))| matches!(seat, Seat::Named(other) if *other == name);
        let namesakes: Vec<PersonId> = self.seats.iter().filter(has_it).map(|(&id, _)| id).collect();
        let place = namesakes.iter().position(|&other| other == id).filter(|_| namesakes.len() > 1);
        Person { id, name, namesake: place.map(|index| index + 1) }
    }

    /// By name.
    pub fn list(&self) -> Vec<Person> {
        let ids = self.seats.keys().copied().filter(|&id| self.owner(id) == Owner::Other(id));
        let mut people: Vec<Person> = ids.map(|id| self.person(id)).collect();
        people.sort_by_key(|person| person.name.as_str().to_ascii_lowercase());
        people
    }
}

fn parse_line(line: &str) -> Option<(PersonId, (u64, Seat))> {
    let (id, rest) = line.split_once(' ')?;
    let (time, seat) = rest.split_once(' ')?;
    let seat = match seat.split_once(':')? {
        ("name", name) => Seat::Named(Name::new(name)?),
        ("same", other) => Seat::SameAs(PersonId::parse(other)?),
        ("own", _) => Seat::Own,
        ("removed", _) => Seat::Removed,
        _ => return None,
    };
    Some((PersonId::parse(id)?, (time.parse().ok()?, seat)))
}
