//! The best word: the rules' lines, its tiles, and why it won.

use yew::prelude::*;

use crate::logic::games::monta::{Answer, Listed, Query, Tie};
use crate::logic::rack::{Play, Rack};
use crate::logic::words::tile::Tile;
use crate::logic::words::word::Word;
use crate::web::text::monta as t;
use crate::web::widgets::{button, laid_word, on};

/// Hides offensive words until they are tapped.
pub struct Mask<'a> {
    pub lifted: &'a [Word],
    pub on_lift: Callback<Word>,
}

impl Mask<'_> {
    pub fn hides(&self, listed: &Listed) -> bool {
        listed.offensive && !self.lifted.contains(&listed.word)
    }

    pub fn shown(&self, listed: &Listed) -> String {
        if self.hides(listed) { "•".repeat(listed.word.len()) } else { listed.word.upper() }
    }
}

pub struct Best<'a> {
    pub rack: Rack,
    pub play: Option<Play>,
    answer: &'a Answer,
}

impl Best<'_> {
    pub fn new<'a>(query: &Query, answer: &'a Answer) -> Option<Best<'a>> {
        let rack = Rack::parse(&query.rack, query.blanks).ok()?;
        let play = answer.best.as_ref().and_then(|best| rack.play(&best.word, query.scoring).ok());
        Some(Best { rack, play, answer })
    }

    pub fn lines(&self, mask: &Mask) -> Html {
        let best = self.answer.best.as_ref();
        let first =
            best.map_or_else(|| t::NO_WORD.to_string(), |best| t::BEST_LINE.with(&[&mask.shown(best), &best.score]));
        let leftovers = self.rack.leftovers(self.play.as_ref());
        html! {
            <>
                <strong>{first}</strong>
                if !leftovers.is_empty() { <p>{t::LEFTOVERS.with(&[&Tile::list(&leftovers)])}</p> }
            </>
        }
    }

    pub fn tiles(&self, mask: &Mask) -> Html {
        match (&self.answer.best, &self.play) {
            (Some(best), _) if mask.hides(best) => {
                button("plain", None, t::UNMASK, on(&mask.on_lift, best.word.clone()))
            }
            // The key starts the tiles' flight again for each new word.
            (_, Some(play)) => [html! { <div key={play.word.as_str()}>{laid_word(play)}</div> }].into_iter().collect(),
            _ => Html::default(),
        }
    }

    pub fn reasons(&self, mask: &Mask) -> Html {
        let tie = self.answer.tie.as_ref().map(|(other, why)| {
            if *why == Tie::Shorter { t::TIE_SHORTER } else { t::TIE_ALPHABETICAL }.with(&[&mask.shown(other)])
        });
        let familiar =
            self.answer.best_familiar.as_ref().map(|best| t::BEST_FAMILIAR.with(&[&best.word.upper(), &best.score]));
        tie.into_iter().chain(familiar).map(|reason| html! { <p class="muted">{reason}</p> }).collect()
    }
}
