//! What the frame knows of Monta Palavras.

use yew::prelude::*;

use crate::logic::games::monta::modes::DAILY;
use crate::web::card::{Card, Motif, Tab, Way};
use crate::web::text::common as t;
use crate::web::widgets::WordTiles;

texts! {
    NAME: "Monta Palavras", "Monta Palavras";
}

pub const CARD: Card = Card {
    root: "monta",
    name: NAME,
    pitch: text!("Ache a palavra que vale mais com suas peças.", "Find the best word in a rack of tiles."),
    art: |words| html! { <WordTiles word={text!("QUEIJO", "QUARTZ").get(words)} /> },
    accent: "#17705f",
    motif: Motif::Leaves,
    tabs: &[Tab { label: t::TODAY, path: "monta", also: &[] }],
    ways: &[Way { mode: DAILY.mode, path: "monta", label: t::DAILY, title: NAME, chart: None }],
    shortcuts: &[],
    reminders: None,
};
