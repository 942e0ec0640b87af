//! The way to each game's rules, and what holds for them all.

use yew::prelude::*;

use crate::logic::link;
use crate::web::card::Card;
use crate::web::hooks::use_page;
use crate::web::shared::RulesSection;
use crate::web::text::Label;

texts! {
    RULES_OF: "Como jogar {0}", "How to play {0}";
    EVERY_GAME: "Vale para todos", "In every game";
    LETTERS: "Acento e maiúscula não fazem diferença: Ç é C, e Á é A.", "Case and accents make no difference: Ç is C, and Á is A.";
    DAYS: "Os jogos do dia são os mesmos para todo mundo e viram à meia-noite. A sequência conta os dias seguidos em que você começou o jogo do dia e ganhou.",
        "The daily games are the same for everyone, and change at midnight. A streak counts the days in a row on which you began the day's game and won it.";
    MEANINGS: "Não conhece uma palavra? Toque nela para ver o que quer dizer.", "Don't know a word? Tap it to see what it means.";
    TABLE_LINKS: "Depois de jogar, mande o seu dia no grupo. Abra os links que os outros mandarem, e o placar se monta sozinho.",
        "After playing, send your day to the group. Open the links that the others send, and the table builds itself.";
    TABLE_SPOILERS: "Ninguém estraga a surpresa: as jogadas dos outros só aparecem quando você termina o mesmo jogo.",
        "Nothing is spoiled: the others' moves show only once you have finished the same game.";
}

#[component]
pub fn Rules() -> Html {
    let page = use_page();
    let language = page.language();
    let game = |card: &&Card| {
        html! {
            <section class="card game" data-motif={card.motif_name()} style={card.style()}>
                <h2><a href={page.href(card.rules())}>{RULES_OF.with(language, &[&card.name.get(language)])}</a></h2>
                <p>{card.pitch.get(language)}</p>
            </section>
        }
    };
    html! {
        <div class="page all-rules">
            {for page.games.iter().map(game)}
            <RulesSection title={EVERY_GAME} paragraphs={vec![LETTERS, DAYS, MEANINGS]} />
            <RulesSection title={link::Page::Table.label()} paragraphs={vec![TABLE_LINKS, TABLE_SPOILERS]} />
        </div>
    }
}
