//! Words that tell what they mean.

use yew::prelude::*;

use crate::logic::escape::escape;
use crate::logic::named::Named;
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;
use crate::web::hooks::use_language;
use crate::web::widgets::{Dialog, OutsideLink};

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
                    <Meaning word={word.clone()} language={*language} />
                </Dialog>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct MeaningProps {
    pub word: Word,
    pub language: Language,
    /// Only its first sense, in a line or two.
    #[prop_or_default]
    pub is_brief: bool,
}

#[component]
pub fn Meaning(MeaningProps { word, language, .. }: &MeaningProps) -> Html {
    let label = text!("{0} no Wikcionário", "{0} on Wiktionary").with(use_language(), &[&word.upper()]);
    let href = format!("https://{}.wiktionary.org/wiki/{}", language.name(), escape(word.as_str()));
    html! { <p class="meaning"><OutsideLink {label} {href} /></p> }
}
