//! A match: the board, her rack, and whatever its phase asks of her.

mod controls;
mod ending;
mod sheets;
mod speech;
mod touch;
mod tray;

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use self::ending::EndingView;
use self::sheets::{MY_GAMES, MoveList, Sheet, SheetView};
pub(super) use self::speech::spelt;
use self::touch::{Grip, Touch};
use self::tray::Tray;
use super::board::{BOARD, BoardView};
use super::names::name;
use crate::logic::games::mosaico::screens::desk::{Desk, Gesture};
use crate::logic::games::mosaico::screens::play::{Action, Phase, Play};
use crate::logic::games::mosaico::worker::{MosaicoWorker, Reply};
use crate::logic::games::mosaico::{Board, Match, Move, Piece, Route, Square};
use crate::logic::saves::GameId;
use crate::logic::screen::Waiting;
use crate::logic::worker::Answer;
use crate::web::hooks::{Live, on, use_keys, use_language, use_screen, use_ticks, use_worker};
use crate::web::platform::dom;
use crate::web::platform::keys::Key;
use crate::web::text::common as t;
use crate::web::widgets::{Button, Downloading, Failure, Kind, Link, Notice, choose_by_key, letter_choice, shake};

/// How long her own move has the board to itself, before the computer's lands.
const REVEAL_MILLIS: u32 = 700;

texts! {
    MISSING: "Essa partida não está salva neste aparelho.", "That game is not saved on this device.";
    NO_WORKER: "O computador não conseguiu pensar.", "The computer could not think.";
    HAND_OVER: "Passe o aparelho para {0}.", "Hand the device to {0}.";
    SHOW_TILES: "Ver minhas peças", "Show my tiles";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: GameId,
}

#[component]
pub fn PlayView(&Props { id }: &Props) -> Html {
    let (language, screen, root) = (use_language(), use_screen::<Play>(id), use_node_ref());
    let (sheet, grip, touch) =
        (use_state_eq(|| None::<Sheet>), use_state_eq(Grip::default), use_mut_ref(Touch::default));
    let (state, act) = (screen.state(), &screen.act);
    let worker = use_worker::<MosaicoWorker>(state.job.clone(), answers(act));
    use_ticks(state.reply.map(|_| REVEAL_MILLIS), on(act, Action::Reveal));
    use_keys(keys(act, state.phase));
    use_effect_with(state.has_just_ended, |&has_just_ended| {
        if has_just_ended {
            dom::focus(".outcome h2");
        }
    });
    // These stay equal to themselves, so that the board's rows need not be redrawn.
    let taps = use_memo(act.clone(), |act| {
        let on_walk = act.reform(|square| Action::Gesture(Gesture::Walk(square)));
        let (act, touch) = (act.clone(), touch.clone());
        let tap = Callback::from(move |gesture| {
            if !touch.borrow().has_just_dropped() {
                act.emit(Action::Gesture(gesture));
            }
        });
        (tap.reform(Gesture::TapSquare), tap.reform(Gesture::TapSlot), on_walk)
    });
    let Some(played) = &state.played else {
        return html! {
            <div class="page">
                <Notice message={MISSING.get(language)} />
                <Link kind={Kind::Primary} label={MY_GAMES.get(language)} to={Route::Lobby.address()} />
            </div>
        };
    };

    let ((on_square, on_slot, on_walk), setter) = (&*taps, sheet.setter());
    let on_open = Callback::from(move |sheet| setter.set(sheet));
    let (rules, has_rack) = (&played.game.puzzle().rules, matches!(state.phase, Phase::HerTurn | Phase::TheirTurn));
    let words = &state.words;
    let fingers = Fingers { screen: screen.clone(), touch, grip: grip.setter() };
    let held = grip.held.filter(|_| has_rack).and_then(|slot| state.desk.rack.get(slot));
    let name_blank = act.reform(|letter| Action::Gesture(Gesture::NameBlank(letter)));
    let panel = match state.phase {
        Phase::Missing => Html::default(),
        Phase::Loading(waiting) => html! { <Downloading {waiting} /> },
        Phase::HandOver => html! {
            <>
                <h2>{HAND_OVER.with(language, &[&name(played, played.game.to_move(), language)])}</h2>
                <Button kind={Kind::Primary} label={SHOW_TILES.get(language)} on_press={on(act, Action::TakeOver)} calm_millis=700 />
            </>
        },
        Phase::HerTurn | Phase::TheirTurn => html! {
            <>
                <Tray desk={state.desk.clone()} rules={rules.clone()} held={grip.held} on_tap={on_slot} />
                {controls::buttons(&state, act, &on_open, language)}
            </>
        },
        Phase::Over => {
            html! { <EndingView {id} {played} {words} has_just_ended={state.has_just_ended} on_rematch={on(act, Action::Rematch)} /> }
        }
    };
    html! {
        <div
            ref={&root}
            class="mosaico"
            data-over={played.is_over().then_some("")}
            onkeydown={state.desk.asks_for_letter().then(|| choose_by_key(name_blank.clone()))}
            onpointerdown={fingers.handle(|touch, event, desk, board| (touch.down(event, desk, board), None))}
            onpointermove={fingers.moves(root.clone())}
            onpointerup={fingers.handle(|touch, event, desk, board| (Some(Grip::default()), touch.up(event, desk, board)))}
            onpointercancel={fingers.handle(|touch, _, _, _| {
                touch.cancel();
                (Some(Grip::default()), None)
            })}
        >
            {controls::scores(played, &on_open, language)}
            <div class="wall" data-shake={shake(&state.status)}>
                <BoardView
                    rules={rules.clone()}
                    board={played.game.board().clone()}
                    laid={if has_rack { in_hand(&state.desk, *grip) } else { Vec::new() }}
                    marked={last_squares(played)}
                    cursor={state.desk.cursor.filter(|_| state.phase != Phase::HandOver && held.is_none())}
                    aim={grip.aim}
                    on_tap={on_square}
                    {on_walk}
                />
                if let Some(Waiting::Loading(percent)) = state.download {
                    <progress max="100" value={percent.to_string()} aria-label={t::LOADING_WORDS.get(language)} />
                }
            </div>
            {speech::lines(&state, played, language)}
            <div class="panel">
                if state.download == Some(Waiting::Failed) { <Downloading waiting={Waiting::Failed} /> }
                if let Some(on_retry) = worker.retry { <Failure message={NO_WORKER.get(language)} {on_retry} /> }
                {panel}
            </div>
            <div class="aside"><MoveList {played} {words} /></div>
            <div class="carried" aria-hidden="true">
                if let Some(&face) = held { {tray::tile(face, rules)} }
            </div>
            if let Some(sheet) = *sheet {
                <SheetView {sheet} {played} {words} rack={state.desk.rack.clone()} is_her_turn={state.phase == Phase::HerTurn} {act} {on_open} />
            }
            if state.desk.asks_for_letter() { {letter_choice(&name_blank, language)} }
        </div>
    }
}

fn answers(act: &Callback<Action>) -> Callback<Answer<MosaicoWorker>> {
    let act = act.clone();
    Callback::from(move |Answer { request, reply, .. }: Answer<MosaicoWorker>| {
        if let Reply::Move(answer) = reply {
            act.emit(Action::Answered(Box::new(request), answer));
        }
    })
}

fn keys(act: &Callback<Action>, phase: Phase) -> Callback<Key> {
    let act = act.clone();
    Callback::from(move |key| match key {
        Key::Enter if phase == Phase::HandOver => act.emit(Action::TakeOver),
        Key::Enter => act.emit(Action::Send),
        Key::Letter(letter) => act.emit(Action::Gesture(Gesture::Type(letter))),
        Key::Erase => act.emit(Action::Gesture(Gesture::Erase)),
        Key::Escape => act.emit(Action::Gesture(Gesture::Recall)),
        // From there on, the board takes the arrows itself.
        Key::Left | Key::Right | Key::Up | Key::Down => dom::focus(BOARD),
    })
}

fn last_squares(played: &Match) -> Vec<Square> {
    match played.game.moves().last() {
        Some(Move::Lay(placement)) => placement.tiles().map(|(square, _)| square).collect(),
        _ => Vec::new(),
    }
}

/// The laid tiles, with one that is being dragged shown where it would land.
fn in_hand(desk: &Desk, Grip { held, aim }: Grip) -> Vec<(Square, Piece)> {
    let (dragged, others): (Vec<_>, Vec<_>) = desk.laid.iter().copied().partition(|laid| Some(laid.slot) == held);
    let resting = held.and_then(|slot| desk.rack.get(slot)?.letter()).map(|letter| Piece::new(letter, false));
    let landing = aim.zip(dragged.first().map(|laid| laid.piece).or(resting));
    landing.into_iter().chain(others.iter().map(|laid| (laid.square, laid.piece))).collect()
}

/// Joins pointer events to the screen.
#[derive(Clone)]
struct Fingers {
    screen: Rc<Live<Play>>,
    touch: Rc<RefCell<Touch>>,
    grip: UseStateSetter<Grip>,
}

impl Fingers {
    fn handle(
        &self,
        read: impl Fn(&mut Touch, &PointerEvent, &Desk, &Board) -> (Option<Grip>, Option<Gesture>) + 'static,
    ) -> Callback<PointerEvent> {
        let Fingers { screen, touch, grip } = self.clone();
        Callback::from(move |event| {
            let (shown, gesture) = {
                let state = screen.state();
                let Some(played) = &state.played else { return };
                read(&mut touch.borrow_mut(), &event, &state.desk, played.game.board())
            };
            shown.into_iter().for_each(|shown| grip.set(shown));
            gesture.into_iter().for_each(|gesture| screen.act.emit(Action::Gesture(gesture)));
        })
    }

    fn moves(&self, root: NodeRef) -> Callback<PointerEvent> {
        self.handle(move |touch, event, _, board| {
            (root.cast::<Element>().and_then(|root| touch.moved(event, board, &root)), None)
        })
    }
}
