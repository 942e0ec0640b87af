//! Someone's game beside her own, move by move.

use yew::prelude::*;

use super::text::YOU;
use crate::logic::contest::{Performance, Row, Shade, Shown};
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;
use crate::web::hooks::use_language;
use crate::web::shared::{Embed, Term};
use crate::web::text::{Label, Text};
use crate::web::widgets::{Look, TileRow, TileView};

impl Label for Shade {
    fn label(self) -> Text {
        match self {
            Shade::Absent => text!("não tem", "absent"),
            Shade::Elsewhere => text!("em outro lugar", "elsewhere"),
            Shade::Placed => text!("no lugar", "in place"),
        }
    }
}

fn look(shade: Shade) -> Look {
    match shade {
        Shade::Absent => Look::Absent,
        Shade::Elsewhere => Look::Elsewhere,
        Shade::Placed => Look::Placed,
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: AttrValue,
    pub theirs: Performance,
    pub own: Performance,
    pub words: Language,
}

#[component]
pub fn Comparison(Props { name, theirs, own, words }: &Props) -> Html {
    let (language, words) = (use_language(), *words);
    let side = |name: AttrValue, game: &Performance| {
        html! {
            <div role="group" aria-label={&name}>
                <h3><bdi>{name}</bdi>{" "}<small>{&game.brief}</small></h3>
                if let Some((part, address)) = game.opinion.clone() { <Embed {part} {address} {words} /> }
                <ol>{for game.rows.iter().map(|row| html! { <li>{step(row, words, language)}</li> })}</ol>
            </div>
        }
    };
    html! { <div class="comparison">{side(name.clone(), theirs)}{side(YOU.get(language).into(), own)}</div> }
}

fn step(Row { step, shown }: &Row, words: Language, language: Language) -> Html {
    let term = step.clone().map(|word| html! { <Term {word} language={words} /> }).unwrap_or_default();
    match (shown, step) {
        (Shown::Clues(boards), Some(word)) if boards.len() == 1 => clue(word, &boards[0], language),
        (Shown::Clues(boards), Some(word)) => {
            html! { <>{term}<span class="clues">{for boards.iter().map(|shades| clue(word, shades, language))}</span></> }
        }
        (Shown::Points(points), _) => html! { <>{term}<b>{points}</b></> },
        (Shown::Hint, _) => html! { <i>{text!("pediu dica", "took a hint").get(language)}</i> },
        (Shown::Pass | Shown::Clues(_), _) => html! { <i>{text!("passou", "passed").get(language)}</i> },
    }
}

/// A solved board keeps its place, and stays empty.
fn clue(word: &Word, shades: &[Shade], language: Language) -> Html {
    let marked = || word.capitals().zip(shades.iter().copied());
    let spoken: Vec<String> =
        marked().map(|(face, shade)| format!("{face}, {}", shade.label().get(language))).collect();
    let tiles: Vec<Html> =
        marked().map(|(face, shade)| html! { <TileView face={face.to_string()} look={look(shade)} /> }).collect();
    html! { <span class="clue"><TileRow label={(!shades.is_empty()).then(|| spoken.join("; "))} {tiles} /></span> }
}
