//! Who made the words, and under which licences.

use yew::prelude::*;

use crate::web::hooks::use_language;
use crate::web::text::Text;
use crate::web::widgets::OutsideLink;

texts! {
    SOFTWARE: "O Pecinhas é software livre, sob a licença MIT ou Apache-2.0. Não tem anúncios, contas nem rastreadores.",
        "Pecinhas is free software, under the MIT or Apache-2.0 licence. It has no adverts, accounts or trackers.";
    CODE_NOTICES: "Licenças das bibliotecas", "Licences of the libraries";
    WORDS_TITLE: "As palavras", "The words";
    WORDS: "As listas são versões modificadas destas obras:", "The lists are modified versions of these works:";
    WORD_NOTICES: "Origem e licenças das palavras", "Word sources and licences";
    MEANINGS_TITLE: "Os significados", "The meanings";
    MEANINGS: "Foram escritos por um modelo de inteligência artificial para o Pecinhas, e podem ter erros.",
        "They are model-written: an AI model wrote them for Pecinhas, and they may have mistakes.";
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
    let source = |source: &Source| {
        html! { <li>{licence(source.name, source.file)}<p class="muted">{source.gives.get(language)}</p></li> }
    };
    html! {
        <div class="page">
            <section class="card">
                <p>{SOFTWARE.get(language)}</p>
                {licence(CODE_NOTICES.get(language), "code")}
            </section>
            <section class="card">
                <h2>{WORDS_TITLE.get(language)}</h2>
                <p>{WORDS.get(language)}</p>
                <ul class="stack">{for SOURCES.iter().map(source)}</ul>
                {licence(WORD_NOTICES.get(language), "README")}
            </section>
            <section class="card">
                <h2>{MEANINGS_TITLE.get(language)}</h2>
                <p>{MEANINGS.get(language)}</p>
            </section>
        </div>
    }
}
