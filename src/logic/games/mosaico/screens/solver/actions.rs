//! What each tap and key does in the solver.

use std::rc::Rc;

use super::address::parse_position;
use super::editor::{Editor, RackIsFull};
use super::setup::Setup;
use super::{Note, PAGE, Panel, SolverScreen};
use crate::logic::games::mosaico::engine::Ranking;
use crate::logic::games::mosaico::search::Listed;
use crate::logic::games::mosaico::worker::{MosaicoWorker, Reply, Request};
use crate::logic::games::mosaico::{Cursor, Direction, LayoutName, Move, Position, Premium, Square};
use crate::logic::screen::{Status, World};
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::logic::worker::Answer;

const MOST_UNDOS: usize = 50;

pub enum Action {
    Panel(Panel),
    Square(Square),
    /// The cursor goes there, and keeps its direction.
    Aim(Square),
    Rack,
    Walk(Direction, isize),
    Turn,
    Letter(Letter),
    Blank,
    Erase,
    /// Goes on: to the rack, to the moves, or to playing the chosen one.
    Enter,
    Paste(String),
    Clear,
    Undo,
    Ranking(Ranking),
    HideRare(bool),
    More,
    Choose(usize),
    /// Leaves the chosen move on the board.
    Play,
    Brush(Premium),
    Mirror(bool),
    Layout(LayoutName),
    Value(Letter, String),
    Bonus(String),
    Language(Language),
    UsualRules,
    Answered(Box<Answer<MosaicoWorker>>),
}

impl SolverScreen {
    pub(super) fn apply(&mut self, action: Action, world: &World) {
        match action {
            Action::Panel(panel) => self.panel = panel,
            Action::Square(square) => self.tap(square),
            Action::Aim(square) if self.panel == Panel::Rules => self.editor.go_to(Some(square)),
            Action::Aim(square) => self.edit().go_to(Some(square)),
            Action::Rack => self.edit().go_to(None),
            Action::Walk(direction, steps) => self.walk(direction, steps),
            Action::Turn => self.edit().turn(),
            Action::Letter(letter) => self.type_in(|editor| editor.letter(letter)),
            Action::Blank => self.type_in(Editor::blank),
            Action::Erase => self.edit().erase(),
            Action::Enter => self.enter(),
            Action::Paste(text) => self.paste(&text),
            Action::Clear => self.replace(Position::default()),
            Action::Undo => self.editor = Editor::new(self.earlier.pop().unwrap_or_else(|| self.editor.position())),
            Action::Ranking(ranking) => self.ranking = ranking,
            Action::HideRare(hides) => self.hides_rare = hides,
            Action::More => self.count += PAGE,
            Action::Choose(index) => self.choose(index),
            Action::Play => self.play(),
            Action::Brush(premium) => self.brush = premium,
            Action::Mirror(is_mirrored) => self.is_mirrored = is_mirrored,
            Action::Layout(name) => self.setup.rules.layout = name.layout(),
            Action::Value(letter, text) => set(&mut self.setup.rules.values[letter.index()], &text, &mut self.status),
            Action::Bonus(text) => set(&mut self.setup.rules.bonus, &text, &mut self.status),
            Action::Language(language) => (self.setup, self.found) = (Setup::remembered(language, &world.saves), None),
            Action::UsualRules => self.setup = Setup::usual(self.setup.language),
            Action::Answered(answer) => {
                if let (Request::Search(search), Reply::Found(findings)) = (answer.request, answer.reply) {
                    self.found = Some((search, Rc::new(findings)));
                }
            }
        }
    }

    fn edit(&mut self) -> &mut Editor {
        self.panel = Panel::Tiles;
        &mut self.editor
    }

    fn type_in(&mut self, key: impl FnOnce(&mut Editor) -> Result<(), RackIsFull>) {
        if key(self.edit()).is_err() {
            self.status.refuse(Note::RackIsFull);
        }
    }

    fn tap(&mut self, square: Square) {
        match self.panel {
            Panel::Rules => {
                let is_painted = self.setup.rules.layout.at(square) == self.brush;
                self.setup.paint(square, if is_painted { Premium::Plain } else { self.brush }, self.is_mirrored);
                self.editor.go_to(Some(square));
            }
            Panel::Tiles if self.editor.cursor == Some(square) => self.editor.turn(),
            Panel::Tiles | Panel::Moves => {
                self.editor.direction = Cursor::guess(&self.editor.board, square).direction;
                self.edit().go_to(Some(square));
            }
        }
    }

    /// Among the moves, up and down go through the list.
    fn walk(&mut self, direction: Direction, steps: isize) {
        let place = |chosen| self.findings()?.moves.iter().position(|listed| *listed == chosen);
        match (self.chosen().and_then(place), self.panel) {
            (Some(index), _) if direction == Direction::Down => self.choose(index.saturating_add_signed(steps)),
            (_, Panel::Rules) => self.editor.walk(direction, steps),
            _ => self.edit().walk(direction, steps),
        }
    }

    fn enter(&mut self) {
        match (self.panel, self.editor.cursor) {
            (Panel::Rules, Some(square)) => self.tap(square),
            (Panel::Rules, None) => {}
            (Panel::Moves, _) => self.play(),
            (Panel::Tiles, _) if self.editor.rack.is_empty() => self.editor.go_to(None),
            (Panel::Tiles, _) => self.panel = Panel::Moves,
        }
    }

    fn choose(&mut self, index: usize) {
        if let Some(&listed) = self.findings().and_then(|findings| findings.moves.get(index)) {
            (self.tapped, self.panel) = (Some(listed.choice.played), Panel::Moves);
        }
    }

    fn play(&mut self) {
        let Some(Listed { choice, .. }) = self.chosen() else { return };
        let Position { mut board, rack } = self.editor.position();
        if let Move::Lay(placement) = choice.played {
            board = board.with(&placement);
        }
        self.replace(Position { board, rack: choice.played.leave(rack) });
        self.status.say(Note::Played(choice.score));
    }

    fn paste(&mut self, text: &str) {
        match parse_position(text) {
            Ok(position) => {
                self.replace(position);
                self.enter();
            }
            Err(error) => self.status.refuse(Note::BadPosition(error)),
        }
    }

    fn replace(&mut self, position: Position) {
        let replaced = self.editor.position();
        if replaced != position {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS - 1));
            self.earlier.push(replaced);
        }
        *self.edit() = Editor::new(position);
    }
}

/// An emptied field counts as 0, so that she can erase a number before typing the next.
fn set(number: &mut u8, text: &str, status: &mut Status<Note>) {
    match format!("0{}", text.trim()).parse() {
        Ok(typed) => *number = typed,
        Err(_) => status.refuse(Note::BadNumber),
    }
}
