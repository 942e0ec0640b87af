//! The assistant's rows, one board at a time.

use yew::prelude::*;

use crate::logic::games::palpite::Mark;
use crate::logic::games::palpite::coach::screens::assistant::{Action, AssistantScreen, Finding};
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;
use crate::web::games::palpite::text::ROW;
use crate::web::text::Label;
use crate::web::widgets::{Button, Choice, Choices, Icon, Kind, Look, TileView};

texts! {
    TAP_TILES: "Toque nas peças para copiar as pistas do seu jogo.", "Tap the tiles to copy the clues of your game.";
    WHICH_BOARD: "Pistas de qual palavra?", "Clues of which word?";
    NTH: "{0}ª", "No. {0}";
    EDIT: "Mudar a palavra", "Change the word";
    REMOVE: "Tirar a linha", "Remove the row";
}

pub fn legend(language: Language) -> Html {
    let key = |mark: Mark| html! { <li><TileView look={Look::from(mark)} />{mark.label().get(language)}</li> };
    html! {
        <div class="marks muted">
            <p>{TAP_TILES.get(language)}</p>
            <ul>{for [Mark::Absent, Mark::Elsewhere, Mark::Placed].map(key)}</ul>
        </div>
    }
}

pub fn board_picker(state: &AssistantScreen, act: &Callback<Action>, language: Language) -> Html {
    let label = |board: usize| NTH.with(language, &[&(board + 1)]) + if state.is_solved(board) { " ✓" } else { "" };
    let options = Choice::list(0..state.sheet.boards(), state.board, label, &act.reform(Action::ShowBoard));
    html! { <Choices label={WHICH_BOARD.get(language)} {options} /> }
}

/// `shift` takes the actions that move the page.
pub fn rows(state: &AssistantScreen, act: &Callback<Action>, shift: &Callback<Action>, language: Language) -> Html {
    let clues = state.sheet.clues(state.board);
    let blamed = match &state.finding {
        Finding::Contradiction { board, found } if *board == state.board => found.rows(),
        _ => &[],
    };
    let line = |(row, word): (usize, &Word)| {
        let marked = |(place, (face, mark)): (usize, (char, Mark))| {
            let (label, onclick) =
                (format!("{face}, {}", mark.label().get(language)), act.reform(move |_| Action::Turn { row, place }));
            html! { <button type="button" aria-label={label} {onclick}><TileView face={face.to_string()} look={Look::from(mark)} /></button> }
        };
        // A row that came after the board was solved has no clue there.
        let unmarked = |face: char| html! { <span><TileView face={face.to_string()} look={Look::Used} /></span> };
        let tiles: Html = match clues.get(row) {
            Some(clue) => word.capitals().zip(clue.marks()).enumerate().map(marked).collect(),
            None => word.capitals().map(unmarked).collect(),
        };
        let look =
            if blamed.contains(&row) { Some("blamed") } else { (state.editing == Some(row)).then_some("editing") };
        let (edit, remove) = (act.reform(move |()| Action::Edit(row)), shift.reform(move |()| Action::Remove(row)));
        html! {
            <li key={row} data-state={look}>
                <div role="group" aria-label={ROW.with(language, &[&(row + 1)])} style={format!("--count:{}", word.len())}>
                    <div class="tiles">{tiles}</div>
                    <Button kind={Kind::Icon} icon={Icon::EDIT} label={EDIT.get(language)} on_press={edit} />
                    <Button kind={Kind::Icon} icon={Icon::CLOSE} label={REMOVE.get(language)} on_press={remove} />
                </div>
            </li>
        }
    };
    html! { <ol class="sheet">{for state.sheet.words().enumerate().map(line)}</ol> }
}
