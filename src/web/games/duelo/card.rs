//! What the frame knows of Duelo.

use yew::prelude::*;

use crate::logic::games::duelo::modes::DAILY;
use crate::logic::games::duelo::{ROUNDS, Route};
use crate::logic::words::language::Language;
use crate::web::card::{Card, Chart, Motif, Tab, Way};
use crate::web::text::common as t;
use crate::web::text::versus::HISTORY;
use crate::web::widgets::{Look, WordTiles};

texts! {
    NAME: "Duelo", "Duelo";
    MATCH: "Partida", "Match";
    QUICK_DUEL: "Duelo rápido", "Quick duel";
}

pub const CARD: Card = Card {
    root: "duelo",
    name: NAME,
    pitch: text!("As mesmas peças. Quem faz mais pontos?", "The same tiles. Who scores more?"),
    art,
    accent: "#b03a24",
    motif: Motif::Diamonds,
    tabs: &[
        Tab { label: t::TODAY, path: DAILY.path, also: &[] },
        Tab { label: MATCH, path: Route::MATCH_PATH, also: &[Route::MATCH_PATH] },
        Tab { label: text!("Rápido", "Quick"), path: "duelo", also: &[] },
        Tab { label: HISTORY, path: "duelo/historico", also: &["duelo/historico"] },
    ],
    ways: &[Way {
        mode: DAILY.mode,
        path: DAILY.path,
        label: t::DAILY,
        title: NAME,
        chart: Some(Chart {
            caption: text!("Vitórias, por rodadas ganhas", "Wins, by rounds won"),
            rows: 1..=ROUNDS,
            is_open_ended: false,
            losses: text!("Sem vitória", "Not won"),
            mean: None,
        }),
    }],
    shortcuts: &[
        Tab { label: MATCH, path: Route::MATCH_PATH, also: &[] },
        Tab { label: QUICK_DUEL, path: "duelo", also: &[] },
    ],
    reminders: None,
};

fn art(words: Language) -> Html {
    html! {
        <>
            <WordTiles word={text!("VOZ", "FOX").get(words)} looks={vec![Look::Placed; 3]} />
            <b aria-hidden="true">{"×"}</b>
            <WordTiles word={text!("PAZ", "JAM").get(words)} />
        </>
    }
}
