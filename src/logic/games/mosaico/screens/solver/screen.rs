//! The solver's screen. It searches whenever there is a rack, and keeps its position in the address.

use std::rc::Rc;

use strum::IntoStaticStr;

use super::editor::{Editor, RackIsFull};
use super::setup::{POSITION, Setup};
use crate::logic::games::mosaico::engine::Ranking;
use crate::logic::games::mosaico::screens::study_words::StudyWords;
use crate::logic::games::mosaico::study::{Findings, Listed, Search};
use crate::logic::games::mosaico::worker::{MosaicoWorker, Reply, Request};
use crate::logic::games::mosaico::{
    Cursor, Direction, Face, LayoutName, Move, Position, PositionError, Premium, Square, View,
};
use crate::logic::link::Address;
use crate::logic::screen::{Effect, Screen, Status, World};
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::logic::worker::{Answer, Job};

/// No bag has more, and each one multiplies the search.
pub const MOST_BLANKS: usize = 3;
const PAGE: usize = 30;
const MOST_UNDOS: usize = 50;
/// The address that she left, which the solver's tab leads back to.
const BOOKMARK: &str = "mosaico-solver";
const BY_WORTH: &str = "ordem";
const HIDES_RARE: &str = "raras";

/// What she is doing, which decides what a tap on the board means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Panel {
    Tiles,
    Moves,
    Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    RackIsFull,
    BadPosition(PositionError),
    BadRules,
    /// A value or the bonus is no number from 0 to 255.
    BadNumber,
    Played(u32),
}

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

pub struct SolverScreen {
    pub setup: Setup,
    pub editor: Editor,
    pub panel: Panel,
    pub ranking: Ranking,
    pub hides_rare: bool,
    pub brush: Premium,
    pub is_mirrored: bool,
    pub status: Status<Note>,
    pub words: StudyWords,
    pub job: Option<Job<Request>>,
    /// The last answer, with what it answers.
    found: Option<(Search, Rc<Findings>)>,
    /// The move that she tapped. It is known by itself, as the list changes when the whole dictionary arrives.
    tapped: Option<Move>,
    count: usize,
    /// What playing, pasting and clearing replaced.
    earlier: Vec<Position>,
}

impl Screen for SolverScreen {
    type Input = Address;
    type Action = Action;

    fn open(asked: &Address, world: &mut World) -> SolverScreen {
        let left = world.saves.bookmark(BOOKMARK).map(|text| Address::parse(&text));
        let is_bare = Address::new(asked.path()).reached_from(asked) == *asked;
        let is_same_language = |left: &Address| asked.language().is_none_or(|asked| left.language() == Some(asked));
        let address = left.as_ref().filter(|left| is_bare && is_same_language(left)).unwrap_or(asked);
        let language = address.language().unwrap_or(world.preferences.words);
        let setup = Setup::linked(address, language, &world.saves);
        let position = address.get(POSITION).map_or_else(|| Ok(Position::default()), |text| parse(&text));

        let mut status = Status::default();
        match (&position, &setup) {
            (Err(error), _) => status.refuse(Note::BadPosition(*error)),
            (_, None) => status.refuse(Note::BadRules),
            _ => {}
        }
        let position = position.unwrap_or_default();
        // A link doesn't cost her the board that she was keeping.
        let kept = left.as_ref().and_then(|left| parse(&left.get(POSITION)?).ok()).filter(|kept| *kept != position);
        SolverScreen {
            setup: setup.unwrap_or_else(|| Setup::remembered(language, &world.saves)),
            panel: if position.rack.is_empty() { Panel::Tiles } else { Panel::Moves },
            editor: Editor::new(position),
            ranking: if address.get(BY_WORTH).as_deref() == Some("valor") { Ranking::Worth } else { Ranking::Score },
            hides_rare: address.get(HIDES_RARE).as_deref() == Some("0"),
            brush: Premium::DoubleLetter,
            is_mirrored: true,
            status,
            words: StudyWords::default(),
            job: None,
            found: None,
            tapped: None,
            count: PAGE,
            earlier: kept.into_iter().collect(),
        }
    }

    fn refresh(&mut self, world: &mut World) {
        self.words = StudyWords::of(self.setup.language, world);
        self.job = self.search().and_then(|search| self.words.job(Request::Search(search)));
    }

    fn act(&mut self, action: Action, world: &mut World) {
        let (address, setup) = (self.address(), self.setup.clone());
        if !matches!(action, Action::Answered(_)) {
            self.status.clear();
        }
        self.apply(action, world);
        if self.setup.rules != setup.rules && self.setup.language == setup.language {
            self.setup.remember(&world.saves);
        }
        let changed = self.address();
        if changed != address {
            (self.tapped, self.count) = (None, PAGE);
            world.saves.set_bookmark(BOOKMARK, &changed.to_string());
            world.effects.push(Effect::Remember(changed));
        }
    }
}

impl SolverScreen {
    /// `None` while the search is under way, and when there is nothing to search with.
    pub fn findings(&self) -> Option<&Rc<Findings>> {
        let (answered, findings) = self.found.as_ref()?;
        // A longer list of the same moves doesn't take the shorter one away.
        (Search { count: answered.count, ..self.search()? } == *answered).then_some(findings)
    }

    /// The move that is shown on the board: the one that she tapped, or else the first.
    pub fn chosen(&self) -> Option<Listed> {
        let moves = &self.findings().filter(|_| self.panel == Panel::Moves)?.moves;
        moves.iter().find(|listed| Some(listed.choice.played) == self.tapped).or(moves.first()).copied()
    }

    pub fn cursor(&self) -> Option<Cursor> {
        let square = self.editor.cursor.filter(|_| self.panel != Panel::Moves)?;
        Some(Cursor { square, direction: self.editor.direction })
    }

    pub fn has_too_many_blanks(&self) -> bool {
        self.editor.rack.iter().filter(|&&face| face == Face::BLANK).count() > MOST_BLANKS
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn address(&self) -> Address {
        let address = self.setup.address(&self.editor.position());
        let address = if self.ranking == Ranking::Worth { address.with(BY_WORTH, "valor") } else { address };
        if self.hides_rare { address.with(HIDES_RARE, "0") } else { address }
    }

    fn search(&self) -> Option<Search> {
        (!self.editor.rack.is_empty() && !self.has_too_many_blanks()).then(|| Search {
            rules: self.setup.rules.clone(),
            view: View::of(self.editor.position(), self.setup.language),
            ranking: self.ranking,
            hides_rare: self.hides_rare,
            count: self.count,
        })
    }

    fn apply(&mut self, action: Action, world: &World) {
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
        match parse(text) {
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

/// Takes a position, a board with no rack, or a link to the solver.
fn parse(text: &str) -> Result<Position, PositionError> {
    let linked = Address::all_in(text).find_map(|address| address.get(POSITION));
    let text = linked.as_deref().unwrap_or(text);
    Position::parse(text).or_else(|error| match error {
        PositionError::NoRack => Position::parse(&format!("{} /", text.trim().trim_end_matches('"'))),
        _ => Err(error),
    })
}

/// An emptied field counts as 0, so that she can erase a number before typing the next.
fn set(number: &mut u8, text: &str, status: &mut Status<Note>) {
    match format!("0{}", text.trim()).parse() {
        Ok(typed) => *number = typed,
        Err(_) => status.refuse(Note::BadNumber),
    }
}
