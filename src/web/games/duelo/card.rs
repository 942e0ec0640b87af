//! What the frame knows of Duelo.

use yew::prelude::*;

use crate::logic::games::duelo::modes::MATCH;
use crate::web::card::{Card, Motif, Tab, Way};
use crate::web::text::common as t;
use crate::web::widgets::WordTiles;

texts! {
    NAME: "Duelo", "Duelo";
}

pub const CARD: Card = Card {
    root: "duelo",
    name: NAME,
    pitch: text!("As mesmas peças. Quem faz mais pontos?", "The same tiles. Who scores more?"),
    art: |words| html! { <WordTiles word={text!("VOZ", "FOX").get(words)} /> },
    accent: "#b03a24",
    motif: Motif::Diamonds,
    tabs: &[Tab { label: t::TODAY, path: "duelo/partida", also: &[] }],
    ways: &[Way { mode: MATCH, path: "duelo/partida", label: t::DAILY, title: NAME, chart: None }],
    shortcuts: &[],
    reminders: None,
};
