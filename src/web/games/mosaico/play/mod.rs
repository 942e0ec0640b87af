//! A match: the board, her rack, and whatever its phase asks of her.

mod controls;
mod ending;
mod fingers;
mod move_list;
mod sheets;
mod speech;
mod touch;
mod tray;

use yew::prelude::*;

use self::ending::EndingView;
use self::fingers::Fingers;
use self::move_list::MoveList;
use self::sheets::{MY_GAMES, Sheet, SheetView};
pub(super) use self::speech::spelt;
use self::tray::Tray;
use super::board::{BOARD, BoardProps, BoardView};
use super::names::{NOT_HERE, name};
use crate::logic::games::mosaico::screens::desk::Gesture;
use crate::logic::games::mosaico::screens::play::{Action, HAND_OVER_MILLIS, Phase, Play};
use crate::logic::games::mosaico::worker::MosaicoWorker;
use crate::logic::games::mosaico::{Move, Route};
use crate::logic::saves::GameId;
use crate::logic::screen::Waiting;
use crate::web::hooks::{use_keys, use_language, use_screen, use_ticks, use_worker};
use crate::web::platform::dom;
use crate::web::platform::keys::Key;
use crate::web::text::{common as t, versus};
use crate::web::widgets::{
    Button, Downloading, Failure, Kind, Link, Notice, SECOND_TAP_MILLIS, choose_by_key, letter_choice, shake,
};

/// How long her own move has the board to itself, before the computer's lands.
const REVEAL_MILLIS: u32 = 700;

texts! {
    NO_WORKER: "O computador não conseguiu pensar.", "The computer could not think.";
    SHOW_TILES: "Ver minhas peças", "Show my tiles";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: GameId,
}

#[component]
pub fn PlayView(&Props { id }: &Props) -> Html {
    let (language, screen) = (use_language(), use_screen::<Play>(id));
    let (sheet, held) = (use_state_eq(|| None::<Sheet>), use_state_eq(|| None::<usize>));
    let (state, act) = (screen.state(), &screen.act);
    let worker =
        use_worker::<MosaicoWorker>(state.job.clone(), act.reform(|answer| Action::Answered(Box::new(answer))));
    use_ticks(state.reply.map(|_| REVEAL_MILLIS), act.reform(|()| Action::Reveal));
    use_keys(keys(act));
    use_effect_with(state.has_just_ended, |&has_just_ended| {
        if has_just_ended {
            dom::focus(".outcome h2");
        }
    });
    // The board lies where the button that led here was, and under the buttons of every dialog.
    use_effect_with(sheet.is_some() || state.desk.asks_for_letter(), |_| {
        dom::find(BOARD).iter().for_each(|board| dom::ignore_taps(board, SECOND_TAP_MILLIS))
    });
    // These stay equal to themselves, so that the board's rows need not be redrawn.
    let gestures = use_memo(act.clone(), |act| {
        let on_gesture = act.reform(Action::Gesture);
        (on_gesture.reform(Gesture::TapSquare), on_gesture.reform(Gesture::TapSlot), on_gesture)
    });
    let Some(played) = &state.played else {
        return html! {
            <div class="page">
                <Notice message={NOT_HERE.get(language)} />
                <Link kind={Kind::Primary} label={MY_GAMES.get(language)} to={Route::Lobby.address()} />
            </div>
        };
    };

    let ((on_square, on_slot, on_gesture), setter) = (&*gestures, sheet.setter());
    let on_open = Callback::from(move |sheet| setter.set(sheet));
    let (rules, words, desk) = (&played.game.puzzle().rules, &state.words, &state.desk);
    let is_hidden = matches!(state.phase, Phase::HandOver | Phase::Loading(_));
    let lying = desk.laid.iter().filter(|laid| !is_hidden && Some(laid.slot) != *held);
    let board = BoardProps {
        rules: rules.clone(),
        board: played.game.board().clone(),
        laid: lying.map(|laid| (laid.square, laid.piece)).collect(),
        marked: played.game.moves().last().map(Move::squares).unwrap_or_default(),
        cursor: desk.cursor.filter(|_| !is_hidden && held.is_none()),
        on_tap: on_square.clone(),
        on_walk: on_gesture.reform(Gesture::Walk),
    };
    let name_blank = on_gesture.reform(Gesture::NameBlank);
    let panel = match state.phase {
        Phase::Missing => Html::default(),
        Phase::Loading(waiting) => html! { <Downloading {waiting} /> },
        Phase::HandOver => html! {
            <>
                <h2>{versus::HAND_OVER.with(language, &[&name(played, played.game.to_move(), language)])}</h2>
                <Button kind={Kind::Primary} label={SHOW_TILES.get(language)} on_press={act.reform(|()| Action::TakeOver)} calm_millis={HAND_OVER_MILLIS} />
            </>
        },
        Phase::HerTurn | Phase::TheirTurn => html! {
            <>
                <Tray desk={desk.clone()} rules={rules.clone()} held={*held} on_tap={on_slot} />
                {controls::buttons(&state, act, &on_open, language)}
            </>
        },
        Phase::Over => {
            html! { <EndingView {id} {played} {words} has_just_ended={state.has_just_ended} on_rematch={act.reform(|()| Action::Rematch)} /> }
        }
    };
    html! {
        <div class="mosaico" data-over={played.is_over().then_some("")} onkeydown={desk.asks_for_letter().then(|| choose_by_key(name_blank.clone()))}>
            {controls::scores(played, state.phase, &on_open, language)}
            <div class="wall">
                <div data-shake={shake(&state.status)}><BoardView ..board.clone() /></div>
                if !is_hidden { <Fingers shown={board} desk={desk.clone()} on_hold={held.setter()} {on_gesture} /> }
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
            if let Some(sheet) = *sheet {
                <SheetView
                    {sheet}
                    {played}
                    {words}
                    rack={desk.rack.clone()}
                    is_her_turn={state.phase == Phase::HerTurn}
                    is_put_away={state.is_put_away}
                    {act}
                    {on_open}
                />
            }
            if desk.asks_for_letter() { {letter_choice(&name_blank, language)} }
        </div>
    }
}

fn keys(act: &Callback<Action>) -> Callback<Key> {
    let act = act.clone();
    Callback::from(move |key| match key {
        Key::Enter => act.emit(Action::Send),
        Key::Letter(letter) => act.emit(Action::Gesture(Gesture::Type(letter))),
        Key::Erase => act.emit(Action::Gesture(Gesture::Erase)),
        Key::Escape => act.emit(Action::Gesture(Gesture::Recall)),
        // From there on, the board takes the arrows itself.
        Key::Left | Key::Right | Key::Up | Key::Down => dom::focus(BOARD),
    })
}
