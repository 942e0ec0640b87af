//! The end of a rack: the verdict, what to share, and the words that were there to find.

use yew::prelude::*;

use super::progress::{chips, rank_name};
use crate::logic::games::monta::{Monta, Rank};
use crate::logic::rack::{Scored, top_words};
use crate::logic::saves::GameId;
use crate::web::shared::{AfterGame, familiar_words, meaning, share_heading, wiktionary};
use crate::web::text::monta as t;
use crate::web::widgets::{button, laid_word, outside_link, waiting};

const BEST_LISTED: usize = 5;
/// More than any rack of nine has.
const MOST_WORDS: usize = 2000;

pub fn verdict(game: &Monta) -> Html {
    let verdict = match game.rank() {
        Rank::Beyond => t::WON_BEYOND.to_string(),
        Rank::Goal => t::WON.to_string(),
        _ => t::LOST.with(&[&game.puzzle().best.word.upper()]),
    };
    html! { <strong>{verdict}</strong> }
}

pub fn summary(game: &Monta) -> String {
    t::SUMMARY.with(&[&game.score(), &game.puzzle().goal(), &game.found().len(), &game.hints_used()])
}

fn shared(id: GameId, game: &Monta) -> String {
    let square = |&(rank, _): &(Rank, u32)| if game.rank() >= rank { "🟦" } else { "⬜" };
    let squares: String = Rank::STEPS.iter().map(square).chain((game.rank() == Rank::Beyond).then_some("⭐")).collect();
    format!("{}\n\n{squares}\n{}", share_heading(id, rank_name(game.rank())), summary(game))
}

pub fn panel(id: GameId, game: &Monta, on_again: Callback<MouseEvent>) -> Html {
    let puzzle = game.puzzle();
    let word = &game.found().first().filter(|_| game.is_won()).unwrap_or(&puzzle.best).word;
    let actions = html! { if !id.mode.is_daily() { {button("plain", None, t::NEW_RACK, on_again)} } };
    html! {
        <>
            {puzzle.rack.play(word, puzzle.scoring).ok().map(|play| laid_word(&play)).unwrap_or_default()}
            <div class="result">
                {meaning(id.language, std::slice::from_ref(word))}
                <AfterGame {id} result={shared(id, game)} {actions} />
            </div>
            <section class="card">
                <h2>{t::BEST_WORDS}</h2>
                {familiar_words(id.language).map_or_else(waiting, |familiar| {
                    lists(id, game, top_words(familiar, &puzzle.rack, puzzle.scoring, MOST_WORDS))
                })}
                if !game.found().is_empty() {
                    <h2>{t::YOUR_WORDS}</h2>
                    {chips(game.found())}
                }
            </section>
        </>
    }
}

fn lists(id: GameId, game: &Monta, mut words: Vec<Scored>) -> Html {
    let row = |Scored { word, score }: &Scored| {
        html! {
            <li class="listed">
                {outside_link(word.upper(), wiktionary(id.language, word))}
                if game.has_found(word) { <small>{t::FOUND}</small> }
                <b>{*score}</b>
            </li>
        }
    };
    let best: Html = words.iter().take(BEST_LISTED).map(row).collect();
    words.retain(|listed| !game.has_found(&listed.word));
    html! {
        <>
            <ol>{best}</ol>
            <details><summary>{t::MISSED.with(&[&words.len()])}</summary>{chips(&words)}</details>
        </>
    }
}
