//! What the frame knows of Mosaico.

use yew::prelude::*;

use crate::logic::games::mosaico::glance::{self, Reminder};
use crate::logic::link::Address;
use crate::logic::saves::Saves;
use crate::logic::words::language::Language;
use crate::web::card::{Card, Motif, Tab};
use crate::web::widgets::{Look, WordTiles};

texts! {
    NAME: "Mosaico", "Mosaico";
    PLAY: "Jogar", "Play";
    SOLVER: "Melhor lance", "Best move";
}

pub const CARD: Card = Card {
    root: "mosaico",
    name: NAME,
    pitch: text!("Cruze palavras no tabuleiro, no seu tempo.", "Cross words on the board, in your own time."),
    art,
    accent: "#7d2f74",
    motif: Motif::Stars,
    tabs: &[],
    ways: &[],
    shortcuts: &[
        Tab { label: PLAY, path: "mosaico", also: &[] },
        Tab { label: SOLVER, path: "mosaico/resolver", also: &[] },
    ],
    reminders: Some(reminders),
};

fn art(words: Language) -> Html {
    let looks = vec![Look::Placed, Look::Placed, Look::Plain, Look::Placed, Look::Placed];
    html! { <WordTiles word={text!("CRUZA", "CROSS").get(words)} {looks} /> }
}

fn reminders(saves: &Saves, language: Language) -> Vec<(String, Address)> {
    let label = |friend: Option<String>| match friend {
        None => text!("Continuar a partida", "Go on with the game").get(language).to_owned(),
        Some(name) if name.is_empty() => text!("Sua vez", "Your turn").get(language).to_owned(),
        Some(name) => text!("Sua vez contra {0}", "Your turn against {0}").with(language, &[&name]),
    };
    glance::reminders(saves).into_iter().map(|Reminder { address, friend }| (label(friend), address)).collect()
}
