//! What the frame knows of Palpite.

use yew::prelude::*;

use crate::logic::games::palpite::Palpite;
use crate::logic::games::palpite::modes::{DOUBLE, FREE_DOUBLE, FREE_QUAD, FREE_SINGLE, FRIEND, QUAD, SINGLE};
use crate::logic::saves::Mode;
use crate::web::card::{Card, Chart, Motif, Tab, Way};
use crate::web::text::{Text, common as t};
use crate::web::widgets::{Look, WordTiles};

texts! {
    NAME: "Palpite", "Palpite";
    ONE_BOARD: "Solo", "Solo";
    TWO_BOARDS: "Dupla", "Double";
    FOUR_BOARDS: "Quadra", "Quad";
    WITH_FRIEND: "Amigo", "Friend";
    COACH: "Treinador", "Coach";
}

const FREE_PATH: &str = "palpite/livre";
const FRIEND_PATH: &str = "palpite/amigo";

pub const CARD: Card = Card {
    root: "palpite",
    name: NAME,
    pitch: text!("Descubra a palavra em seis palpites.", "Find the word in six guesses."),
    art: |words| {
        let looks = vec![Look::Placed, Look::Absent, Look::Elsewhere, Look::Placed, Look::Placed];
        html! { <WordTiles word={text!("DICAS", "GUESS").get(words)} {looks} /> }
    },
    accent: "var(--cobalt)",
    motif: Motif::Rings,
    tabs: &[
        Tab { label: ONE_BOARD, path: SINGLE.path, also: &[] },
        Tab { label: TWO_BOARDS, path: DOUBLE.path, also: &[] },
        Tab { label: FOUR_BOARDS, path: QUAD.path, also: &[] },
        Tab { label: t::FREE, path: FREE_PATH, also: &["palpite/jogo"] },
        Tab { label: WITH_FRIEND, path: FRIEND_PATH, also: &[FRIEND_PATH, "palpite/desafio"] },
        Tab { label: COACH, path: "palpite/ajuda", also: &["palpite/revisao"] },
    ],
    ways: &[
        way(SINGLE.mode, SINGLE.path, 1, ONE_BOARD, NAME),
        way(DOUBLE.mode, DOUBLE.path, 2, TWO_BOARDS, text!("Palpite Dupla", "Palpite Double")),
        way(QUAD.mode, QUAD.path, 4, FOUR_BOARDS, text!("Palpite Quadra", "Palpite Quad")),
        way(FREE_SINGLE, FREE_PATH, 1, t::FREE, text!("Palpite livre", "Free Palpite")),
        way(
            FREE_DOUBLE,
            FREE_PATH,
            2,
            text!("Dupla livre", "Free Double"),
            text!("Palpite Dupla livre", "Free Palpite Double"),
        ),
        way(
            FREE_QUAD,
            FREE_PATH,
            4,
            text!("Quadra livre", "Free Quad"),
            text!("Palpite Quadra livre", "Free Palpite Quad"),
        ),
        way(FRIEND, FRIEND_PATH, 1, WITH_FRIEND, text!("Palpite entre amigos", "Palpite with a friend")),
    ],
    shortcuts: &[],
    reminders: None,
};

const fn way(mode: Mode, path: &'static str, boards: usize, label: Text, title: Text) -> Way {
    let chart = Chart {
        caption: text!("Vitórias por número de palpites", "Wins by number of guesses"),
        rows: boards..=Palpite::guesses_for(boards),
        is_open_ended: false,
        losses: text!("Derrotas", "Losses"),
        mean: Some(text!("Média de palpites", "Average guesses")),
    };
    Way { mode, path, label, title, chart: Some(chart) }
}
