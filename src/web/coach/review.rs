//! The review of a finished game. Its rows are drawn at once, and filled in as the coach gets to them.

use yew::prelude::*;

use super::line::{Line, Signal};
use super::messages::{Closing, Reply, Task, TurnCard};
use crate::logic::games::palpite::coach::is_reviewable;
use crate::logic::games::palpite::{Board, Palpite};
use crate::logic::link::Route;
use crate::logic::saves::{Game, GameId, Mode};
use crate::web::platform::storage::history;
use crate::web::text::{self, coach as t, common, palpite};
use crate::web::widgets::{figures, link, mark_look, notice, tile, tile_row};

pub fn review(id: GameId) -> Html {
    match history().load(id).map(|record| record.game) {
        Some(Game::Palpite(game)) if is_reviewable(&game) && id.mode != Mode::PalpiteFriend => {
            html! { <Review {id} {game} /> }
        }
        _ => notice(t::NO_GAME, link("plain", common::PLAY_TODAY, Route::Daily(Mode::Palpite(1), None))),
    }
}

#[derive(Properties)]
struct Props {
    id: GameId,
    game: Palpite,
}

/// A finished game never changes.
impl PartialEq for Props {
    fn eq(&self, other: &Props) -> bool {
        self.id == other.id
    }
}

struct Review {
    line: Line,
    cards: Vec<TurnCard>,
    closing: Option<Closing>,
}

impl Component for Review {
    type Message = Signal;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { id, game } = context.props();
        let mut line = Line::open(context.link().callback(|signal| signal));
        let task = Task::Review { secret: game.secrets()[0].clone(), guesses: game.guesses().to_vec() };
        line.ask(task, id.language, game.word_length(), game.difficulty());
        Review { line, cards: Vec::new(), closing: None }
    }

    fn update(&mut self, _: &Context<Self>, signal: Signal) -> bool {
        if matches!(signal, Signal::Restart) {
            self.cards.clear();
        }
        match self.line.receive(signal) {
            Some(Reply::Turn(card)) => self.cards.push(card),
            Some(Reply::Closing(closing)) => self.closing = Some(closing),
            _ => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { id, game } = context.props();
        let board = &game.boards()[0];
        let rows = board.clues.len();
        let turn = |row| {
            let content = html! { <>{played_row(board, row)}{self.cards.get(row).map(card).unwrap_or_default()}</> };
            section(palpite::ROW.with(&[&(row + 1)]), "unseen", content)
        };
        let back = if id.mode.is_daily() { Route::Daily(id.mode, id.date()) } else { Route::PalpiteFree };
        html! {
            <div class="page review">
                <h2>{t::REVIEW_OF.with(&[&board.secret.upper()])}</h2>
                <div class="verdict">
                    {self.line.view(Some((self.cards.len(), rows + 1)))}
                    <p role="status">{self.closing.as_ref().map(|closing| closing.summary.clone())}</p>
                </div>
                {self.chart(board)}
                {for (0..rows).map(turn)}
                {self.closing.as_ref().and_then(|closing| own_game(game, closing)).unwrap_or_default()}
                {link("primary", t::BACK, back)}
            </div>
        }
    }
}

impl Review {
    fn chart(&self, board: &Board) -> Html {
        let bar = |row: usize| {
            let (label, side) = match row.checked_sub(1) {
                None => (t::AT_FIRST.to_string(), 0),
                Some(row) => (board.guesses[row].upper(), 1),
            };
            let bar = self.cards.get(row - side).map(|card| {
                html! { <span style={format!("--share:{}%", card.bars[side])}>{card.counts[side]}</span> }
            });
            html! { <tr><th scope="row">{label}</th><td>{bar}</td></tr> }
        };
        html! {
            <table class="bars">
                <caption>{t::POSSIBLE}</caption>
                <tbody>{for (0..=board.clues.len()).map(bar)}</tbody>
            </table>
        }
    }
}

fn section(title: String, look: &'static str, content: Html) -> Html {
    html! { <section class="card" aria-label={title.clone()}><h3 data-look={look}>{title}</h3>{content}</section> }
}

fn played_row(board: &Board, row: usize) -> Html {
    let (mut label, mut tiles) = (Vec::new(), Vec::new());
    for (face, mark) in board.faces(row).into_iter().zip(board.clues[row].marks()) {
        label.push(format!("{face} {}", text::mark(mark)));
        tiles.push(tile(face.into(), None, mark_look(mark)));
    }
    tile_row(Some(format!("{}: {}", board.guesses[row], label.join(", "))), tiles)
}

fn card(card: &TurnCard) -> Html {
    let mut numbers = vec![(t::BEFORE, card.counts[0]), (t::AFTER, card.counts[1])];
    numbers.extend(card.skill.map(|skill| (t::SKILL, skill)));
    numbers.extend(card.luck.map(|luck| (t::LUCK, luck)));
    html! { <div class="stack"><p>{&card.sentence}</p>{figures(&numbers)}{notes(&card.notes)}</div> }
}

fn notes(notes: &[String]) -> Html {
    html! { <ul class="muted">{for notes.iter().map(|note| html! { <li>{note}</li> })}</ul> }
}

fn own_game(player: &Palpite, closing: &Closing) -> Option<Html> {
    let mut game = Palpite::new(player.secrets().to_vec(), player.rule(), player.difficulty())?;
    for guess in &closing.guesses {
        game.guess(guess.clone()).ok()?;
    }
    let board = &game.boards()[0];
    let rows = html! { <div>{for (0..board.clues.len()).map(|row| played_row(board, row))}</div> };
    Some(section(t::OWN_GAME.to_string(), "plain", html! { <>{rows}{notes(&closing.notes)}</> }))
}
