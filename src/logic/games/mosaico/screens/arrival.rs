//! Opening a friend's link.

use super::{lobby, put_away};
use crate::logic::games::mosaico::link::{self, Received};
use crate::logic::games::mosaico::{Match, Player, Route};
use crate::logic::link::LinkError;
use crate::logic::saves::GameId;
use crate::logic::screen::{Effect, Screen, Session, Source, World};
use crate::logic::words::name::Name;

#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    Unreadable(LinkError),
    /// This device has not seen the match, and so doesn't know which player she is. No rack is shown until she says.
    Unknown {
        linked: Box<Match>,
        name: String,
        is_refused: bool,
    },
    /// The saved match has gone on since.
    Old(GameId),
    /// It differs from the saved match from the turn of this index on, and changes nothing.
    Contradicts(GameId, usize),
    /// The match is saved, and its own screen follows.
    Done,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Name(String),
    /// Takes a seat.
    Join(Player),
}

impl Screen for Arrival {
    type Input = String;
    type Action = Action;

    fn open(token: &String, world: &mut World) -> Arrival {
        link::read(token).map_or_else(Arrival::Unreadable, |linked| Arrival::of(linked, world))
    }

    /// Another tab may have joined the match.
    fn refresh(&mut self, world: &mut World) {
        if let Arrival::Unknown { linked, .. } = self
            && world.saves.counted(link::id_of(linked)).is_some()
        {
            *self = Arrival::of((**linked).clone(), world);
        }
    }

    fn act(&mut self, action: Action, world: &mut World) {
        let Arrival::Unknown { linked, name, is_refused } = self else { return };
        match action {
            Action::Name(typed) => (*name, *is_refused) = (typed, false),
            Action::Join(own) => {
                let mut joined = Match { own, ..(**linked).clone() };
                if own == linked.own && joined.names[own.index()].as_str().is_empty() {
                    let Some(name) = Name::new(name) else { return *is_refused = true };
                    lobby::keep_own_name(&name, &world.saves);
                    joined.names[own.index()] = name;
                }
                *self = Arrival::done(lobby::begin(joined, world), world);
            }
        }
    }
}

impl Arrival {
    fn of(linked: Match, world: &mut World) -> Arrival {
        let id = link::id_of(&linked);
        let mut session = Session::<Match>::open(Source::Fixed(id), world);
        let Some(saved) = session.game() else {
            world.prefetch(id.language, "familiar");
            return Arrival::Unknown { linked: linked.into(), name: lobby::own_name(&world.saves), is_refused: false };
        };
        match link::receive(linked, saved) {
            Received::Old => return Arrival::Old(id),
            Received::Contradicts(turn) => return Arrival::Contradicts(id, turn),
            Received::Further(further) => {
                session.save(*further, world);
                put_away::bring_back(id, &world.saves);
            }
            Received::Same => {}
        }
        Arrival::done(id, world)
    }

    fn done(id: GameId, world: &mut World) -> Arrival {
        world.effects.push(Effect::Show(Route::Game(id).address()));
        Arrival::Done
    }
}
