//! The tiles on the table, as they are drawn, spoken and moved.

use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::layout::Layout;
use super::pointer::{Input, Pointers};
use crate::logic::rack::{Hand, Spot};
use crate::logic::screen::Gesture;
use crate::logic::words::language::Language;
use crate::logic::words::scoring::Scoring;
use crate::web::hooks::use_language;
use crate::web::platform::dom;
use crate::web::text::common as t;
use crate::web::widgets::{Look, TileView};

const GLIDE_MILLIS: u32 = 300;
/// In percent of a resting tile's.
const HELD_SIZE: i32 = 105;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hand: Hand,
    pub scoring: Scoring,
    pub shake: Option<&'static str>,
    pub on_gesture: Callback<Gesture>,
}

#[component]
pub fn Pieces(Props { hand, scoring, shake, on_gesture }: &Props) -> Html {
    let (language, table, order) = (use_language(), use_node_ref(), use_reading_order(hand.resting()));
    let (pointers, redraw) = (use_mut_ref(Pointers::default), use_force_update());
    let (layout, held) = (Layout::of(hand), pointers.borrow().held());
    let send = {
        let (hand, table, on_gesture) = (hand.clone(), table.clone(), on_gesture.clone());
        Callback::from(move |input| {
            let Some(table) = table.cast::<Element>() else { return };
            let gesture = pointers.borrow_mut().take(input, &hand, &table);
            gesture.into_iter().for_each(|gesture| on_gesture.emit(gesture));
            if pointers.borrow().held() != held {
                redraw.force_update();
            }
        })
    };

    // The other tiles make room for the one that is held.
    let mut shown = hand.clone();
    held.into_iter().for_each(|(tile, at)| shown.move_to(tile, layout.nearest(at)));
    let bonus = |spot| (scoring.bonus_index().map(Spot::Word) == Some(spot)).then_some("×2");
    let slot = |spot| html! { <i class="slot" style={layout.style(spot)} data-bonus={bonus(spot)} /> };
    let piece = |&tile: &usize| {
        let (spot, at) = (shown.spot(tile), held.filter(|held| held.0 == tile).map(|held| held.1));
        let (label, face) = describe(&shown, tile, *scoring, language);
        let on_gesture = on_gesture.clone();
        html! {
            <button
                type="button"
                class="piece"
                key={tile}
                data-tile={tile.to_string()}
                aria-label={label}
                style={at.map_or_else(|| layout.style(spot), |at| at.style(HELD_SIZE))}
                data-held={at.map(|_| "")}
                data-bonus={bonus(spot)}
                onkeydown={move |press| nudged(spot, &press).into_iter().for_each(|to| on_gesture.emit(Gesture::Move(tile, to)))}
            >
                {face}
            </button>
        }
    };
    html! {
        <div
            class="table"
            ref={table}
            role="group"
            aria-label={t::RACK.get(language)}
            data-shake={*shake}
            onmousedown={dom::leave_focus_with_the_game}
            onpointerdown={send.reform(Input::Down)}
            onpointermove={send.reform(Input::Move)}
            onpointerup={send.reform(Input::Up)}
            onpointercancel={send.reform(Input::Cancel)}
            onkeydown={send.reform(|_| Input::Key)}
            onclick={send.reform(clicked)}
        >
            {for (0..layout.tiles).map(Spot::Word).map(slot)}
            {order.iter().map(piece).collect::<Html>()}
        </div>
    }
}

/// A tile's spoken name, and its face.
fn describe(hand: &Hand, tile: usize, scoring: Scoring, language: Language) -> (String, Html) {
    let (dealt, letter) = (&hand.rack().tiles()[tile], hand.letter(tile).map(|letter| letter.to_string()));
    let value = scoring.values.of_tile(dealt);
    let mut label =
        format!("{}, {}", letter.as_deref().unwrap_or(t::BLANK.get(language)), t::POINTS.with(language, &[&value]));
    let mut look = Look::Plain;
    if let Spot::Word(position) = hand.spot(tile) {
        label += &t::IN_THE_WORD.with(language, &[&(position + 1)]);
        look = Look::Placed;
    }
    // The space keeps the letter and its value two words, as they are in the name that voice control listens for.
    let face = letter.unwrap_or_else(|| dealt.face()) + " ";
    (label, html! { <TileView {face} {value} look={dealt.letter().map_or(Look::Blank, |_| look)} /> })
}

fn clicked(event: MouseEvent) -> Input {
    let piece = event.target_dyn_into::<Element>().and_then(|target| target.closest(".piece").ok()?);
    Input::Click(event, piece.and_then(tile_of))
}

fn tile_of(piece: Element) -> Option<usize> {
    piece.get_attribute("data-tile")?.parse().ok()
}

/// Where an arrow key takes a tile.
fn nudged(spot: Spot, press: &KeyboardEvent) -> Option<Spot> {
    let step = match press.key().as_str() {
        "ArrowLeft" => -1,
        "ArrowRight" => 1,
        _ => return None,
    };
    Some(match spot {
        Spot::Word(position) => Spot::Word(position.saturating_add_signed(step)),
        Spot::Rack(place) => Spot::Rack(place.saturating_add_signed(step)),
    })
}

/// The order of the tiles in the document. It follows the rack's late, because moving an element ends its glide.
#[hook]
fn use_reading_order(resting: &[usize]) -> Vec<usize> {
    // Moving an element also takes its focus, so the tile that had it is kept with the order.
    let settled = use_state(|| (resting.to_vec(), None::<usize>));
    let is_behind = settled.0 != resting;
    let setter = settled.setter();
    use_effect_with(is_behind.then(|| resting.to_vec()), move |order| {
        let settle = move |order| setter.set((order, dom::find(".piece:focus").and_then(tile_of)));
        let timeout = order.clone().map(|order| Timeout::new(GLIDE_MILLIS, move || settle(order)));
        move || drop(timeout)
    });
    use_effect_with((*settled).clone(), |(_, focused)| {
        focused.iter().for_each(|tile| dom::focus(&format!(".piece[data-tile='{tile}']")));
    });
    settled.0.clone()
}
