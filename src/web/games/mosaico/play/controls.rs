//! The scores above the board, and the buttons below the rack.

use yew::prelude::*;

use super::ending::SendMove;
use super::sheets::{MORE, Sheet, UNSEEN};
use crate::logic::games::mosaico::screens::desk::Gesture;
use crate::logic::games::mosaico::screens::play::{Action, Phase, Play};
use crate::logic::games::mosaico::{Match, Player};
use crate::logic::words::language::Language;
use crate::web::games::mosaico::names::name;
use crate::web::hooks::on;
use crate::web::platform::dom;
use crate::web::text::{Label, Text, common as t};
use crate::web::widgets::{Button, Icon, IconView, Kind};

const BAG: Icon = Icon("M9 7 7 3h10l-2 4zM9 7c-4 3-5 7-5 10q0 4 4 4h8q4 0 4-4c0-3-1-7-5-10");
const DOTS: Icon = Icon("M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0");
const TURN: Icon = Icon("M5 5h15M17 2l3 3-3 3M5 5v15M2 17l3 3 3-3M17 12q0 5-5 5");

pub fn scores(played: &Match, phase: Phase, on_open: &Callback<Option<Sheet>>, language: Language) -> Html {
    let game = &played.game;
    let side = |player: Player| {
        let is_to_move = !played.is_over() && game.to_move() == player;
        html! {
            <p aria-current={is_to_move.then_some("true")} data-won={(game.winner() == Some(player)).then_some("")}>
                <span>
                    <bdi>{name(played, player, language)}</bdi>
                    if let Some(level) = played.opponent.level() && player != played.own {
                        {" "}<small>{level.label().get(language)}</small>
                    }
                </span>
                {" "}<b>{game.score(player)}</b>
            </p>
        }
    };
    let [first, second] = played.sides();
    let in_bag = text!("{0} no saco", "{0} in the bag").with(language, &[&game.in_bag()]);
    html! {
        <div class="rivals" role="group" aria-label={text!("Placar", "Score").get(language)}>
            {side(first)}
            // What the next player cannot see would tell the last one her rack.
            <button
                type="button"
                disabled={phase == Phase::HandOver}
                aria-label={format!("{}: {in_bag}", UNSEEN.get(language))}
                onclick={on(on_open, Some(Sheet::Unseen))}
            >
                <IconView icon={BAG} />{game.in_bag()}
            </button>
            {side(second)}
        </div>
    }
}

pub fn buttons(state: &Play, act: &Callback<Action>, on_open: &Callback<Option<Sheet>>, language: Language) -> Html {
    let tool = |icon: Icon, label: Text, gesture| {
        html! { <Button kind={Kind::Icon} {icon} label={label.get(language)} on_press={act.reform(move |()| Action::Gesture(gesture))} /> }
    };
    let has_laid = !state.desk.laid.is_empty();
    let awaited = state.played.clone().filter(|played| played.awaits_friend());
    let sound = state.preview.as_ref().ok().filter(|laid| laid.refusal().is_none());
    html! {
        <div class="buttons">
            <div onmousedown={dom::leave_focus_with_the_game}>
                <Button kind={Kind::Icon} icon={DOTS} label={MORE.get(language)} on_press={on(on_open, Some(Sheet::Menu))} />
                if has_laid {
                    {tool(Icon::CLEAR, text!("Recolher as peças", "Take the tiles back"), Gesture::Recall)}
                } else if awaited.is_none() {
                    {tool(Icon::SHUFFLE, t::SHUFFLE, Gesture::Shuffle)}
                }
                if awaited.is_none() {
                    {tool(TURN, text!("Virar a direção", "Turn the direction"), Gesture::Turn)}
                    {tool(Icon::ERASE, t::ERASE, Gesture::Erase)}
                    <button
                        type="button"
                        class="button send"
                        data-kind={if sound.is_some() && state.phase == Phase::HerTurn { "primary" } else { "plain" }}
                        onclick={act.reform(|_| Action::Send)}
                    >
                        {text!("Jogar", "Play").get(language)}
                        if let Some(laid) = sound { {" "}<b>{format!("+{}", laid.formed.score())}</b> }
                    </button>
                }
            </div>
            if let Some(played) = awaited { <SendMove {played} /> }
        </div>
    }
}
