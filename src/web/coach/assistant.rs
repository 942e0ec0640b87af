//! Help with a game played elsewhere. The rows live in the address, so that they outlast a switch of apps.

use yew::prelude::*;

use super::line::{Line, Signal};
use super::messages::{Advice, Reply, Task};
use crate::logic::games::palpite::coach::Sheet;
use crate::logic::games::palpite::{Clue, Difficulty};
use crate::logic::link::Route;
use crate::logic::named::Named;
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;
use crate::web::platform::{address, dom};
use crate::web::text::{self, coach as t, common, palpite};
use crate::web::widgets::{Choice, Icon, Status, button, field, form, mark_look, on, select, submit, tile};

const ROWS: &str = "linhas";
const MODE: &str = "modo";
const FIELD: &str = ".assistant input";

pub fn assistant() -> Html {
    html! { <Assistant /> }
}

#[derive(Clone)]
enum Message {
    Typed(String),
    Submit,
    Play(String),
    Turn(usize, usize),
    Edit(usize),
    Remove(usize),
    Clear,
    Length(usize),
    Language(Language),
    Difficulty(Difficulty),
    Line(Signal),
}

struct Assistant {
    sheet: Sheet,
    language: Language,
    /// It follows the rows, once there are any.
    length: usize,
    difficulty: Difficulty,
    typed: String,
    /// The row that the typed word will replace.
    editing: Option<usize>,
    advice: Advice,
    line: Line,
    status: Status,
    focus: Option<String>,
    send: Callback<Message>,
}

impl Component for Assistant {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (send, address) = (context.link().callback(|message| message), address::current());
        let parameter = |name| address.get(name).unwrap_or_default();
        let mut assistant = Assistant {
            sheet: Sheet::read(&parameter(ROWS)),
            language: address::words_language(),
            length: 5,
            difficulty: Difficulty::from_name(&parameter(MODE)).unwrap_or(Difficulty::Normal),
            typed: String::new(),
            editing: None,
            advice: Advice::default(),
            line: Line::open(send.reform(Message::Line)),
            status: Status::default(),
            focus: None,
            send,
        };
        assistant.ask();
        assistant
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let next = self.sheet.rows().len();
        match message {
            Message::Line(signal) => {
                if let Some(Reply::Advice(advice)) = self.line.receive(signal) {
                    self.advice = advice;
                }
                self.drop_stale_advice();
                return true;
            }
            Message::Typed(typed) => {
                self.typed = typed;
                self.status.settle();
                return true;
            }
            Message::Edit(row) => {
                self.typed = self.sheet.rows().get(row).map(|(word, _)| word.upper()).unwrap_or_default();
                (self.editing, self.focus) = (Some(row), Some(FIELD.into()));
                return true;
            }
            Message::Submit => self.write(self.editing.unwrap_or(next), self.typed.clone()),
            Message::Play(word) => self.write(next, word),
            Message::Turn(row, place) => self.sheet.turn(row, place),
            Message::Remove(row) => {
                self.sheet.remove(row);
                (self.editing, self.focus) = (None, Some("main".into()));
            }
            Message::Clear => (self.sheet, self.editing, self.focus) = (Sheet::default(), None, Some("main".into())),
            Message::Length(length) => self.length = length,
            Message::Language(language) => self.language = language,
            Message::Difficulty(difficulty) => self.difficulty = difficulty,
        }
        let address = address::in_language(Route::Assistant, self.language).with(MODE, self.difficulty.name());
        address::rewrite(&address.with(ROWS, &self.sheet.to_string()).to_string());
        self.ask();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (send, rows) = (&self.send, self.sheet.rows());
        let label = palpite::ROW.with(&[&(self.editing.unwrap_or(rows.len()) + 1)]);
        let entry = html! {
            <div class="row entry">
                {field(label, "letters", &self.typed, send.reform(Message::Typed))}
                {submit(if self.editing.is_some() { t::REPLACE } else { t::ADD })}
            </div>
        };
        html! {
            <div class="page assistant">
                {self.options()}
                <p class="muted">{if rows.is_empty() { t::INTRO } else { t::TAP_TILES }}</p>
                <ol class="sheet">{for rows.iter().enumerate().map(|(index, row)| self.row(index, row))}</ol>
                {form(on(send, Message::Submit), entry)}
                {self.status.view(html! { <><strong>{&self.advice.headline}</strong><p>{&self.advice.remark}</p></> })}
                <div class="wait">{self.line.view(None)}</div>
                {self.advice()}
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(selector) = self.focus.take() {
            dom::focus(&selector);
        }
    }
}

impl Assistant {
    fn ask(&mut self) {
        self.length = self.sheet.rows().first().map_or(self.length, |(word, _)| word.len());
        self.line.ask(Task::Assist(self.sheet.clone()), self.language, self.length, self.difficulty);
        self.drop_stale_advice();
    }

    /// The last advice stays for the moment that the next one takes, but not through a longer wait.
    fn drop_stale_advice(&mut self) {
        if self.line.is_held_up() {
            self.advice = Advice::default();
        }
    }

    /// The focus goes to the row's first tile, which also puts a phone's keyboard away.
    fn write(&mut self, row: usize, text: String) {
        match self.sheet.write(row, &text) {
            Ok(()) => {
                self.status.clear();
                (self.typed, self.editing) = (String::new(), None);
                self.focus = Some(format!(".sheet li:nth-child({}) button", row + 1));
            }
            Err(error) => self.status.refuse(t::refusal(error)),
        }
    }

    fn options(&self) -> Html {
        let send = &self.send;
        let languages = [Language::Pt, Language::En];
        let modes = [Difficulty::Normal, Difficulty::Hard, Difficulty::Strict];
        let languages = Choice::list(&languages, self.language, text::language_name, send.reform(Message::Language));
        let modes = Choice::list(&modes, self.difficulty, palpite::difficulty, send.reform(Message::Difficulty));
        let last = if self.sheet.rows().is_empty() {
            let letters = |length: usize| palpite::LETTERS.with(&[&length]);
            select(palpite::LENGTH, Choice::list(&[4, 5, 6, 7, 8], self.length, letters, send.reform(Message::Length)))
        } else {
            button("quiet", None, common::CLEAR, on(send, Message::Clear))
        };
        let items = vec![select(common::WORDS_LANGUAGE, languages), select(palpite::DIFFICULTY, modes), last];
        html! { <div class="bar">{items}</div> }
    }

    fn row(&self, row: usize, (word, clue): &(Word, Clue)) -> Html {
        let send = &self.send;
        let cell = |(place, (face, mark)): (usize, (char, _))| {
            let (label, onclick) = (format!("{face}, {}", text::mark(mark)), on(send, Message::Turn(row, place)));
            let tile = tile(face.into(), None, mark_look(mark));
            html! { <button type="button" aria-label={label} {onclick}>{tile}</button> }
        };
        let state = if self.advice.blamed.contains(&row) {
            Some("blamed")
        } else {
            (self.editing == Some(row)).then_some("editing")
        };
        let style = format!("--count:{}", word.len());
        html! {
            <li data-state={state}>
                <div role="group" aria-label={palpite::ROW.with(&[&(row + 1)])} {style}>
                    <div class="tiles">{for word.capitals().zip(clue.marks()).enumerate().map(cell)}</div>
                    {button("icon", Some(Icon::EDIT), t::EDIT, on(send, Message::Edit(row)))}
                    {button("icon", Some(Icon::CLOSE), t::REMOVE, on(send, Message::Remove(row)))}
                </div>
            </li>
        }
    }

    fn advice(&self) -> Html {
        let Advice { guesses, certainty, words, folded, .. } = &self.advice;
        let guess = |(word, prospects): &(String, String)| {
            let onclick = on(&self.send, Message::Play(word.clone()));
            html! { <li><button type="button" {onclick}><b>{word}</b>{" "}<small>{prospects}</small></button></li> }
        };
        if guesses.is_empty() {
            return Html::default();
        }
        let busy = self.line.is_pending().then_some("true");
        html! {
            <section class="card" aria-label={t::BEST_GUESSES.get()} aria-busy={busy}>
                <h2>{t::BEST_GUESSES}</h2>
                <ol>{for guesses.iter().map(guess)}</ol>
                <p class="muted">{certainty}</p>
                if !words.is_empty() {
                    <details open={!folded}><summary>{t::POSSIBLE}</summary><p>{words}</p></details>
                }
            </section>
        }
    }
}
