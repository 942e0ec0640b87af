//! What the solver and the review both draw: a move in a list, and the words that it forms.

use yew::prelude::*;

use crate::logic::games::mosaico::screens::study_words::{StudyWords, Told};
use crate::logic::games::mosaico::{Direction, Face, Move, Piece, Rules, Square};
use crate::logic::screen::Waiting;
use crate::logic::words::language::Language;
use crate::web::shared::Term;
use crate::web::text::{Label, common};
use crate::web::widgets::{Downloading, Failure, TileView};

pub struct MoveRow<'a> {
    pub told: &'a Told,
    /// The small line under its word.
    pub remark: String,
    /// Its word is offensive, and is spelt only once it is chosen.
    pub is_masked: bool,
    pub is_chosen: bool,
    pub on_press: Callback<MouseEvent>,
}

impl MoveRow<'_> {
    pub fn view(self, language: Language) -> Html {
        let MoveRow { told, remark, is_masked, is_chosen, on_press } = self;
        let name = if is_masked && !is_chosen { "•••".to_owned() } else { name(told, language) };
        let place = told.place.map(|place| {
            let arrow = if place.direction == Direction::Across { "→" } else { "↓" };
            html! {
                <span class="origin">
                    {" "}{place.square.to_string()}
                    <span aria-hidden="true">{arrow}</span>
                    <span class="unseen">{" "}{place.direction.label().get(language)}</span>
                </span>
            }
        });
        html! {
            <li>
                <button type="button" class="move" aria-pressed={is_chosen.to_string()} onclick={on_press}>
                    <span><strong>{name}</strong>{place}</span>
                    <small>{" "}{remark}</small>
                    <b aria-hidden="true">{told.score()}</b>
                    <span class="unseen">{" "}{common::POINTS.with(language, &[&told.score()])}</span>
                </button>
            </li>
        }
    }
}

pub fn name(told: &Told, language: Language) -> String {
    match told.played {
        Move::Lay(_) => told.words.first().map(|(word, _)| word.upper()).unwrap_or_default(),
        Move::Exchange(tiles) => text!("Trocar {0}", "Exchange {0}").with(language, &[&tiles]),
        Move::Pass | Move::Resign => text!("Passar", "Pass").get(language).into(),
    }
}

/// How a move's score adds up. Each word opens its meaning.
pub fn sum(told: &Told, words: Language, language: Language) -> Html {
    html! {
        <p class="sum">
            {for told.words.iter().map(|(word, score)| html! { <span><Term word={word.clone()} language={words} />{" "}{score}</span> })}
            if told.bonus > 0 { <span>{text!("bônus {0}", "bonus {0}").with(language, &[&told.bonus])}</span> }
        </p>
    }
}

pub fn laid(played: Option<Move>) -> Vec<(Square, Piece)> {
    played.into_iter().flat_map(Move::laid).collect()
}

pub fn tile(face: Face, rules: &Rules) -> Html {
    html! { <TileView face={face.to_string()} value={rules.value(face)} /> }
}

/// What keeps the answers from being whole: the dictionary's download, or a worker that failed.
pub fn delays(words: &StudyWords, retry: Option<Callback<()>>, language: Language) -> Html {
    let so_far = text!("Por enquanto, só com as palavras conhecidas.", "For now, with familiar words only.");
    html! {
        <>
            if let Some(waiting) = words.waiting { <Downloading {waiting} /> }
            if words.waiting == Some(Waiting::Failed) && words.has_familiar() { <p class="muted">{so_far.get(language)}</p> }
            if let Some(on_retry) = retry {
                <Failure message={text!("A busca parou no meio.", "The search stopped short.").get(language)} {on_retry} />
            }
        </>
    }
}
