//! A game being played: daily, free, or against a friend's secret.

mod moves;

use std::cell::Cell;

use yew::prelude::*;

use super::board::{self, Place, Table, Tapped};
use super::{options, puzzle, result};
use crate::logic::games::palpite::{Difficulty, Draft, Palpite};
use crate::logic::named::Named;
use crate::logic::saves::{Game, GameId, Mode};
use crate::web::platform::changes::{self, Change, Watch};
use crate::web::platform::keys::{self, Key, Keys};
use crate::web::platform::words::{self, Waiting};
use crate::web::platform::{dom, preferences};
use crate::web::shared::{Session, Source, meaning};
use crate::web::text::palpite as t;
use crate::web::widgets::{Status, confetti, keyboard, on, waiting};

thread_local! {
    /// What was being typed when the screen was left, for a player who only went to read the rules.
    static LEFT_DRAFT: Cell<Option<(GameId, Draft)>> = const { Cell::new(None) };
}

pub fn play(source: Source) -> Html {
    html! { <Play {source} /> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub source: Source,
    /// The puzzle, if it came by link.
    #[prop_or_default]
    pub challenge: Option<Palpite>,
    /// Draws what follows a friend's secret.
    #[prop_or_default]
    pub ending: Option<Callback<Palpite, Html>>,
}

#[derive(Clone)]
pub enum Message {
    Key(Key),
    Tapped(Tapped),
    Changed(Change),
    Difficulty(Difficulty),
    Length(usize),
    NewGame(Mode),
    GiveUp,
}

pub struct Play {
    session: Session,
    /// The saved game, or else the challenge. A dictionary game has neither until its first guess.
    game: Option<Palpite>,
    draft: Draft,
    /// A move that is waiting for word data.
    pending: Option<(Message, Waiting)>,
    fresh_row: Option<usize>,
    inspected: Option<Place>,
    status: Status,
    send: Callback<Message>,
    on_key: Callback<Key>,
    on_tap: Callback<Tapped>,
    _inputs: (Keys, Watch),
}

impl Component for Play {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        let mut play = Play {
            session: Session::open(context.props().source),
            game: None,
            draft: Draft::new(0),
            pending: None,
            fresh_row: None,
            inspected: None,
            status: Status::default(),
            on_key: send.reform(Message::Key),
            on_tap: send.reform(Message::Tapped),
            _inputs: (keys::listen(send.reform(Message::Key)), changes::watch(send.reform(Message::Changed))),
            send,
        };
        play.catch_up(context.props(), true);
        let length = play.draft.cells().len();
        if let Some((_, draft)) =
            LEFT_DRAFT.take().filter(|(id, draft)| (*id, draft.cells().len()) == (play.session.id, length))
        {
            play.draft = draft;
        }
        play
    }

    fn destroy(&mut self, _: &Context<Self>) {
        LEFT_DRAFT.set(Some((self.session.id, self.draft.clone())));
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().source != old.source {
            *self = Component::create(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        let another_game = self.session.refresh();
        self.catch_up(props, another_game);
        match message {
            Message::Key(key) => self.press(key),
            Message::Tapped(tapped) => self.tap(tapped),
            Message::Changed(Change::Words) => match self.pending.take() {
                Some((message, _)) => self.attempt(message),
                None => return another_game,
            },
            Message::Changed(_) => {}
            Message::Difficulty(difficulty) => {
                preferences::set(puzzle::DIFFICULTY_SETTING, difficulty.name());
                self.status.say(t::DIFFICULTY_RULES.item(difficulty as usize).to_owned());
            }
            Message::Length(length) => preferences::set(puzzle::LENGTH_SETTING, &length.to_string()),
            Message::NewGame(mode) => {
                self.session.start_free(mode);
                self.catch_up(props, true);
            }
            Message::GiveUp => self.attempt(Message::GiveUp),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, id, send) = (context.props(), self.session.id, &self.send);
        let finished = self.game.as_ref().filter(|game| game.is_over());
        let boards: Vec<_> = match &self.game {
            Some(game) => game.boards().into_iter().map(Some).collect(),
            None => (0..id.mode.boards()).map(|_| None).collect(),
        };
        let table = Table {
            length: self.draft.cells().len(),
            rows: Palpite::guesses_for(boards.len()),
            boards,
            draft: finished.is_none().then_some(&self.draft),
            fresh_row: self.fresh_row,
            inspected: self.inspected,
            shake: self.status.shake(),
            text_clues: id.mode == Mode::PalpiteFriend,
            on_tap: &self.on_tap,
        };
        let knowledge = |letter| table.boards.iter().map(|board| board.as_ref()?.knowledge(letter)).collect();
        let ending = |game: &Palpite| match &props.ending {
            Some(ending) => ending.emit(game.clone()),
            None => result::after_game(id, game, on(send, Message::NewGame(id.mode))),
        };
        html! {
            <div class="play palpite" data-fresh={self.fresh_row.map(|_| "")}>
                {options::bar(&self.session, self.game.as_ref(), send)}
                {table.view()}
                <div class="below">
                    {self.status.view(finished.map(result::verdict).unwrap_or_default())}
                    {self.pending.as_ref().map(|&(_, state)| waiting(state)).unwrap_or_default()}
                    {match finished {
                        Some(game) => html! {
                            <div class="result">{meaning(id.language, game.secrets())}{ending(game)}</div>
                        },
                        None => keyboard(&knowledge, &self.on_key),
                    }}
                </div>
                if self.fresh_row.is_some() && finished.is_some_and(Palpite::is_won) { {confetti()} }
            </div>
        }
    }
}

impl Play {
    /// Follows the session, which another tab or the calendar may have moved on.
    fn catch_up(&mut self, props: &Props, another_game: bool) {
        let id = self.session.id;
        let game = match self.session.game() {
            Some(Game::Palpite(game)) => Some(game.clone()),
            _ => props.challenge.clone(),
        };
        let length = game.as_ref().map_or_else(|| puzzle::length(id), Palpite::word_length);
        let start_afresh = another_game || length != self.draft.cells().len();
        if start_afresh || game != self.game {
            (self.pending, self.fresh_row, self.inspected) = (None, None, None);
            self.status.say(match (&game, id.mode.boards()) {
                (Some(game), _) if game.is_over() || !game.guesses().is_empty() => String::new(),
                (_, 1) => t::INVITATION.with(&[&length]),
                (_, boards) => t::INVITATION_BOARDS.with(&[&boards]),
            });
            self.game = game;
        }
        if start_afresh {
            self.draft = Draft::new(length);
            if id.mode != Mode::PalpiteFriend && !self.is_over() {
                let _ = (puzzle::dictionary(id, length), puzzle::prepare(id));
            }
        }
    }

    fn is_over(&self) -> bool {
        self.game.as_ref().is_some_and(Palpite::is_over)
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Left | Key::Right | Key::Up | Key::Down => return self.walk(key),
            _ if self.is_over() => return,
            Key::Enter => {
                words::retry();
                return self.attempt(Message::Key(key));
            }
            Key::Letter(letter) => {
                self.session.touch();
                if !self.draft.type_letter(letter) {
                    return self.status.refuse(t::ROW_FULL.with(&[&self.draft.cells().len()]));
                }
            }
            Key::Erase => self.draft.erase(),
            Key::Escape => self.draft = Draft::new(self.draft.cells().len()),
        }
        if self.inspected.take().is_some() {
            self.status.clear();
        }
        self.status.settle();
        self.pending = None;
    }

    fn tap(&mut self, tapped: Tapped) {
        dom::release_focus();
        match tapped {
            Tapped::Cell(cell) => {
                self.inspected = None;
                self.draft.select(cell);
            }
            Tapped::Revealed(place) => {
                let Some(game) = &self.game else { return };
                let explained =
                    || game.boards().get(place.board)?.clues.get(place.row)?.explain(place.column, game.rule());
                if let Some(explanation) = explained() {
                    self.inspected = Some(place);
                    self.status.say(t::explanation(explanation));
                }
            }
        }
    }

    /// The arrow keys move along the draft, and up into the revealed tiles.
    fn walk(&mut self, key: Key) {
        let boards = self.game.as_ref().map_or(Vec::new(), Palpite::boards);
        let played: Vec<usize> = boards.iter().map(|board| board.clues.len()).collect();
        let tapped = board::neighbour(self.inspected, &self.draft, &played, key);
        self.tap(tapped);
        if let (Tapped::Cell(_), Some(cell)) = (tapped, self.draft.cells().get(self.draft.cursor())) {
            self.status.clear();
            self.status.also_speak(board::cell_label(self.draft.cursor(), *cell));
        }
    }
}
