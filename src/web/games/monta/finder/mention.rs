//! A found word on the page: it tells its meaning, and an offensive one is hidden until it is tapped.

use yew::prelude::*;

use super::text as t;
use crate::logic::games::monta::finder::{Action, FinderScreen, Listed};
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;
use crate::web::hooks::on;
use crate::web::shared::Term;

#[derive(Clone, PartialEq)]
pub struct Mentions {
    /// Of the words, which need not be the page's.
    pub language: Language,
    unmasked: Vec<Word>,
    on_unmask: Callback<Word>,
}

impl Mentions {
    pub fn of(state: &FinderScreen, act: &Callback<Action>) -> Mentions {
        Mentions { language: state.language(), unmasked: state.unmasked.clone(), on_unmask: act.reform(Action::Unmask) }
    }

    pub fn hides(&self, listed: &Listed) -> bool {
        listed.offensive && !self.unmasked.contains(&listed.word)
    }

    pub fn text(&self, listed: &Listed) -> String {
        if self.hides(listed) { "•".repeat(listed.word.len()) } else { listed.word.upper() }
    }

    pub fn unmask<Event: 'static>(&self, listed: &Listed) -> Callback<Event> {
        on(&self.on_unmask, listed.word.clone())
    }

    pub fn view(&self, listed: &Listed, page_language: Language) -> Html {
        html! {
            if self.hides(listed) {
                <button class="term" aria-label={t::UNMASK.get(page_language)} onclick={self.unmask(listed)}>
                    {self.text(listed)}
                </button>
            } else {
                <Term word={listed.word.clone()} language={self.language} />
            }
        }
    }
}
