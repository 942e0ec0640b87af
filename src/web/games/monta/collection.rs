//! Her words by length, and how many are left to find.

use yew::prelude::*;

use crate::logic::games::monta::{Collection, Group, Monta};
use crate::logic::rack::Scored;
use crate::logic::screen::Waiting;
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;
use crate::web::hooks::use_language;
use crate::web::shared::Term;
use crate::web::widgets::{Downloading, TileView};

/// The mark of a word than which no familiar word is longer.
pub const MEDAL: &str = "🏅";

texts! {
    YOUR_WORDS: "Suas palavras", "Your words";
    ALL_WORDS: "Todas as palavras", "All the words";
    BY_LENGTH: "por tamanho", "by length";
    COUNT: "{0} de {1}", "{0} of {1}";
    LETTERS: "{0} [letra|letras]", "{0} [letter|letters]";
    RARE: "rara", "rare";
    LONGEST: "das mais compridas", "one of the longest";
    MISSED: "ficou de fora", "missed";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Monta,
    pub collection: Result<Collection, Waiting>,
    pub words: Language,
    /// The word just made, which stands out.
    pub newest: Option<Word>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Found,
    Rare,
    Missed,
}

/// Once the game is over, it also tells the words that she missed.
#[component]
pub fn CollectionView(Props { game, collection, words, newest }: &Props) -> Html {
    let language = use_language();
    let chip = |Scored { word, score }: &Scored, kind: Kind| {
        let is_longest = kind != Kind::Missed && collection.as_ref().is_ok_and(|all| all.is_longest(word));
        let face = html! { <>{word.upper()}{" "}<b>{*score}</b></> };
        html! {
            <li
                key={word.as_str()}
                data-missed={(kind == Kind::Missed).then_some("")}
                data-newest={newest.as_ref().filter(|newest| newest.same_letters(word)).map(|_| "")}
            >
                <Term word={word.clone()} language={*words} children={face} />
                if is_longest { <span role="img" aria-label={LONGEST.get(language)}>{MEDAL}</span> }
                if kind == Kind::Rare { <small>{RARE.get(language)}</small> }
                if kind == Kind::Missed { <span class="unseen">{MISSED.get(language)}</span> }
            </li>
        }
    };
    let row = |group: &Group| {
        let (told, hidden) = if game.is_over() { (&group.missing[..], 0) } else { (&[][..], group.missing.len()) };
        let kinds = [(&group.found[..], Kind::Found), (&group.rare, Kind::Rare), (told, Kind::Missed)];
        let chips: Html =
            kinds.iter().flat_map(|&(words, kind)| words.iter().map(move |word| chip(word, kind))).collect();
        let name = LETTERS.with(language, &[&group.length]);
        html! {
            <div class="length" key={group.length} data-whole={group.missing.is_empty().then_some("")}>
                <h3 aria-label={name.clone()}><TileView face={group.length.to_string()} /></h3>
                <ul class="finds" aria-label={name} style={format!("--length:{}", group.length)}>
                    {chips}
                    {for (0..hidden).map(|_| html! { <li class="gap" aria-hidden="true" /> })}
                </ul>
                if group.size() > 0 { <span class="tally">{group.found.len()}{"/"}{group.size()}</span> }
            </div>
        }
    };
    html! {
        <section class="collection">
            <div class="row">
                <h2>{if game.is_over() { ALL_WORDS } else { YOUR_WORDS }.get(language)}</h2>
                if let Ok(all) = collection {
                    if !game.is_over() { <small>{BY_LENGTH.get(language)}</small> }
                    <b>{COUNT.with(language, &[&all.found_in(game), &all.words().len()])}</b>
                }
            </div>
            {match collection {
                Ok(all) => html! { <div>{all.groups(game).iter().map(row).collect::<Html>()}</div> },
                Err(waiting) => html! {
                    <>
                        <ul class="finds">{game.found().iter().map(|word| chip(word, Kind::Found)).collect::<Html>()}</ul>
                        <Downloading waiting={*waiting} />
                    </>
                },
            }}
        </section>
    }
}
