//! Finds the match that an address means, and starts new ones.

use super::super::link::{Received, match_id, read_match, receive_match};
use super::super::modes::MATCH;
use super::super::{Match, Route, Scorecard, Seat, Wanted, deal_racks};
use super::history::{self, Past};
use super::setup::{Edit, Setup};
use super::unsent;
use crate::logic::link::LinkError;
use crate::logic::rack::Rack;
use crate::logic::saves::{GameId, Record};
use crate::logic::screen::{Effect, Screen, Session, Source, Status, Waiting, World, is_fresh};
use crate::logic::words::language::Language;

/// The match that was last on the screen.
const CURRENT: &str = "duelo";
/// The newest match at the time when the player asked for another, so that it doesn't come back unasked.
const PUT_DOWN: &str = "duelo-put-down";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Showing {
    /// With the newest match that the player could go on with instead.
    Setup(Option<Past>),
    Invitation(Match),
    Saved(GameId),
    /// Other people's result.
    Others(Scorecard),
}

/// Why the screen doesn't show the match that its address asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Link(LinkError),
    NoSuchMatch,
}

/// All that the lobby refuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameTooLong;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leave {
    NewMatch,
    Rematch,
}

/// What the player should know before leaving a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Unfinished,
    InvitationUnsent,
    ResultUnsent,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Edit(Edit),
    Start,
    Leave(Leave),
    /// Whether to leave all the same.
    Answer(bool),
    /// The match's link has been shared or copied.
    Sent,
}

/// A match whose racks are still to be dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Order {
    AsSetUp,
    Rematch(Match),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lobby {
    pub showing: Showing,
    pub problem: Option<Problem>,
    pub setup: Setup,
    pub question: Option<(Leave, Doubt)>,
    pub status: Status<NameTooLong>,
    /// Of a new match's words.
    pub language: Language,
    ordered: Option<(Order, Waiting)>,
}

impl Screen for Lobby {
    type Input = (Wanted, Language);
    type Action = Action;

    fn open((wanted, language): &Self::Input, world: &mut World) -> Lobby {
        let found = match wanted {
            Wanted::Current => Ok(current(world).map_or_else(|| setting_up(world), Showing::Saved)),
            Wanted::Linked(token) => receive(token, world).map_err(Problem::Link),
            Wanted::Saved(id) => saved(*id, world).map(|_| Showing::Saved(*id)).ok_or(Problem::NoSuchMatch),
        };
        Lobby {
            problem: found.as_ref().err().copied(),
            showing: found.unwrap_or_else(|_| setting_up(world)),
            setup: Setup::remembered(&world.saves),
            question: None,
            status: Status::default(),
            language: *language,
            ordered: None,
        }
    }

    fn refresh(&mut self, world: &mut World) {
        match &mut self.showing {
            // The words download while the player chooses.
            Showing::Setup(_) => _ = world.familiar_words(self.language),
            Showing::Invitation(game) => _ = world.familiar_words(game.language()),
            // Another tab may have erased the match.
            Showing::Saved(id) if world.saves.counted(*id).is_none() => self.showing = setting_up(world),
            Showing::Saved(_) => {}
            Showing::Others(card) => {
                if let Ok(familiar) = world.lexicon(card.game.language(), "familiar") {
                    card.find_best_words(&familiar);
                }
            }
        }
        if let Some((order, _)) = self.ordered.take() {
            self.deal(order, world);
        }
    }

    fn act(&mut self, action: Action, world: &mut World) {
        self.status.settle();
        match action {
            Action::Edit(edit) => {
                self.setup.edit(edit, &world.saves);
                self.ordered = None;
            }
            Action::Start => self.start(world),
            Action::Leave(leave) => match self.doubt(world) {
                Some(doubt) => self.question = Some((leave, doubt)),
                None => self.leave(leave, world),
            },
            Action::Answer(yes) => {
                if let Some((leave, _)) = self.question.take().filter(|_| yes) {
                    self.leave(leave, world);
                }
            }
            Action::Sent => {
                if let Showing::Saved(id) = self.showing {
                    unsent::set(id, false, &world.saves);
                }
            }
        }
    }
}

impl Lobby {
    /// Why a match that was asked for has not begun.
    pub fn waiting(&self) -> Option<Waiting> {
        self.ordered.as_ref().map(|&(_, waiting)| waiting)
    }

    fn shown_match(&self, world: &World) -> Option<(GameId, Match)> {
        let Showing::Saved(id) = self.showing else { return None };
        Some((id, saved(id, world)?.game))
    }

    fn doubt(&self, world: &World) -> Option<Doubt> {
        let (id, game) = self.shown_match(world)?;
        match game.next_turn() {
            Some(_) => Some(Doubt::Unfinished),
            None if !unsent::get(id, &world.saves) => None,
            None if game.is_over() => Some(Doubt::ResultUnsent),
            None => Some(Doubt::InvitationUnsent),
        }
    }

    fn leave(&mut self, leave: Leave, world: &mut World) {
        match (leave, self.shown_match(world)) {
            (Leave::Rematch, Some((_, game))) => self.deal(Order::Rematch(game), world),
            (Leave::Rematch, None) | (Leave::NewMatch, _) => {
                let newest = history::matches(&world.saves).first().map(|past| past.id.to_string());
                world.saves.set_bookmark(PUT_DOWN, &newest.unwrap_or_default());
                self.show(setting_up(world), "", world);
            }
        }
    }

    fn start(&mut self, world: &mut World) {
        let Showing::Invitation(invitation) = &self.showing else {
            // A second tap finds the match begun.
            if matches!(self.showing, Showing::Setup(_)) {
                self.deal(Order::AsSetUp, world);
            }
            return;
        };
        let Some([name, _]) = self.setup.names_for(invitation.opponent) else {
            return self.status.refuse(NameTooLong);
        };
        let mut game = invitation.clone();
        game.names[Seat::Second.index()] = name;
        // Another tab may have begun it meanwhile.
        self.begin(saved(match_id(&game), world).map_or(game, |record| record.game), world);
    }

    fn deal(&mut self, order: Order, world: &mut World) {
        let game = match &order {
            Order::Rematch(game) => racks(game.language(), world).map(|racks| game.rematch(racks)),
            Order::AsSetUp => {
                let Setup { opponent, clock, .. } = self.setup;
                let Some(names) = self.setup.names_for(opponent) else { return self.status.refuse(NameTooLong) };
                racks(self.language, world).map(|racks| Match::new(self.language, opponent, names, clock, racks))
            }
        };
        match game.and_then(|game| game.ok_or(Waiting::Failed)) {
            Ok(game) => self.begin(game, world),
            Err(waiting) => self.ordered = Some((order, waiting)),
        }
    }

    fn begin(&mut self, game: Match, world: &mut World) {
        let id = match_id(&game);
        Session::open(Source::Fixed(id), world).save(game, world);
        self.show(Showing::Saved(id), &id.to_string(), world);
    }

    /// The address stops naming a link or an old match, so that a reload shows what is on the screen.
    fn show(&mut self, showing: Showing, bookmark: &str, world: &mut World) {
        (self.showing, self.problem, self.ordered) = (showing, None, None);
        world.saves.set_bookmark(CURRENT, bookmark);
        world.effects.push(Effect::Show(Route::Match(Wanted::Current).address()));
    }
}

fn saved(id: GameId, world: &World) -> Option<Record<Match>> {
    world.saves.load(id)
}

fn racks(language: Language, world: &mut World) -> Result<Vec<Rack>, Waiting> {
    let familiar = world.familiar_words(language)?;
    deal_racks(language, &familiar, &mut world.random).ok_or(Waiting::Failed)
}

fn setting_up(world: &World) -> Showing {
    Showing::Setup(history::matches(&world.saves).into_iter().find(|past| past.game.next_turn().is_some()))
}

/// The match that was last on the screen or else, as after an import, the newest if it is unfinished.
fn current(world: &World) -> Option<GameId> {
    let marked = |name| GameId::parse(&world.saves.bookmark(name)?, &[MATCH]);
    let last = marked(CURRENT).filter(|&id| saved(id, world).is_some_and(|record| is_fresh(record.finished, world)));
    last.or_else(|| {
        let newest = history::matches(&world.saves).into_iter().next()?;
        (newest.game.next_turn().is_some() && Some(newest.id) != marked(PUT_DOWN)).then_some(newest.id)
    })
}

fn receive(token: &str, world: &World) -> Result<Showing, LinkError> {
    Ok(match receive_match(read_match(token)?, &|id| Some(saved(id, world)?.game)) {
        Received::Invitation(game) => Showing::Invitation(game),
        Received::Known(id) => Showing::Saved(id),
        Received::Reply(id, game) => {
            // A reply shows that the invitation was sent, in whatever way.
            unsent::set(match_id(&game), false, &world.saves);
            Session::open(Source::Fixed(id), world).save(game, world);
            Showing::Saved(id)
        }
        Received::Others(game) => Showing::Others(Scorecard::new(game)),
    })
}

#[cfg(test)]
mod tests;
