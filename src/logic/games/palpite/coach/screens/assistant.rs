//! Help with a game played elsewhere. All of it lives in the address, so that it outlasts a switch of apps.

use super::consultation::Consultation;
use crate::logic::games::palpite::clue::is_solved;
use crate::logic::games::palpite::coach::contradiction::contradiction;
use crate::logic::games::palpite::coach::played::{DIFFICULTY, difficulty_in};
use crate::logic::games::palpite::coach::{
    Advice, Coach, Contradiction, MAX_LENGTH, MIN_LENGTH, Reply, Request, Sheet, SheetError,
};
use crate::logic::games::palpite::{Difficulty, Route};
use crate::logic::link::Address;
use crate::logic::named::Named;
use crate::logic::screen::{Effect, Screen, Status, World};
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;
use crate::logic::worker::Answer;

pub const BOARD_COUNTS: [usize; 3] = [1, 2, 4];
const USUAL_LENGTH: usize = 5;

const ROWS: &str = "linhas";
const BOARDS: &str = "tabuleiros";
const LENGTH: &str = "tamanho";

pub enum Action {
    Type(String),
    Submit,
    /// Adds a suggestion as the next row.
    Play(Word),
    /// A tap on a tile of the board in view.
    Turn {
        row: usize,
        place: usize,
    },
    Edit(usize),
    Remove(usize),
    Clear,
    ShowBoard(usize),
    SetBoards(usize),
    SetLength(usize),
    SetLanguage(Language),
    SetDifficulty(Difficulty),
    Hear(Answer<Coach>),
}

/// What the rows come to.
#[derive(Debug, PartialEq, Eq)]
pub enum Finding {
    /// The coach has said nothing yet.
    Unknown,
    Contradiction {
        board: usize,
        found: Contradiction,
    },
    Solved,
    /// It may be for the rows as they were a moment ago, while the consultation is pending.
    Advice(Advice),
}

pub struct AssistantScreen {
    pub consultation: Consultation,
    pub sheet: Sheet,
    pub language: Language,
    /// It follows the rows, once there are any.
    pub length: usize,
    pub difficulty: Difficulty,
    /// The one in view.
    pub board: usize,
    pub typed: String,
    /// The row that the typed word will replace.
    pub editing: Option<usize>,
    /// The row last written, and a count that tells one writing from the next.
    pub written: Option<(usize, usize)>,
    pub finding: Finding,
    pub status: Status<SheetError>,
}

impl Screen for AssistantScreen {
    type Input = (Address, Language);
    type Action = Action;

    fn open((address, language): &Self::Input, world: &mut World) -> Self {
        let number = |name| address.get(name)?.parse::<usize>().ok();
        let boards = number(BOARDS).filter(|count| BOARD_COUNTS.contains(count)).unwrap_or(1);
        let mut screen = AssistantScreen {
            consultation: Consultation::default(),
            sheet: Sheet::read(&address.get(ROWS).unwrap_or_default(), boards),
            language: *language,
            length: number(LENGTH).filter(|length| (MIN_LENGTH..=MAX_LENGTH).contains(length)).unwrap_or(USUAL_LENGTH),
            difficulty: difficulty_in(address),
            board: 0,
            typed: String::new(),
            editing: None,
            written: None,
            finding: Finding::Unknown,
            status: Status::default(),
        };
        screen.show_first_open_board();
        screen.reconsider(world);
        screen
    }

    fn refresh(&mut self, world: &mut World) {
        self.consultation.refresh(world);
        // The last advice stays for the moment that the next one takes, but not through a download.
        if self.consultation.waiting.is_some() && self.wants_advice() {
            self.finding = Finding::Unknown;
        }
    }

    fn act(&mut self, action: Action, world: &mut World) {
        let next_row = self.sheet.words().len();
        match action {
            Action::Hear(answer) => return self.hear(answer, world),
            Action::Type(typed) => {
                self.typed = typed;
                return self.status.settle();
            }
            Action::Edit(row) => return self.edit(row),
            Action::ShowBoard(board) => self.board = board.min(self.sheet.boards() - 1),
            Action::Submit => self.write(self.editing.unwrap_or(next_row), &self.typed.clone()),
            // It is the second tap of two, or advice that has not caught up.
            Action::Play(word) if self.sheet.words().last() == Some(&word) => return,
            Action::Play(word) => self.write(next_row, word.as_str()),
            Action::Turn { row, place } => self.sheet.turn(self.board, row, place),
            Action::Remove(row) => {
                self.stop_editing();
                self.sheet.remove(row);
            }
            Action::Clear => {
                self.stop_editing();
                self.sheet.clear();
                self.board = 0;
            }
            Action::SetBoards(boards) => {
                (self.sheet, self.board, self.finding) = (self.sheet.on_boards(boards), 0, Finding::Unknown)
            }
            Action::SetLength(length) => self.length = length,
            Action::SetLanguage(language) => (self.language, self.finding) = (language, Finding::Unknown),
            Action::SetDifficulty(difficulty) => self.difficulty = difficulty,
        }
        self.reconsider(world);
        world.effects.push(Effect::Remember(self.address()));
    }
}

impl AssistantScreen {
    pub fn is_solved(&self, board: usize) -> bool {
        is_solved(&self.sheet.clues(board))
    }

    /// Otherwise the rows speak for themselves.
    pub fn wants_advice(&self) -> bool {
        matches!(self.finding, Finding::Unknown | Finding::Advice(_))
    }

    fn hear(&mut self, answer: Answer<Coach>, world: &mut World) {
        if let Some(Reply::Advice(advice)) = self.consultation.hear(answer, world)
            && self.wants_advice()
        {
            self.finding = Finding::Advice(advice);
        }
    }

    fn edit(&mut self, row: usize) {
        if let Some(word) = self.sheet.words().nth(row) {
            (self.typed, self.editing) = (word.upper(), Some(row));
        }
    }

    fn stop_editing(&mut self) {
        self.status.clear();
        if self.editing.take().is_some() {
            self.typed.clear();
        }
    }

    fn write(&mut self, row: usize, text: &str) {
        if let Err(error) = self.sheet.write(row, text) {
            return self.status.refuse(error);
        }
        if self.editing != Some(row) {
            self.show_first_open_board();
        }
        self.stop_editing();
        self.typed.clear();
        self.written = Some((row, self.written.map_or(0, |(_, count)| count + 1)));
    }

    fn show_first_open_board(&mut self) {
        self.board = (0..self.sheet.boards()).find(|&board| !self.is_solved(board)).unwrap_or(0);
    }

    fn reconsider(&mut self, world: &mut World) {
        let boards = self.sheet.boards();
        self.length = self.sheet.word_length().unwrap_or(self.length);
        // The board in view is blamed first.
        let mut in_order = (0..boards).map(|step| (self.board + step) % boards);
        let blame = |board| Some(Finding::Contradiction { board, found: contradiction(&self.sheet.clues(board))? });
        let plain =
            in_order.find_map(blame).or((0..boards).all(|board| self.is_solved(board)).then_some(Finding::Solved));
        if let Some(finding) = plain {
            (self.finding, self.consultation) = (finding, Consultation::default());
            return;
        }
        if !self.wants_advice() {
            self.finding = Finding::Unknown;
        }
        // Hard and strict modes are for one board.
        let difficulty = if boards == 1 { self.difficulty } else { Difficulty::Normal };
        let request =
            Request::Advice { rows: self.sheet.to_string(), boards, difficulty, book: (self.language, self.length) };
        self.consultation.ask(self.language, self.length, request, world);
    }

    /// It leaves out whatever is as usual.
    fn address(&self) -> Address {
        let (boards, rows) = (self.sheet.boards(), self.sheet.to_string());
        let parameters = [
            (self.difficulty != Difficulty::Normal).then(|| (DIFFICULTY, self.difficulty.name().to_owned())),
            (boards > 1).then(|| (BOARDS, boards.to_string())),
            (rows.is_empty() && self.length != USUAL_LENGTH).then(|| (LENGTH, self.length.to_string())),
            (!rows.is_empty()).then_some((ROWS, rows)),
        ];
        let address = Route::Assistant.address().in_language(self.language);
        parameters.into_iter().flatten().fold(address, |address, (name, value)| address.with(name, &value))
    }
}
