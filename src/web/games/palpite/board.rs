//! The boards: played rows, the row being typed, and the rows to come.

use yew::prelude::*;

use super::text as t;
use super::text::ROW;
use crate::logic::games::palpite::modes::FRIEND;
use crate::logic::games::palpite::screens::play::{Action, Place, Play, Spot};
use crate::logic::games::palpite::{Board, Clue, Mark, Palpite};
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::web::hooks::{on, use_language};
use crate::web::platform::dom;
use crate::web::widgets::{Look, TileView, shake};

texts! {
    THE_BOARD: "Tabuleiro", "Board";
    CELL: "Letra {0}: {1}", "Letter {0}: {1}";
    EMPTY: "vazia", "empty";
}

/// A longer word has its text clue under it, and not beside it.
const LONGEST_BESIDE: usize = 8;
/// Four finished boards of longer words don't fit side by side on a phone.
const LONGEST_IN_ONE_LINE: usize = 5;

pub fn boards(play: &Play, act: &Callback<Action>, language: Language) -> Html {
    let boards = play.game.as_ref().map_or(Vec::new(), Palpite::boards);
    let (count, length, is_open) = (play.board_count(), play.length(), play.finished().is_none());
    let rows = Palpite::guesses_for(count);
    let played = play.game.as_ref().map_or(0, |game| game.guesses().len());
    let solved = boards.iter().filter(|board| board.is_solved()).count();
    let has_text_clues = play.id().mode == FRIEND;

    let played_row = |index: usize, board: &Board, row: usize| {
        let inspected = play.inspected.filter(|place| (place.board, place.row) == (index, row));
        html! {
            <PlayedRow
                key={row}
                first={Place { board: index, row, column: 0 }}
                faces={board.faces(row)}
                clue={board.clues[row].clone()}
                turns={play.has_just_moved && row + 1 == played}
                inspected={inspected.map(|place| place.column)}
                has_text_clue={has_text_clues}
                {act}
            />
        }
    };
    let board = |index: usize| {
        let board = boards.get(index);
        let (clues, is_solved) = board.map_or((0, false), |board| (board.clues.len(), board.is_solved()));
        let label = (count > 1).then(|| t::BOARD.with(language, &[&(index + 1)]));
        let played_rows = board.into_iter().flat_map(|board| (0..clues).map(move |row| played_row(index, board, row)));
        html! {
            <div class="board" role={label.is_some().then_some("group")} aria-label={label} data-solved={is_solved.then_some("")}>
                <div>
                    {played_rows.collect::<Html>()}
                    if is_open && !is_solved { {draft_row(play, played, act, language)} }
                </div>
                if is_open { <ToCome rows={rows - clues - usize::from(!is_solved)} {length} /> }
            </div>
        }
    };

    let used = (played + usize::from(is_open)).max(1);
    html! {
        <div
            class="stage"
            role="group"
            aria-label={THE_BOARD.get(language)}
            tabindex="0"
            data-count={count.to_string()}
            data-clues={has_text_clues.then_some(if length > LONGEST_BESIDE { "under" } else { "beside" })}
            data-long={(length > LONGEST_IN_ONE_LINE).then_some("")}
            data-folded={(is_open && solved >= 2).then_some("")}
            style={format!("--length:{length};--rows:{};--used:{used};--solved:{solved}", if is_open { rows } else { used })}
        >
            <div class="boards" onmousedown={dom::leave_focus_with_the_game}>{for (0..count).map(board)}</div>
        </div>
    }
}

fn draft_row(play: &Play, row: usize, act: &Callback<Action>, language: Language) -> Html {
    let cell = |(column, &letter): (usize, &Option<Letter>)| {
        let (face, look) = letter.map_or((String::new(), Look::Open), |letter| (letter.to_string(), Look::Typed));
        let is_current = play.inspected.is_none() && play.draft.cursor() == column;
        let onclick = on(act, Action::Point(Spot::Cell(column)));
        cell(column, cell_label(column, letter, language), is_current, onclick, face, look)
    };
    html! {
        <div class="guess" role="group" aria-label={ROW.with(language, &[&(row + 1)])} data-shake={shake(&play.status)}>
            {for play.draft.cells().iter().enumerate().map(cell)}
        </div>
    }
}

pub fn cell_label(column: usize, letter: Option<Letter>, language: Language) -> String {
    let content = letter.map_or_else(|| EMPTY.get(language).into(), |letter| letter.to_string());
    CELL.with(language, &[&(column + 1), &content])
}

#[derive(PartialEq, Properties)]
struct PlayedRowProps {
    first: Place,
    faces: Vec<char>,
    clue: Clue,
    turns: bool,
    inspected: Option<usize>,
    /// Writes the clue out too, as in `_a_AR`.
    has_text_clue: bool,
    act: Callback<Action>,
}

/// A component, so that a keystroke doesn't redraw it: four boards have up to 160 revealed tiles.
#[component]
fn PlayedRow(PlayedRowProps { first, faces, clue, turns, inspected, has_text_clue, act }: &PlayedRowProps) -> Html {
    let language = use_language();
    let cell = |(column, (&face, mark)): (usize, (&char, Mark))| {
        let onclick = on(act, Action::Point(Spot::Revealed(Place { column, ..*first })));
        let label = t::tile_label(face, mark, language);
        cell(column, label, *inspected == Some(column), onclick, face.into(), mark.into())
    };
    let motion = turns.then_some(if clue.is_right() { "win" } else { "turn" });
    html! {
        <div class="guess" role="group" aria-label={ROW.with(language, &[&(first.row + 1)])} data-motion={motion}>
            {for faces.iter().zip(clue.marks()).enumerate().map(cell)}
            if *has_text_clue { <code>{clue.to_string()}</code> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ToComeProps {
    rows: usize,
    length: usize,
}

#[component]
fn ToCome(&ToComeProps { rows, length }: &ToComeProps) -> Html {
    let row = html! { <div class="guess">{vec![html! { <i /> }; length]}</div> };
    html! { <div class="to-come">{vec![row; rows]}</div> }
}

/// Cells are no tab stops: the arrow keys reach them.
fn cell(
    column: usize,
    label: String,
    is_current: bool,
    onclick: Callback<MouseEvent>,
    face: String,
    look: Look,
) -> Html {
    html! {
        <button
            type="button"
            tabindex="-1"
            style={format!("--at:{column}")}
            aria-label={label}
            aria-current={is_current.then_some("true")}
            {onclick}
        >
            <TileView {face} {look} />
        </button>
    }
}
