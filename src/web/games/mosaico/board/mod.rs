//! The board, which knows no rules: squares and tiles in, taps and steps out. Its styles are `styles/mosaico-board.css`.

mod cell;

use yew::prelude::*;

pub use self::cell::premium_sample;
use self::cell::{Age, Cell};
use crate::logic::games::mosaico::{Board, Cursor, Direction, Piece, Rules, SIZE, Square};
use crate::logic::words::language::Language;
use crate::web::hooks::{on, use_language};

/// Selects the element that takes the focus, and whose box is exactly the squares'.
pub const BOARD: &str = ".mosaic [role=grid]";

#[derive(Clone, PartialEq, Properties)]
pub struct BoardProps {
    /// For the premium squares and the tiles' values.
    pub rules: Rules,
    pub board: Board,
    /// Tiles that lie on it and are no part of it yet: a move being made, or one that is shown.
    #[prop_or_default]
    pub laid: Vec<(Square, Piece)>,
    /// The squares of the last move.
    #[prop_or_default]
    pub marked: Vec<Square>,
    #[prop_or_default]
    pub cursor: Option<Cursor>,
    /// A tap, or the space bar.
    #[prop_or_default]
    pub on_tap: Callback<Square>,
    /// An arrow key has led to this square, while the board has the focus. A screen that has a cursor moves it there.
    #[prop_or_default]
    pub on_walk: Callback<Square>,
}

impl BoardProps {
    fn cell(&self, square: Square) -> Cell {
        let laid = self.laid.iter().find(|tile| tile.0 == square).map(|tile| (tile.1, Age::Laid));
        let age = if self.marked.contains(&square) { Age::Last } else { Age::Old };
        let tile = laid.or(self.board.at(square).map(|piece| (piece, age)));
        Cell {
            square,
            premium: self.rules.layout.at(square),
            tile: tile.map(|(piece, age)| (piece, self.rules.value(piece.face()), age)),
            cursor: self.cursor.filter(|cursor| cursor.square == square).map(|cursor| cursor.direction),
            is_active: false,
        }
    }

    pub fn draw(&self, square: Square, language: Language) -> Html {
        self.cell(square).draw(language)
    }
}

#[component]
pub fn BoardView(props: &BoardProps) -> Html {
    let (language, walked) = (use_language(), use_state_eq(|| Square::CENTRE));
    let active = props.cursor.map_or(*walked, |cursor| cursor.square);
    let cell = |square| Cell { is_active: square == active, ..props.cell(square) };
    let row = |row: usize| {
        let cells: Vec<Cell> = (0..SIZE).filter_map(|column| Square::new(row, column)).map(cell).collect();
        html! { <Row {cells} on_tap={&props.on_tap} /> }
    };
    let (on_tap, on_walk) = (props.on_tap.clone(), props.on_walk.clone());
    let onkeydown = move |press: KeyboardEvent| {
        let next = match press.key().as_str() {
            _ if press.alt_key() || press.ctrl_key() || press.meta_key() => return,
            "ArrowLeft" => active.step(Direction::Across, -1),
            "ArrowRight" => active.step(Direction::Across, 1),
            "ArrowUp" => active.step(Direction::Down, -1),
            "ArrowDown" => active.step(Direction::Down, 1),
            "Home" => Square::new(active.row(), 0),
            "End" => Square::new(active.row(), SIZE - 1),
            " " => {
                on_tap.emit(active);
                None
            }
            _ => return,
        };
        press.prevent_default();
        if let Some(square) = next {
            walked.set(square);
            on_walk.emit(square);
        }
    };
    html! {
        <div class="mosaic">
            <div
                role="grid"
                tabindex="0"
                aria-label={text!("Tabuleiro", "Board").get(language)}
                aria-activedescendant={format!("square-{active}")}
                {onkeydown}
            >
                {for (0..SIZE).map(row)}
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    cells: Vec<Cell>,
    on_tap: Callback<Square>,
}

/// A component, so that a tile that is laid redraws one row.
#[component]
fn Row(RowProps { cells, on_tap }: &RowProps) -> Html {
    let language = use_language();
    let draw = |cell: &Cell| {
        html! {
            <div
                role="gridcell"
                id={format!("square-{}", cell.square)}
                aria-label={cell.spoken(language)}
                data-active={cell.is_active.then_some("")}
                onclick={on(on_tap, cell.square)}
            >
                {cell.draw(language)}
            </div>
        }
    };
    html! { <div role="row">{for cells.iter().map(draw)}</div> }
}

/// A picture of the three rows around a square, with so many columns on either side of it.
pub fn excerpt(props: &BoardProps, middle: Square, reach: isize, language: Language) -> Html {
    let near = |(down, across)| {
        let square = middle.step(Direction::Down, down).and_then(|row| row.step(Direction::Across, across));
        html! { <div>{square.map(|square| props.cell(square).draw(language))}</div> }
    };
    let places = (-1..=1).flat_map(|down| (-reach..=reach).map(move |across| (down, across)));
    html! { <div class="excerpt" aria-hidden="true">{for places.map(near)}</div> }
}
