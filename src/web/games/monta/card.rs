//! What the frame knows of Monta Palavras.

use yew::prelude::*;

use crate::logic::games::monta::Puzzle;
use crate::logic::games::monta::modes::{DAILY, FREE};
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::web::card::{Card, Chart, Motif, Tab, Way};
use crate::web::text::common as t;
use crate::web::widgets::{TileRow, TileView};

texts! {
    NAME: "Monta Palavras", "Monta Palavras";
    FINDER: "Melhor palavra", "Best word";
}

const FREE_TAB: Tab = Tab { label: t::FREE, path: "monta/livre", also: &[] };
const FINDER_TAB: Tab = Tab { label: FINDER, path: "monta/resolver", also: &[] };

const BY_HINTS: Option<Chart> = Some(Chart {
    caption: text!("Vitórias por número de dicas", "Wins by number of hints"),
    rows: 0..=4,
    is_open_ended: true,
    losses: text!("Parou antes", "Stopped short"),
    mean: None,
});

pub const CARD: Card = Card {
    root: DAILY.path,
    name: NAME,
    pitch: text!("Nove peças, uma meta e um monte de palavras.", "Nine tiles, one goal and a heap of words."),
    art,
    accent: "#17705f",
    motif: Motif::Leaves,
    tabs: &[Tab { label: t::TODAY, path: DAILY.path, also: &[] }, FREE_TAB, FINDER_TAB],
    ways: &[
        Way { mode: DAILY.mode, path: DAILY.path, label: t::DAILY, title: NAME, chart: BY_HINTS },
        Way {
            mode: FREE,
            path: FREE_TAB.path,
            label: t::FREE,
            title: text!("Monta Palavras livre", "Monta Palavras free play"),
            chart: BY_HINTS,
        },
    ],
    shortcuts: &[FREE_TAB, FINDER_TAB],
    reminders: None,
};

/// A word with the values that the game gives it.
fn art(words: Language) -> Html {
    let values = Puzzle::values_in(words);
    let tile = |letter: Letter| html! { <TileView face={letter.to_string()} value={values.of(letter)} /> };
    let letters = text!("QUEIJO", "QUARTZ").get(words).chars().filter_map(Letter::fold);
    html! { <TileRow tiles={letters.map(tile).collect::<Vec<_>>()} /> }
}
