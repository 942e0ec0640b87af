//! A match under way: turns, hand-overs, reveals and the end.

mod view;

use gloo_timers::callback::Interval;
use yew::prelude::*;

use super::{clock::seconds_left, scores, summary};
use crate::logic::games::duelo::{Match, MatchError, Opponent, ROUNDS, Seat, Turn};
use crate::logic::rack::{Hand, Rack};
use crate::logic::saves::{Game, GameId};
use crate::logic::words::tile::Tile;
use crate::web::platform::changes::{self, Watch};
use crate::web::platform::words::Waiting;
use crate::web::platform::{clock, dom};
use crate::web::shared::{Checked, Session, Source, check, familiar_words, missing_tile};
use crate::web::text::{common, duelo as t};
use crate::web::widgets::{HandEvent, Status, on};

/// When the clock starts to warn.
const LAST_SECONDS: u64 = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: GameId,
    pub on_rematch: Callback<Match>,
    pub on_new_match: Callback<MouseEvent>,
}

#[derive(Clone)]
pub enum Message {
    Hand(HandEvent),
    Pass,
    Continue,
    Tick,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Loading(Waiting),
    HandOver(Seat, usize),
    Turn(Seat, usize),
    Reveal(usize),
    End,
}

pub struct Play {
    session: Session,
    phase: Phase,
    hand: Hand,
    /// The laid word is waiting for the full dictionary.
    unchecked: Option<Waiting>,
    seconds_left: Option<u64>,
    just_ended: bool,
    status: Status,
    send: Callback<Message>,
    _inputs: (Watch, Interval),
}

impl Component for Play {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        let tick = on(&send, Message::Tick);
        let mut play = Play {
            session: Session::open(Source::Fixed(context.props().id)),
            phase: Phase::Loading(Waiting::Loading(0)),
            hand: Hand::new(Rack::new(Vec::new())),
            unchecked: None,
            seconds_left: None,
            just_ended: false,
            status: Status::default(),
            _inputs: (changes::watch(on(&send, Message::Tick)), Interval::new(500, move || tick.emit(()))),
            send,
        };
        play.resume(false);
        play
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let before = self.game().cloned();
        self.session.refresh();
        if self.game() != before.as_ref() || matches!(self.phase, Phase::Loading(_)) {
            // The message was meant for a turn that another tab has played.
            self.resume(false);
            return true;
        }
        match message {
            Message::Hand(HandEvent::Changed(hand)) if hand.rack() == self.hand.rack() => {
                (self.hand, self.unchecked) = (hand, None);
                self.status.settle();
            }
            Message::Hand(HandEvent::Changed(_)) => {}
            Message::Hand(HandEvent::Missing(tile)) => self.status.refuse(missing_tile(&self.hand, tile)),
            Message::Hand(HandEvent::Submitted) => self.submit(false),
            Message::Pass => self.take_turn(None, false),
            Message::Continue => {
                self.resume(true);
                self.just_ended = self.phase == Phase::End;
            }
            Message::Tick => self.tick(),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.draw(context.props())
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if matches!(self.phase, Phase::HandOver(..) | Phase::Reveal(_)) && dom::focus_is_lost() {
            dom::focus(".onward");
        }
    }
}

impl Play {
    fn game(&self) -> Option<&Match> {
        if let Some(Game::Duelo(game)) = self.session.game() { Some(game) } else { None }
    }

    /// Goes to the next turn, or to the end. A shared device first asks for the right hands, unless it is `in_hand`.
    fn resume(&mut self, in_hand: bool) {
        let Some(game) = self.game().cloned() else { return };
        self.phase = match (game.next_turn(), familiar_words(game.language())) {
            (None, _) => Phase::End,
            (_, Err(state)) => Phase::Loading(state),
            (Some((seat, round)), _)
                if game.opponent == Opponent::Local && !in_hand && (round > 0 || seat == Seat::Second) =>
            {
                Phase::HandOver(seat, round)
            }
            (Some((seat, round)), _) => {
                self.hand = Hand::new(game.racks()[round].clone());
                Phase::Turn(seat, round)
            }
        };
        self.status.say(match self.phase {
            Phase::HandOver(seat, _) => t::HAND_OVER.with(&[&scores::name(&game, seat)]),
            Phase::Turn(seat, _) if game.opponent == Opponent::Local => t::TURN_OF.with(&[&scores::name(&game, seat)]),
            Phase::Turn(..) => t::MAKE_A_WORD.to_string(),
            Phase::End if !game.is_over() => t::AWAIT_REPLY.to_string(),
            _ => String::new(),
        });
        if let Phase::Turn(_, round) = self.phase {
            self.status.also_speak(format!(
                "{}. {}. ",
                t::ROUND.with(&[&(round + 1), &ROUNDS]),
                Tile::list(self.hand.rack().tiles())
            ));
        }
        (self.unchecked, self.seconds_left) = (None, None);
        self.read_clock();
    }

    fn read_clock(&mut self) {
        if let (Phase::Turn(seat, round), Some(limit @ 1..)) = (self.phase, self.game().map(Match::clock)) {
            let left = seconds_left(self.session.id, (seat, round), limit);
            if self.seconds_left.replace(left) != Some(left) && left == LAST_SECONDS {
                self.status.say(t::TIME_SHORT.with(&[&left]));
            }
        }
    }

    fn tick(&mut self) {
        self.read_clock();
        let time_is_up = self.seconds_left == Some(0);
        if matches!(self.phase, Phase::Turn(..)) && (time_is_up || self.unchecked.is_some()) {
            self.submit(time_is_up);
        }
    }

    /// When time is up, the tiles on the table count if they make a word. A word that cannot be checked yet waits.
    fn submit(&mut self, time_is_up: bool) {
        match check(self.session.id.language, self.hand.word()) {
            Checked::Known(word) => self.take_turn(Some(word), time_is_up),
            Checked::Refused(_) if time_is_up => self.take_turn(None, true),
            Checked::Refused(why) => {
                self.unchecked = None;
                self.status.refuse(why);
            }
            Checked::NotYet(word, state) => {
                if self.unchecked.replace(state).is_none() {
                    self.status.say(common::NEEDS_DICTIONARY.with(&[&word.upper()]));
                }
            }
        }
    }

    fn take_turn(&mut self, turn: Turn, time_was_up: bool) {
        let (Phase::Turn(seat, round), Some(mut game)) = (self.phase, self.game().cloned()) else { return };
        if let Err(MatchError::Missing(tile)) = game.take_turn(seat, turn) {
            return self.status.refuse(missing_tile(&self.hand, tile));
        }
        if let Ok(familiar) = familiar_words(game.language()) {
            game.let_computer_play(familiar, &mut clock::random());
        }
        self.session.save(Game::Duelo(game.clone()));
        let time_up = if time_was_up { t::TIME_UP.get() } else { "" };
        if game.rounds_revealed() > round {
            self.phase = Phase::Reveal(round);
            self.status.say(time_up.to_owned());
            self.status.also_speak(Seat::BOTH.map(|seat| summary::spoken_turn(&game, seat, round)).concat());
        } else {
            self.resume(false);
            let played = if matches!(self.phase, Phase::Turn(..)) {
                summary::spoken_turn(&game, seat, round)
            } else {
                String::new()
            };
            self.status.preface(&(time_up.to_owned() + &played));
        }
    }
}
