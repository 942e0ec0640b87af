//! The best word: its tiles, the rules' lines, why it won, and what else she could try.

use yew::prelude::*;

use super::mention::Mentions;
use super::text as t;
use crate::logic::games::monta::finder::{Action, FinderScreen, Laid, List, Listed, Outcome, Tie};
use crate::logic::words::language::Language;
use crate::logic::words::tile::Tile;
use crate::web::hooks::on;
use crate::web::shared::Term;
use crate::web::text::Text;
use crate::web::widgets::{Busy, Button, LaidWord, Look, StatusLine, ValuedTiles, WordTiles};

pub fn view(state: &FinderScreen, is_searching: bool, language: Language, act: &Callback<Action>) -> Html {
    let (mentions, outcome) = (Mentions::of(state, act), state.outcome.as_deref());
    let tiles = state.rack.as_ref().map_or(Vec::new(), |rack| rack.tiles().to_vec());
    let best = outcome.and_then(|outcome| outcome.found.best.as_ref().zip(outcome.best.as_ref()));
    let used = best.map_or(Vec::new(), |(_, laid)| laid.used.clone());
    let stale = (is_searching && outcome.is_some()).then_some(t::SEARCHING.get(language));
    html! {
        <div class="answer" data-stale={stale}>
            <div class="frieze" />
            <div class="shelf">
                if tiles.is_empty() {
                    <WordTiles word="       " looks={vec![Look::Open; 7]} />
                } else {
                    <ValuedTiles {tiles} values={state.options.values} {used} />
                }
            </div>
            if let Some((listed, laid)) = best { {word_tiles(listed, laid, &mentions, language)} }
            if is_searching && outcome.is_none() { <Busy label={t::SEARCHING.get(language)} /> }
            <StatusLine status={state.status.map(|&problem| t::problem(problem, state.status.is_refusal, language))}>
                if let Some(outcome) = outcome { {lines(outcome, &mentions, language)} }
            </StatusLine>
            if let Some(outcome) = outcome {
                {reason(outcome, &mentions, language)}
                if state.options.has_unused_blanks() {
                    <Button label={t::USE_BLANKS.get(language)} on_press={act.reform(|()| Action::Blanks(true))} />
                }
                if state.options.list == List::Classic { {way_forward(state, outcome, language, act)} }
                if best.is_none() && state.options.hides_rare && state.options.list.language().is_some() {
                    <Button label={t::TRY_RARE.get(language)} on_press={act.reform(|()| Action::HideRare(false))} />
                }
            }
        </div>
    }
}

fn word_tiles(listed: &Listed, laid: &Laid, mentions: &Mentions, language: Language) -> Html {
    if mentions.hides(listed) {
        return html! { <Button label={t::UNMASK.get(language)} on_press={mentions.unmask(listed)} /> };
    }
    let tiles = html! {
        <>
            <span class="unseen">{t::MEANING_OF.with(language, &[&listed.word.upper()])}</span>
            <LaidWord play={laid.play.clone()} on_board={laid.on_board.clone()} />
        </>
    };
    // The key starts the tiles' flight again for each new word.
    let word = html! {
        <div key={listed.word.as_str()} class="best">
            <Term word={listed.word.clone()} language={mentions.language} children={tiles} />
        </div>
    };
    [word].into_iter().collect()
}

fn lines(outcome: &Outcome, mentions: &Mentions, language: Language) -> Html {
    let first = match &outcome.found.best {
        Some(best) => t::BEST_LINE.with(language, &[&mentions.text(best), &best.score]),
        None => t::NO_WORD.get(language).to_owned(),
    };
    html! {
        <>
            <strong>{first}</strong>
            if !outcome.leftovers.is_empty() { <p>{t::LEFTOVERS.with(language, &[&Tile::list(&outcome.leftovers)])}</p> }
        </>
    }
}

/// That the best word is rare matters more than how it won a tie.
fn reason(Outcome { found, .. }: &Outcome, mentions: &Mentions, language: Language) -> Html {
    let tie = |why| match why {
        Tie::Shorter => t::TIE_SHORTER,
        Tie::Alphabetical => t::TIE_ALPHABETICAL,
    };
    html! {
        if let Some(familiar) = found.best_familiar.as_ref().filter(|_| found.best.is_some()) {
            {sentence(t::BEST_FAMILIAR, familiar, mentions, language)}
        } else if let Some((other, why)) = &found.tie {
            {sentence(tie(*why), other, mentions, language)}
        }
    }
}

/// The classic bank is so small that its answer, or the lack of one, would puzzle a newcomer.
fn way_forward(state: &FinderScreen, outcome: &Outcome, language: Language, act: &Callback<Action>) -> Html {
    let mut mentions = Mentions::of(state, act);
    mentions.language = state.usual_language;
    let choose = |list| on(&act.reform(Action::List), list);
    html! {
        <div class="suggestion">
            if let Some((listed, laid)) = outcome.found.best_familiar.as_ref().zip(outcome.suggestion.as_ref()) {
                {sentence(t::SUGGESTION, listed, &mentions, language)}
                {word_tiles(listed, laid, &mentions, language)}
            } else {
                <div class="muted">{t::SMALL_BANK.get(language)}</div>
            }
            <div class="row fill">
                <Button label={t::TRY_DICTIONARY.get(language)} on_press={choose(List::whole(state.usual_language))} />
                if state.options.needs_example_list() {
                    <Button label={t::TRY_EXAMPLE_BANK.get(language)} on_press={choose(List::Examples)} />
                }
            </div>
        </div>
    }
}

/// A text whose `{0}` is a word that can be tapped, and whose `{1}` is its score.
fn sentence(text: Text, listed: &Listed, mentions: &Mentions, language: Language) -> Html {
    const WORD: char = '\u{fffc}';
    let filled = text.with(language, &[&WORD, &listed.score]);
    let (before, after) = filled.split_once(WORD).unwrap_or((&filled, ""));
    // A line may break after a button, which would strand the comma.
    let (comma, after) = after.split_at(after.find(' ').unwrap_or(after.len()));
    html! { <div class="muted">{before}<span class="mention">{mentions.view(listed, language)}{comma}</span>{after}</div> }
}
