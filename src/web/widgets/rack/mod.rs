//! A rack to tap, type or drag into a word. Its styles are `styles/hand.css`.

mod layout;
mod pieces;
mod pointer;
mod shield;

use yew::prelude::*;

use self::pieces::Pieces;
pub use self::shield::tap_shield;
use super::{Button, Dialog, Icon, Kind};
use crate::logic::rack::Hand;
use crate::logic::screen::{Gesture, Table};
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::logic::words::scoring::Scoring;
use crate::logic::words::tile::Tile;
use crate::web::hooks::{on, use_keys, use_language};
use crate::web::platform::dom;
use crate::web::platform::keys::{self, Key};
use crate::web::text::{Text, common as t};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    pub scoring: Scoring,
    /// What the laid word is worth, in a game where that is more than its tiles.
    #[prop_or_default]
    pub points: Option<u32>,
    /// From [`super::shake`].
    pub shake: Option<&'static str>,
    pub on_gesture: Callback<Gesture>,
}

/// It listens to the physical keyboard for as long as it is drawn.
#[component]
pub fn RackView(Props { table, scoring, points, shake, on_gesture }: &Props) -> Html {
    let (language, hand) = (use_language(), &table.hand);
    let typed = on_gesture.filter_reform(gesture);
    use_keys(Callback::from(move |key| _ = typed.emit(key)));
    let on_choose = on_gesture.reform(Gesture::NameBlank);
    let word = hand.word();
    let score = word.as_ref().and_then(|word| hand.rack().play(word, *scoring).ok()).map_or(0, |play| play.score());
    let tool = |icon: Icon, label: Text, gesture| {
        html! { <Button kind={Kind::Icon} {icon} label={label.get(language)} on_press={on(on_gesture, gesture)} /> }
    };
    html! {
        <div class="hand" onkeydown={table.asks_for_letter().then(|| choose_by_key(on_choose.clone()))}>
            <div><Pieces key={hand.rack().to_string()} hand={hand.clone()} scoring={*scoring} shake={*shake} {on_gesture} /></div>
            <div class="row" onmousedown={dom::leave_focus_with_the_game}>
                {tool(Icon::SHUFFLE, t::SHUFFLE, Gesture::Shuffle)}
                {tool(Icon::CLEAR, t::CLEAR, Gesture::Clear)}
                {tool(Icon::ERASE, t::ERASE, Gesture::Erase)}
                <p class="running" aria-live="polite" aria-atomic="true">
                    <span class="unseen">{word.map_or_else(|| resting_faces(hand), |word| word.to_string())}{", "}</span>
                    {t::POINTS.with(language, &[&points.unwrap_or(score)])}
                </p>
                <Button kind={Kind::Primary} label={t::SEND.get(language)} on_press={on(on_gesture, Gesture::Send)} />
            </div>
            if table.asks_for_letter() { {letter_choice(&on_choose, language)} }
        </div>
    }
}

fn gesture(key: Key) -> Option<Gesture> {
    match key {
        Key::Letter(letter) => Some(Gesture::Type(letter)),
        Key::Enter => Some(Gesture::Send),
        Key::Erase => Some(Gesture::Erase),
        Key::Escape => Some(Gesture::Clear),
        Key::Left | Key::Right | Key::Up | Key::Down => None,
    }
}

fn resting_faces(hand: &Hand) -> String {
    Tile::list(&hand.resting().iter().map(|&tile| hand.rack().tiles()[tile].clone()).collect::<Vec<_>>())
}

/// `None` leaves the blank on the rack.
pub fn letter_choice(on_choose: &Callback<Option<Letter>>, language: Language) -> Html {
    let choice =
        |letter: Letter| html! { <Button label={letter.to_string()} on_press={on(on_choose, Some(letter))} /> };
    html! {
        <Dialog title={t::WHICH_LETTER.get(language)} on_close={on(on_choose, None)}>
            <div class="letters">{for Letter::all().map(choice)}</div>
        </Dialog>
    }
}

/// For an element around [`letter_choice`], while that is drawn.
pub fn choose_by_key(on_choose: Callback<Option<Letter>>) -> Callback<KeyboardEvent> {
    Callback::from(move |press: KeyboardEvent| {
        if let Some(letter) = keys::letter(&press) {
            // The dialog may be gone before the rack hears this key, which would then lay a second tile.
            press.prevent_default();
            on_choose.emit(Some(letter));
        }
    })
}
