//! Words that tell what they mean.

use yew::prelude::*;

use super::embed::Embed;
use crate::logic::screen::{Place, Question};
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;
use crate::web::widgets::Dialog;

/// The part that draws meanings, so that no game carries that code.
const PART: &str = "meanings";

#[derive(PartialEq, Properties)]
pub struct TermProps {
    pub word: Word,
    pub language: Language,
    /// Drawn in place of its capitals, as tiles may be.
    #[prop_or_default]
    pub children: Option<Html>,
}

/// A word that opens its meaning in a sheet, over the game.
#[component]
pub fn Term(TermProps { word, language, children }: &TermProps) -> Html {
    let is_open = use_state(|| false);
    let setter = is_open.setter();
    let open = Callback::from(move |is_open| setter.set(is_open));
    html! {
        <>
            <button type="button" class="term" aria-haspopup="dialog" onclick={open.reform(|_| true)}>
                {children.clone().unwrap_or_else(|| word.upper().into())}
            </button>
            if *is_open {
                <Dialog title={word.upper()} on_close={open.reform(|()| false)}>
                    <Embed part={PART} address={Question::address(word, Place::Sheet)} words={*language} />
                </Dialog>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct MeaningProps {
    pub word: Word,
    pub language: Language,
}

/// A word and its first sense, in a line or two. The rest is a tap away.
#[component]
pub fn Meaning(MeaningProps { word, language }: &MeaningProps) -> Html {
    html! {
        <div class="meaning">
            <Term word={word.clone()} language={*language} />
            <Embed part={PART} address={Question::address(word, Place::Line)} words={*language} is_extra=true />
        </div>
    }
}
