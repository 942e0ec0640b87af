//! What the games' pages of rules are made of.

use yew::prelude::*;

use crate::logic::words::letter::Letter;
use crate::logic::words::scoring::Values;
use crate::logic::words::tile::Tile;
use crate::web::hooks::use_language;
use crate::web::text::Text;
use crate::web::widgets::ValuedTiles;

#[derive(PartialEq, Properties)]
pub struct RulesSectionProps {
    pub title: Text,
    pub paragraphs: Vec<Text>,
    /// A picture, below them.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn RulesSection(RulesSectionProps { title, paragraphs, children }: &RulesSectionProps) -> Html {
    let language = use_language();
    html! {
        <section class="card">
            <h2>{title.get(language)}</h2>
            {for paragraphs.iter().map(|paragraph| html! { <p>{paragraph.get(language)}</p> })}
            {children.clone()}
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct LetterValuesProps {
    pub values: Values,
}

/// The alphabet, as tiles with their values.
#[component]
pub fn LetterValues(&LetterValuesProps { values }: &LetterValuesProps) -> Html {
    html! { <div class="values"><ValuedTiles tiles={Letter::all().map(Tile::Letter).collect::<Vec<_>>()} {values} /></div> }
}
