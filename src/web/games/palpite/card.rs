//! What the frame knows of Palpite.

use yew::prelude::*;

use crate::logic::games::palpite::modes::SINGLE;
use crate::web::card::{Card, Motif, Tab, Way};
use crate::web::text::common as t;
use crate::web::widgets::WordTiles;

texts! {
    NAME: "Palpite", "Palpite";
}

pub const CARD: Card = Card {
    root: "palpite",
    name: NAME,
    pitch: text!("Descubra a palavra secreta em seis tentativas.", "Guess the secret word in six tries."),
    art: |words| html! { <WordTiles word={text!("PISTA", "GUESS").get(words)} /> },
    accent: "var(--cobalt)",
    motif: Motif::Rings,
    tabs: &[Tab { label: t::TODAY, path: "palpite", also: &[] }],
    ways: &[Way { mode: SINGLE.mode, path: "palpite", label: t::DAILY, title: NAME, chart: None }],
    shortcuts: &[],
    reminders: None,
};
