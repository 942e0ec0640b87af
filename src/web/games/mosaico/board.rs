//! The board, which knows no rules: squares and tiles in, taps and steps out. Its styles are `styles/mosaico-board.css`.

use strum::IntoStaticStr;
use yew::prelude::*;

use crate::logic::games::mosaico::{Board, Cursor, Direction, Piece, Premium, Rules, SIZE, Square};
use crate::logic::words::language::Language;
use crate::web::hooks::{on, use_language};
use crate::web::text::{Label, Text};

/// Selects the element that takes the focus, and whose box is exactly the squares'.
pub const BOARD: &str = ".mosaic [role=grid]";

impl Label for Premium {
    fn label(self) -> Text {
        match self {
            Premium::Plain => text!("vazia", "empty"),
            Premium::DoubleLetter => text!("letra em dobro", "double letter"),
            Premium::TripleLetter => text!("letra em triplo", "triple letter"),
            Premium::DoubleWord => text!("palavra em dobro", "double word"),
            Premium::TripleWord => text!("palavra em triplo", "triple word"),
        }
    }
}

impl Label for Direction {
    fn label(self) -> Text {
        match self {
            Direction::Across => text!("na horizontal", "across"),
            Direction::Down => text!("na vertical", "down"),
        }
    }
}

#[derive(PartialEq, Properties)]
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
    /// The square under a finger, which a loupe shows.
    #[prop_or_default]
    pub aim: Option<Square>,
    /// A tap, or the space bar.
    #[prop_or_default]
    pub on_tap: Callback<Square>,
    /// An arrow key has led to this square, while the board has the focus. A screen that has a cursor moves it there.
    #[prop_or_default]
    pub on_walk: Callback<Square>,
}

#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Age {
    Old,
    Last,
    Laid,
}

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    square: Square,
    premium: Premium,
    /// With its value.
    tile: Option<(Piece, u32, Age)>,
    cursor: Option<Direction>,
    /// Where the keyboard is.
    is_active: bool,
}

#[component]
pub fn BoardView(props: &BoardProps) -> Html {
    let (language, walked) = (use_language(), use_state_eq(|| Square::CENTRE));
    let active = props.cursor.map_or(*walked, |cursor| cursor.square);
    let cell = |square: Square| {
        let laid = props.laid.iter().find(|tile| tile.0 == square).map(|tile| (tile.1, Age::Laid));
        let age = if props.marked.contains(&square) { Age::Last } else { Age::Old };
        let tile = laid.or(props.board.at(square).map(|piece| (piece, age)));
        Cell {
            square,
            premium: props.rules.layout.at(square),
            tile: tile.map(|(piece, age)| (piece, props.rules.value(piece.face()), age)),
            cursor: props.cursor.filter(|cursor| cursor.square == square).map(|cursor| cursor.direction),
            is_active: square == active,
        }
    };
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
            if let Some(aim) = props.aim { {loupe(aim, &cell, language)} }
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

/// The squares around one, enlarged above the finger that hides them.
fn loupe(aim: Square, cell: &dyn Fn(Square) -> Cell, language: Language) -> Html {
    let near = |index: isize| {
        let square =
            aim.step(Direction::Down, index / 5 - 1).and_then(|row| row.step(Direction::Across, index % 5 - 2));
        html! { <div>{square.map(|square| Cell { cursor: None, ..cell(square) }.draw(language))}</div> }
    };
    let style = format!("--row:{};--column:{}", aim.row(), aim.column());
    html! { <div class="aim" aria-hidden="true" {style}><div class="loupe">{for (0..15).map(near)}</div></div> }
}

/// An empty square, as a legend shows it.
pub fn premium_sample(premium: Premium, language: Language) -> Html {
    let (name, sign) = match premium {
        Premium::Plain => return html! { <span class="square" /> },
        Premium::DoubleLetter => ("2l", text!("2L", "2L")),
        Premium::TripleLetter => ("3l", text!("3L", "3L")),
        Premium::DoubleWord => ("2w", text!("2P", "2W")),
        Premium::TripleWord => ("3w", text!("3P", "3W")),
    };
    html! { <span class="square" data-premium={name} data-sign={sign.get(language)} /> }
}

impl Cell {
    fn draw(&self, language: Language) -> Html {
        let content = match self.tile {
            Some((piece, value, age)) => html! {
                <span class="stone" data-age={<&str>::from(age)} data-blank={piece.is_blank().then_some("")} data-value={value.to_string()}>
                    {piece.letter().upper()}
                </span>
            },
            None if self.square == Square::CENTRE => html! { <span class="square" data-premium="centre" /> },
            None => premium_sample(self.premium, language),
        };
        let arrow = |direction| if direction == Direction::Across { "across" } else { "down" };
        html! { <>{content} if let Some(direction) = self.cursor { <i class="cursor" data-direction={arrow(direction)} /> }</> }
    }

    fn spoken(&self, language: Language) -> String {
        let mut parts = vec![self.square.to_string()];
        let mut say = |text: Text| parts.push(text.get(language).into());
        match self.tile {
            None if self.square == Square::CENTRE => {
                say(text!("centro", "centre"));
                say(self.premium.label());
            }
            None => say(self.premium.label()),
            Some((piece, _, age)) => {
                if piece.is_blank() {
                    say(text!("curinga", "blank"));
                }
                match age {
                    Age::Old => {}
                    Age::Last => say(text!("último lance", "last move")),
                    Age::Laid => say(text!("peça nova", "new tile")),
                }
                parts.insert(1, piece.letter().to_string());
            }
        }
        parts.extend(self.cursor.map(|direction| direction.label().get(language).into()));
        parts.join(", ")
    }
}
