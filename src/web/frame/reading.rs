//! The pages that are only read: what holds for every game, and the credits.

use yew::prelude::*;

use crate::web::card::Card;
use crate::web::hooks::{use_language, use_page};
use crate::web::shared::RulesSection;
use crate::web::text::Text;
use crate::web::widgets::{Link, OutsideLink};

texts! {
    EVERY_GAME: "Vale para todos", "In every game";
    LETTERS: "Acento e maiúscula não fazem diferença: Ç é C, e Á é A.", "Case and accents make no difference: Ç is C, and Á is A.";
    DAYS: "Os jogos do dia são os mesmos para todo mundo e viram à meia-noite. A sequência conta os dias seguidos em que você começou o jogo do dia e ganhou.",
        "The daily games are the same for everyone, and change at midnight. A streak counts the days in a row on which you began the day's game and won it.";
    MEANINGS: "Não conhece uma palavra? Toque nela para ver o que quer dizer.", "Don't know a word? Tap it to see what it means.";
    RULES_OF: "Como jogar {0}", "How to play {0}";

    CREDITS_INTRO: "O Pecinhas é software livre, sob a licença MIT ou Apache-2.0. Não tem anúncios, contas nem rastreadores. As listas de palavras são versões modificadas destas obras:",
        "Pecinhas is free software, under the MIT or Apache-2.0 licence. It has no adverts, accounts or trackers. Its word lists are modified versions of these works:";
    MEANINGS_CREDIT: "Os significados foram escritos por um modelo de inteligência artificial para o Pecinhas, e podem ter erros.",
        "The meanings are model-written: an AI model wrote them for Pecinhas, and they may have mistakes.";
    NOTICES: "Origem e licenças das palavras", "Word sources and licences";
    CODE_NOTICES: "Licenças das bibliotecas", "Licences of the libraries";
}

#[component]
pub fn Rules() -> Html {
    let page = use_page();
    let language = page.language();
    let game = |card: &&Card| {
        html! {
            <section class="card game" data-motif={card.motif_name()} style={card.style()}>
                <h2>{card.name.get(language)}</h2>
                <p>{card.pitch.get(language)}</p>
                <Link label={RULES_OF.with(language, &[&card.name.get(language)])} to={card.rules()} />
            </section>
        }
    };
    html! {
        <div class="page">
            <RulesSection title={EVERY_GAME} paragraphs={vec![LETTERS, DAYS, MEANINGS]} />
            {for page.games.iter().map(game)}
        </div>
    }
}

struct Source {
    /// The stem of its licence's file.
    file: &'static str,
    name: &'static str,
    gives: Text,
}

const SOURCES: [Source; 5] = [
    Source {
        file: "vero",
        name: "VERO, Raimundo Santos Moura (MPL-2.0)",
        gives: text!("palavras do português", "Portuguese words"),
    },
    Source {
        file: "opensubtitles",
        name: "OpenSubtitles, OPUS (ODC-BY)",
        gives: text!("frequência das palavras do português", "Portuguese word frequency"),
    },
    Source {
        file: "natura",
        name: "Natura, J. J. de Almeida, R. Vilela, A. Simões (MPL-1.1)",
        gives: text!("conjugação dos verbos do português", "Portuguese conjugations"),
    },
    Source { file: "scowl", name: "SCOWL, Kevin Atkinson", gives: text!("palavras do inglês", "English words") },
    Source {
        file: "wordnet",
        name: "WordNet, Princeton University",
        gives: text!("formas irregulares do inglês", "English irregular forms"),
    },
];

#[component]
pub fn Credits() -> Html {
    let language = use_language();
    let licence =
        |label: &'static str, file: &str| html! { <OutsideLink {label} href={format!("licenses/{file}.txt")} /> };
    let source =
        |source: &Source| html! { <p>{licence(source.name, source.file)}{": "}{source.gives.get(language)}</p> };
    html! {
        <div class="page">
            <p>{CREDITS_INTRO.get(language)}</p>
            <div class="card">{for SOURCES.iter().map(source)}</div>
            <p>{MEANINGS_CREDIT.get(language)}</p>
            <p>{licence(NOTICES.get(language), "README")}</p>
            <p>{licence(CODE_NOTICES.get(language), "code")}</p>
        </div>
    }
}
