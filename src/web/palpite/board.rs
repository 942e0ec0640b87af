//! The boards: played rows, the row being typed, and the rows to come.

use yew::prelude::*;

use crate::logic::games::palpite::{Board, Clue, Draft};
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::web::platform::keys::Key;
use crate::web::text::{self, common, palpite as t};
use crate::web::widgets::{mark_look, on, tile};

/// A revealed tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub board: usize,
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Copy)]
pub enum Tapped {
    Revealed(Place),
    Cell(usize),
}

pub struct Table<'a> {
    /// One for each board. A game that has not begun has `None`s.
    pub boards: Vec<Option<Board<'a>>>,
    pub length: usize,
    pub rows: usize,
    pub draft: Option<&'a Draft>,
    /// The row that was just played, whose tiles turn over.
    pub fresh_row: Option<usize>,
    pub inspected: Option<Place>,
    pub shake: Option<&'static str>,
    /// Writes each clue beside its row, as in `_a_AR`.
    pub text_clues: bool,
    /// The same one at every draw, or the played rows would be redrawn.
    pub on_tap: &'a Callback<Tapped>,
}

impl Table<'_> {
    pub fn view(&self) -> Html {
        let played = self.boards.iter().flatten().map(|board| board.clues.len()).max().unwrap_or(0);
        let used = (played + usize::from(self.draft.is_some())).max(1);
        let clues = self.text_clues.then_some(if self.length > 8 { "under" } else { "beside" });
        let style = format!("--length:{};--rows:{};--used:{used}", self.length, self.rows);
        html! {
            <div class="stage" role="group" aria-label={t::THE_BOARD.get()} tabindex="0">
                <div class="boards" data-count={self.boards.len().to_string()} data-clues={clues} {style}>
                    {for self.boards.iter().enumerate().map(|(index, board)| self.board(index, board.as_ref(), used))}
                </div>
            </div>
        }
    }

    fn board(&self, index: usize, board: Option<&Board>, used: usize) -> Html {
        let (played, solved) = board.map_or((0, false), |board| (board.clues.len(), board.is_solved()));
        let row = |row| match (board, self.draft) {
            (Some(board), _) if row < played => self.played_row(index, board, row),
            (_, Some(draft)) if row == played && !solved => self.draft_row(draft, row),
            _ => html! {
                <div class="guess" data-to-come={(row >= used).then_some("")}>
                    {vec![html! { <i /> }; self.length]}
                </div>
            },
        };
        let label = (self.boards.len() > 1).then(|| common::BOARD.with(&[&(index + 1)]));
        html! {
            <div
                class="board"
                role={label.is_some().then_some("group")}
                aria-label={label}
                data-solved={solved.then_some("")}
            >
                {for (0..self.rows).map(row)}
            </div>
        }
    }

    fn played_row(&self, index: usize, board: &Board, row: usize) -> Html {
        let inspected = self.inspected.filter(|place| (place.board, place.row) == (index, row));
        html! {
            <PlayedRow
                board={index}
                {row}
                faces={board.faces(row)}
                clue={board.clues[row].clone()}
                fresh={self.fresh_row == Some(row)}
                inspected={inspected.map(|place| place.column)}
                text_clue={self.text_clues}
                language={text::language()}
                on_tap={self.on_tap}
            />
        }
    }

    fn draft_row(&self, draft: &Draft, row: usize) -> Html {
        let cell = |(column, letter): (usize, &Option<Letter>)| {
            let (face, label) = (letter.map(|letter| letter.to_string()), cell_label(column, *letter));
            let look = if face.is_some() { "typed" } else { "open" };
            let current = self.inspected.is_none() && draft.cursor() == column;
            cell(
                column,
                label,
                current,
                on(self.on_tap, Tapped::Cell(column)),
                tile(face.unwrap_or_default(), None, look),
            )
        };
        html! {
            <div class="guess" role="group" aria-label={t::ROW.with(&[&(row + 1)])} data-shake={self.shake}>
                {for draft.cells().iter().enumerate().map(cell)}
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    board: usize,
    row: usize,
    faces: Vec<char>,
    clue: Clue,
    fresh: bool,
    inspected: Option<usize>,
    text_clue: bool,
    /// That of the labels.
    language: Language,
    on_tap: Callback<Tapped>,
}

/// A component, so that a keystroke doesn't redraw it: four boards have up to 160 revealed tiles.
struct PlayedRow;

impl Component for PlayedRow {
    type Message = ();
    type Properties = RowProps;

    fn create(_: &Context<Self>) -> Self {
        PlayedRow
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let RowProps { board, row, faces, clue, fresh, inspected, text_clue, on_tap, .. } = context.props();
        let cell = |(column, (&face, mark))| {
            let label = format!("{face}, {}", text::mark(mark));
            let on_tap = on(on_tap, Tapped::Revealed(Place { board: *board, row: *row, column }));
            cell(column, label, *inspected == Some(column), on_tap, tile(char::into(face), None, mark_look(mark)))
        };
        let motion = fresh.then_some(if clue.is_right() { "win" } else { "turn" });
        html! {
            <div class="guess" role="group" aria-label={t::ROW.with(&[&(row + 1)])} data-motion={motion}>
                {for faces.iter().zip(clue.marks()).enumerate().map(cell)}
                if *text_clue { <code>{clue.to_string()}</code> }
            </div>
        }
    }
}

/// Cells are no tab stops, and take no focus from a tap: the arrow keys reach them, and Enter stays with the game.
fn cell(column: usize, label: String, current: bool, onclick: Callback<MouseEvent>, tile: Html) -> Html {
    html! {
        <button
            type="button"
            tabindex="-1"
            style={format!("--at:{column}")}
            aria-label={label}
            aria-current={current.then_some("true")}
            {onclick}
        >
            {tile}
        </button>
    }
}

pub fn cell_label(column: usize, letter: Option<Letter>) -> String {
    t::CELL.with(&[&(column + 1), &letter.map_or_else(|| t::EMPTY.to_string(), |letter| letter.to_string())])
}

/// Where an arrow key leads, from a revealed tile or else from the draft. `played` has each board's rows.
pub fn neighbour(from: Option<Place>, draft: &Draft, played: &[usize], key: Key) -> Tapped {
    let last = draft.cells().len() - 1;
    let on_board = |board: usize, row: usize, column| match played.get(board) {
        Some(&rows @ 1..) => Tapped::Revealed(Place { board, row: row.min(rows - 1), column }),
        _ => from.map_or(Tapped::Cell(column), Tapped::Revealed),
    };
    let Some(Place { board, row, column }) = from else {
        return match key {
            Key::Left => Tapped::Cell(draft.cursor().saturating_sub(1)),
            Key::Right => Tapped::Cell(draft.cursor() + 1),
            Key::Up => on_board(0, usize::MAX, draft.cursor().min(last)),
            _ => Tapped::Cell(draft.cursor()),
        };
    };
    match key {
        Key::Left if column == 0 => on_board(board.wrapping_sub(1), row, last),
        Key::Left => on_board(board, row, column - 1),
        Key::Right if column == last => on_board(board + 1, row, 0),
        Key::Right => on_board(board, row, column + 1),
        Key::Up => on_board(board, row.saturating_sub(1), column),
        _ if played.get(board) == Some(&(row + 1)) => Tapped::Cell(column),
        _ => on_board(board, row + 1, column),
    }
}
