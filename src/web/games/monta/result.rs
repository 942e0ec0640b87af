//! A rack that is won or put down: what to share, and the best words that it held.

use yew::prelude::*;

use super::collection::MEDAL;
use crate::logic::games::monta::screens::play::{Action, Round};
use crate::logic::games::monta::{Ascent, Collection, LADDER, Monta, Rank};
use crate::logic::rack::Scored;
use crate::logic::saves::GameId;
use crate::logic::screen::Palette;
use crate::logic::words::language::Language;
use crate::web::hooks::{Page, on};
use crate::web::shared::{AfterGame, Meaning, Term};
use crate::web::text::Label;
use crate::web::widgets::{Button, Kind, LaidWord};

const BEST_LISTED: usize = 5;

texts! {
    WON: "Meta alcançada!", "Goal reached!";
    WON_BEYOND: "★ Você superou a meta!", "★ You beat the goal!";
    GOAL_WAS: "A meta era {0}", "The goal was {0}";
    POINTS_OF: "{0} de {1} pontos", "{0} of {1} points";
    WORDS: "{0} [palavra|palavras]", "{0} [word|words]";
    WORDS_OF: "{0} de {1} palavras", "{0} of {1} words";
    HINTS: "{0} [dica|dicas]", "{0} [hint|hints]";
    NO_HINTS: "sem dicas", "no hints";
    BEST_WORDS: "As melhores palavras", "The best words";
    FOUND: "você achou", "you found it";
    NEW_RACK: "Novas peças", "New tiles";
}

pub fn verdict(game: &Monta, language: Language) -> String {
    match game.rank() {
        Rank::Beyond => WON_BEYOND.get(language).into(),
        Rank::Goal => WON.get(language).into(),
        _ => GOAL_WAS.with(language, &[&game.puzzle().best.word.upper()]),
    }
}

pub fn collected(Round { game, collection, .. }: &Round, language: Language) -> String {
    match collection {
        Ok(all) => {
            let words = WORDS_OF.with(language, &[&all.found_in(game), &all.words().len()]);
            if all.has_longest(game) { format!("{words} {MEDAL}") } else { words }
        }
        Err(_) => WORDS.with(language, &[&game.found().len()]),
    }
}

pub fn summary(round @ Round { game, .. }: &Round, language: Language) -> String {
    let points = POINTS_OF.with(language, &[&game.score(), &game.puzzle().goal()]);
    let hints = if game.hints_used() == 0 { NO_HINTS } else { HINTS }.with(language, &[&game.hints_used()]);
    format!("{points} · {} · {hints}", collected(round, language))
}

/// A row of squares for each rank that she reached.
fn climb(game: &Monta, palette: Palette) -> String {
    let full = match palette {
        Palette::Azulejo => "🟦",
        Palette::Green => "🟩",
    };
    let row = |&Ascent { rank, score, was_helped }: &Ascent| {
        let squares = LADDER.map(|rung| if rank >= rung.rank { full } else { "⬜" }).concat();
        let marks = [(was_helped, " 💡"), (rank == Rank::Goal, " 🎯"), (rank == Rank::Beyond, " ⭐")];
        let marks: String = marks.into_iter().filter_map(|(is_earned, mark)| is_earned.then_some(mark)).collect();
        format!("{squares} {score}{marks}\n")
    };
    game.climb().iter().map(row).collect()
}

pub fn after_game(page: &Page, id: GameId, round: &Round, act: &Callback<Action>) -> Html {
    let language = page.language();
    let picture = climb(&round.game, page.preferences.palette) + &summary(round, language);
    html! {
        <div class="result">
            <AfterGame {id} score={round.game.rank().label().get(language)} {picture}>
                if !id.mode.is_daily { {new_rack(Kind::Plain, act, language)} }
            </AfterGame>
        </div>
    }
}

pub fn new_rack(kind: Kind, act: &Callback<Action>, language: Language) -> Html {
    html! { <Button {kind} label={NEW_RACK.get(language)} on_press={on(act, Action::NewRack)} once=true /> }
}

/// Her best word if it won, and else the goal's.
pub fn top_word(game: &Monta, words: Language) -> Html {
    let puzzle = game.puzzle();
    let word = &game.found().first().filter(|_| game.is_won()).unwrap_or(&puzzle.best).word;
    html! {
        <div class="top-word">
            if let Ok(play) = puzzle.rack.play(word, puzzle.scoring) {
                <Term word={word.clone()} language={words} children={html! { <LaidWord {play} /> }} />
            }
            <Meaning word={word.clone()} language={words} />
        </div>
    }
}

pub fn best_words(game: &Monta, collection: &Collection, words: Language, language: Language) -> Html {
    let row = |Scored { word, score }: &Scored| {
        html! {
            <li class="listed">
                <Term word={word.clone()} language={words} />
                if game.find(word).is_some() { <small>{FOUND.get(language)}</small> }
                <b>{*score}</b>
            </li>
        }
    };
    html! {
        <section class="card">
            <h2>{BEST_WORDS.get(language)}</h2>
            <ol aria-label={BEST_WORDS.get(language)}>{for collection.words().iter().take(BEST_LISTED).map(row)}</ol>
        </section>
    }
}
