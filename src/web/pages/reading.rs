//! The pages that are only read: the rules, the credits, and the one for an unknown address.

use yew::prelude::*;

use crate::logic::games::palpite::Mark;
use crate::logic::link::Route;
use crate::logic::named::Named;
use crate::logic::words::letter::Letter;
use crate::logic::words::scoring::Values;
use crate::logic::words::tile::Tile;
use crate::web::text::{self, Text, common as t, pages};
use crate::web::widgets::{link, mark_look, outside_link, tile, valued_tiles, word_tiles};

fn paragraphs(text: Text) -> Html {
    text.get().split('|').map(|paragraph| html! { <p>{paragraph}</p> }).collect()
}

fn section(title: Text, content: Html) -> Html {
    html! { <section class="card"><h2>{title}</h2>{content}</section> }
}

pub fn rules() -> Html {
    let legend = |(face, mark): (&str, Mark)| {
        html! {
            <p class="legend">{tile(face.into(), None, mark_look(mark))}{pages::RULES_MARKS.item(mark as usize)}</p>
        }
    };
    let alphabet: Vec<Tile> = Letter::all().map(Tile::Letter).collect();
    let table = |values| {
        let title = pages::TABLE_OF.with(&[&text::values_name(values)]);
        html! { <details class="values"><summary>{title}</summary>{valued_tiles(&alphabet, values, &|_| false)}</details> }
    };
    let marks = [("A", Mark::Placed), ("B", Mark::Elsewhere), ("C", Mark::Absent)].map(legend);
    html! {
        <div class="page">
            <p>{pages::RULES_LETTERS}</p>
            {section(t::PALPITE, html! { <>{paragraphs(pages::RULES_PALPITE)}{for marks}{paragraphs(pages::RULES_PALPITE_MORE)}</> })}
            {section(t::MONTA, paragraphs(pages::RULES_MONTA))}
            {section(t::DUELO, paragraphs(pages::RULES_DUELO))}
            {section(t::VALUES, Values::all().map(table).collect())}
            {section(pages::RULES_EXERCISES, paragraphs(pages::RULES_ERRATA))}
        </div>
    }
}

pub fn credits() -> Html {
    const SOURCES: [(&str, &str); 5] = [
        ("vero", "VERO, Raimundo Santos Moura (MPL-2.0)"),
        ("opensubtitles", "OpenSubtitles, OPUS (ODC-BY)"),
        ("natura", "Natura, J. J. de Almeida, R. Vilela, A. Simões (MPL-1.1)"),
        ("scowl", "SCOWL, Kevin Atkinson"),
        ("wordnet", "WordNet, Princeton University"),
    ];
    let licence = |label: &str, file: &str| outside_link(label.to_owned(), format!("licenses/{file}.txt"));
    let source = |(index, (file, name))| {
        html! {
            <p>{licence(name, file)}{": "}{pages::CREDIT_ROLES.item(index)}</p>
        }
    };
    html! {
        <div class="page">
            <p>{pages::CREDITS_INTRO}</p>
            <div class="card">{for SOURCES.into_iter().enumerate().map(source)}</div>
            <p>{licence(pages::NOTICES.get(), "README")}</p>
            <p>{licence(pages::CODE_NOTICES.get(), "code")}</p>
        </div>
    }
}

pub fn not_found() -> Html {
    html! {
        <div class="page centred">
            {word_tiles("404", "P_P")}
            <p>{pages::NOT_FOUND_NOTE}</p>
            {link("primary", pages::GO_HOME, Route::Home)}
        </div>
    }
}
