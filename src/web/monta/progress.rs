//! How the player is doing: the meter, the hints and the words so far.

use yew::prelude::*;

use crate::logic::games::monta::{Hint, Monta, Rank};
use crate::logic::rack::Scored;
use crate::web::text::monta as t;
use crate::web::widgets::{tile, tile_row};

pub fn rank_name(rank: Rank) -> &'static str {
    t::RANKS.item(rank as usize)
}

pub fn meter(game: &Monta) -> Html {
    let (score, goal) = (game.score(), game.puzzle().goal());
    let step = |&(rank, percent): &(Rank, u32)| {
        html! { <i style={format!("left:{percent}%")} data-reached={(game.rank() >= rank).then_some("")} /> }
    };
    html! {
        <div class="meter">
            <div class="row spread">
                <span>
                    <span class="count" style={format!("--count-to:{score}")} aria-hidden="true" />
                    <b>{rank_name(game.rank())}</b>
                </span>
                <b>{t::GOAL.with(&[&goal])}</b>
            </div>
            <div
                class="track"
                role="meter"
                aria-label={t::METER.get()}
                aria-valuemin="0"
                aria-valuemax={goal.max(score).to_string()}
                aria-valuenow={score.to_string()}
                style={format!("--share:{}%", (score * 100 / goal).min(100))}
            >
                {for Rank::STEPS.iter().skip(1).map(step)}
            </div>
        </div>
    }
}

pub fn hint_text(hint: &Hint) -> String {
    if hint.start.is_empty() {
        t::HINT_LENGTH.with(&[&hint.length])
    } else {
        t::HINT_START.with(&[&hint.length, &hint.start])
    }
}

pub fn hint(hint: Hint) -> Html {
    let mut faces = hint.start.chars();
    let slot =
        |_| faces.next().map_or_else(|| tile(String::new(), None, "open"), |face| tile(face.into(), None, "placed"));
    html! { <div class="hint">{tile_row(Some(hint_text(&hint)), (0..hint.length).map(slot).collect())}</div> }
}

pub fn chips(words: &[Scored]) -> Html {
    let chip =
        |found: &Scored| html! { <li key={found.word.as_str()}>{found.word.upper()}{" "}<b>{found.score}</b></li> };
    html! { <ul class="chips">{for words.iter().map(chip)}</ul> }
}
