//! The solver: a board to set up, and its best moves.

mod keys;
mod moves;
mod rules;
mod text;
mod tools;

use yew::prelude::*;

use super::board::BoardView;
use super::{card, study};
use crate::logic::games::mosaico::Route;
use crate::logic::games::mosaico::screens::solver::{Action, Panel, SolverScreen};
use crate::logic::games::mosaico::worker::MosaicoWorker;
use crate::logic::link::Address;
use crate::logic::words::language::Language;
use crate::web::hooks::{use_language, use_screen, use_worker};
use crate::web::platform::dom;
use crate::web::platform::parts::Part;
use crate::web::text::common;
use crate::web::widgets::{Button, Icon, Kind, StatusLine};

pub const SOLVER: Part = Part::Screens(|address, _| {
    (Route::parse(address)? == Route::Solver).then(|| html! { <Solver address={address.clone()} /> })
});

#[derive(PartialEq, Properties)]
struct Props {
    address: Address,
}

#[component]
fn Solver(Props { address }: &Props) -> Html {
    let (language, screen) = (use_language(), use_screen::<SolverScreen>(address.clone()));
    let (state, act) = (screen.state(), &screen.act);
    let worker =
        use_worker::<MosaicoWorker>(state.job.clone(), act.reform(|answer| Action::Answered(Box::new(answer))));
    // It stays equal to itself, so that a letter redraws one row.
    let on_tap = use_memo(act.clone(), |act| act.reform(Action::Square));
    keys::use_real_keys(act);

    let (editor, rules) = (&state.editor, &state.setup.rules);
    let chosen = state.chosen().map(|listed| state.words.tell(rules, &editor.board, listed.choice.played));
    // The arrows may choose a move that the list has scrolled past.
    use_effect_with(chosen.as_ref().map(|told| told.played), |_| dom::reveal(".move[aria-pressed=true]"));
    let spoken = chosen.as_ref().map(|told| format!("{} {}. ", study::name(told, language), told.score()));
    let status = state.status.map(|&note| text::note(note, language));
    let is_quiet = status.note.is_none();
    html! {
        <div class="study solver" data-panel={<&str>::from(state.panel)}>
            <h2 class="unseen">{card::SOLVER.get(language)}</h2>
            <div class="study-bar">
                <div>
                    <StatusLine {status} spoken={spoken.unwrap_or_default()} />
                    if let Some(told) = chosen.as_ref().filter(|_| is_quiet) {
                        {study::sum(told, state.setup.language, language)}
                    } else if is_quiet {
                        <p class="muted">{hint(&state, language)}</p>
                    }
                </div>
                <tools::Tools
                    position={editor.position().to_string()}
                    address={state.address()}
                    can_undo={state.can_undo()}
                    is_empty={editor.board.is_empty() && editor.rack.is_empty()}
                    {act}
                />
                <Button
                    kind={Kind::Icon}
                    icon={Icon::EDIT}
                    label={text!("Casas, valores e bônus", "Squares, values and bonus").get(language)}
                    on_press={act.reform(|()| Action::Panel(Panel::Rules))}
                />
            </div>
            <BoardView
                rules={rules.clone()}
                board={editor.board.clone()}
                laid={study::laid(chosen.as_ref().map(|told| told.played))}
                cursor={state.cursor()}
                on_tap={&*on_tap}
                on_walk={act.reform(Action::Aim)}
            />
            <div class="dock">
                if state.panel == Panel::Rules {
                    {rules::view(&state, language, act)}
                } else {
                    <div class="row">{keys::rack(&state, language, act)}{onward(&state, language, act)}</div>
                    <keys::Keys direction={editor.direction} is_blank={editor.is_blank} {language} {act} />
                    <div class="listing">
                        {study::delays(&state.words, worker.retry.clone(), language)}
                        {moves::view(&state, worker.retry.is_none(), language, act)}
                    </div>
                }
            </div>
        </div>
    }
}

fn onward(state: &SolverScreen, language: Language, act: &Callback<Action>) -> Html {
    let (label, disabled, on_press) = if state.panel == Panel::Moves {
        (text!("Jogar", "Play"), state.chosen().is_none(), act.reform(|()| Action::Play))
    } else {
        (text!("Lances", "Moves"), state.editor.rack.is_empty(), act.reform(|()| Action::Panel(Panel::Moves)))
    };
    html! { <Button kind={Kind::Primary} label={label.get(language)} {disabled} {on_press} /> }
}

fn hint(state: &SolverScreen, language: Language) -> &'static str {
    let editor = &state.editor;
    let hint = match (state.panel, editor.cursor) {
        (Panel::Moves, _) => return "",
        (Panel::Rules, _) => text!("Toque nas casas para pintar.", "Tap squares to paint them."),
        (Panel::Tiles, Some(_)) if editor.is_blank => common::WHICH_LETTER,
        (Panel::Tiles, Some(_)) => {
            text!("Digite a palavra. Toque de novo para virar.", "Type the word. Tap again to turn.")
        }
        (Panel::Tiles, None) => text!("Digite suas peças, ou toque numa casa.", "Type your tiles, or tap a square."),
    };
    hint.get(language)
}
