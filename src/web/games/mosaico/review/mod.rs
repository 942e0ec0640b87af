//! The review of a game: its summary, and each of its turns on the board.

mod chart;
mod file;
mod step;
mod summary;

use yew::prelude::*;

use super::board::BoardView;
use super::{names, study};
use crate::logic::games::mosaico::screens::review::{Action, Course, Missing, ReviewScreen, Shown};
use crate::logic::games::mosaico::worker::MosaicoWorker;
use crate::logic::games::mosaico::{Move, Player, Route};
use crate::logic::link::Address;
use crate::logic::saves::GameId;
use crate::logic::words::language::Language;
use crate::web::hooks::{use_keys, use_language, use_screen, use_worker};
use crate::web::platform::dom;
use crate::web::platform::keys::Key;
use crate::web::platform::parts::Part;
use crate::web::widgets::{Kind, Link};

pub const REVIEW: Part = Part::Screens(|address, _| {
    let id = match Route::parse(address)? {
        Route::Review(id) => Some(id),
        Route::ReviewFile => None,
        _ => return None,
    };
    Some(html! { <Review {id} address={address.clone()} /> })
});

#[derive(PartialEq, Properties)]
struct Props {
    id: Option<GameId>,
    address: Address,
}

#[component]
fn Review(Props { id, address }: &Props) -> Html {
    let (language, screen) = (use_language(), use_screen::<ReviewScreen>((*id, address.clone())));
    let (state, act) = (screen.state(), &screen.act);
    let worker =
        use_worker::<MosaicoWorker>(state.job.clone(), act.reform(|answer| Action::Answered(Box::new(answer))));
    let acting = act.clone();
    use_keys(Callback::from(move |key| match key {
        Key::Left => acting.emit(Action::Walk(-1)),
        Key::Right => acting.emit(Action::Walk(1)),
        Key::Escape => acting.emit(Action::Summary),
        _ => {}
    }));
    use_turning_page(state.step.is_some());

    let Some(course) = &state.course else {
        return match state.saved {
            Some(Err(missing)) => nothing_to_review(missing, language),
            _ => html! { <div class="page"><file::Opener status={state.status.clone()} is_first=true {act} /></div> },
        };
    };
    let names = match &state.saved {
        Some(Ok(played)) => Player::BOTH.map(|player| names::name(played, player, language)).to_vec(),
        _ => course.names.clone(),
    };
    let delays = study::delays(&state.words, worker.retry, language);
    let (in_step, in_summary) = if state.step.is_some() { (delays, html! {}) } else { (html! {}, delays) };
    html! {
        <div class="study retrospect" data-panel={if state.step.is_some() { "step" } else { "summary" }}>
            if let Some(index) = state.step { {step::bar(course, index, &names, language, act)} }
            {board(&state, course)}
            if let Some(index) = state.step { {step::dock(&state, course, index, in_step, language, act)} }
            {summary::view(&state, course, &names, in_summary, language, act)}
        </div>
    }
}

/// On a phone the summary and the steps take each other's place, and the pressed button goes with its own.
#[hook]
fn use_turning_page(is_at_step: bool) {
    let was_at_step = use_mut_ref(|| is_at_step);
    use_effect(move || {
        if was_at_step.replace(is_at_step) != is_at_step {
            dom::focus("main");
            dom::reveal("header");
        }
    });
}

/// The played move is marked as a last move is, and one that could have been played lies on the board before it.
fn board(state: &ReviewScreen, course: &Course) -> Html {
    let (board, laid, marked) = match (state.step, state.shown()) {
        (None, _) => (&*course.board, None, None),
        (Some(step), Some((Shown::Familiar | Shown::Best, better))) => {
            (&*course.steps[step].entry.board, Some(better), None)
        }
        (Some(step), played) => (course.board_after(step), None, played.map(|(_, played)| played)),
    };
    let marked = marked.map(Move::squares).unwrap_or_default();
    html! { <BoardView rules={course.rules.clone()} board={board.clone()} laid={study::laid(laid)} {marked} /> }
}

fn nothing_to_review(missing: Missing, language: Language) -> Html {
    let lobby = (text!("Ir para o Mosaico", "Go to Mosaico"), Route::Lobby);
    let (message, (label, route)) = match missing {
        Missing::NotHere => (names::NOT_HERE, lobby),
        Missing::NoMoves => (text!("Essa partida acabou sem nenhum lance.", "That game ended without a move."), lobby),
        Missing::UnderWay(id) => (
            text!("A revisão fica para quando a partida acabar.", "The review comes once the game is over."),
            (text!("Voltar à partida", "Back to the game"), Route::Game(id)),
        ),
    };
    html! {
        <div class="page centred">
            <h2>{message.get(language)}</h2>
            <Link kind={Kind::Primary} label={label.get(language)} to={route.address()} />
        </div>
    }
}
