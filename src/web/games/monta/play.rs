//! A rack being played, daily or free.

use yew::prelude::*;

use super::collection::{CollectionView, YOUR_WORDS};
use super::standing::{self, Standing};
use super::{hint, notes, result};
use crate::logic::games::monta::screens::play::{Action, Feat, Note, Play, Round, Which};
use crate::logic::words::language::Language;
use crate::web::hooks::{on, use_page, use_screen};
use crate::web::platform::dom;
use crate::web::shared::{CaptionView, DayNotice};
use crate::web::widgets::{Button, Confetti, Dialog, Downloading, Kind, RackView, StatusLine, shake, tap_shield};

texts! {
    HINT: "Dica", "Hint";
    STOP: "Parar", "Stop";
    STOP_TITLE: "Parar por aqui?", "Stop here?";
    STOP_NOTE: "Você vê todas as palavras, e depois não dá mais para jogar com estas peças.",
        "You will see every word, and can't play these tiles again afterwards.";
    WIN_IS_SAFE: "Sua vitória já está garantida.", "Your win is safe.";
    STREAK_NEEDS_GOAL: "Sem a meta, a sequência volta ao zero.", "Without the goal, your streak goes back to zero.";
    DROPS_UNCHECKED: "Como o dicionário não chegou, isto fica de fora: {0}.", "The dictionary has not arrived, so this is left out: {0}.";
    KEEP_PLAYING: "Continuar jogando", "Keep playing";
    SEE_ANSWERS: "Parar e ver as respostas", "Stop and see the answers";
    UNCHECKED: "Esperando o dicionário: {0}", "Waiting for the dictionary: {0}";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub which: Which,
    pub words: Language,
}

#[component]
pub fn PlayView(&Props { which, words }: &Props) -> Html {
    let (page, screen) = (use_page(), use_screen::<Play>((which, words)));
    let (state, act, language) = (screen.state(), &screen.act, page.language());
    use_effect_with((state.status.count, state.status.note.as_ref().and_then(subject)), |(_, subject)| {
        subject.iter().for_each(|selector| dom::reveal(selector));
    });
    let round = match &state.round {
        Ok(round) => round,
        Err(waiting) => return html! { <div class="page centred"><Downloading waiting={*waiting} /></div> },
    };
    let (game, id, is_over) = (&round.game, state.session.id, round.game.is_over());
    let mut status = state.status.map(|note| notes::sentence(note, round, language));
    status.note.get_or_insert_with(|| {
        if is_over { result::summary(round, language) } else { notes::invitation(game, language) }
    });
    let spoken = round.meaning.clone().ok().flatten().filter(|_| state.status.note == Some(Note::Meaning));
    let newest = match &state.status.note {
        Some(Note::Scored(found, _)) => Some(found.word.clone()),
        Some(Note::Repeated(word)) => Some(word.clone()),
        _ => None,
    };
    let next_step = || standing::next_step(game.rank(), game.puzzle().goal(), language);
    let remark = (!is_over).then(|| next_step().unwrap_or_else(|| result::collected(round, language)));
    let is_triumph = matches!(state.status.note, Some(Note::Scored(_, Some(feat))) if feat.is_triumph());
    let collection =
        html! { <CollectionView game={game.clone()} collection={round.collection.clone()} {words} {newest} /> };
    html! {
        <>
            <DayNotice problem={state.problem} />
            <div class="play racks monta" data-over={is_over.then_some("")}>
                <div class="bar">
                    <CaptionView caption={state.session.caption()} />
                    if !is_over { {aids(&state, round, act, language)} }
                </div>
                if !is_over || !game.found().is_empty() {
                    <Standing rank={game.rank()} score={game.score()} goal={game.puzzle().goal()} {remark} />
                }
                if !is_over {
                    <div class="above" role="group" aria-label={YOUR_WORDS.get(language)} tabindex="0">
                        if game.is_won() { {result::after_game(&page, id, round, act)} } else { {hint::view(round, language)} }
                        {unchecked(round, language)}
                        {collection.clone()}
                    </div>
                }
                <div class="below" data-triumph={is_triumph.then_some("")}>
                    <StatusLine {status} spoken={spoken.unwrap_or_default()}>
                        if is_over { <strong>{result::verdict(game, language)}</strong> }
                    </StatusLine>
                    if is_over {
                        {result::top_word(game, words)}
                        {result::after_game(&page, id, round, act)}
                        if let Ok(all) = &round.collection { {result::best_words(game, all, words, language)} }
                    } else {
                        <RackView
                            table={round.table.clone()}
                            scoring={game.puzzle().scoring}
                            shake={shake(&state.status)}
                            on_gesture={act.reform(Action::Table)}
                        />
                    }
                </div>
                if is_over { <div class="answers card">{collection}<div class="frieze" /></div> }
                if state.asks_to_stop { {stop_question(&state, round, act, language)} }
                // A day's rack comes from no button of this screen.
                if is_over { {tap_shield("answers")} } else if !id.mode.is_daily { {tap_shield("rack")} }
                <div>if state.triumphs > 0 { <Confetti key={state.triumphs} /> }</div>
            </div>
        </>
    }
}

/// What a note speaks of, which may have to be scrolled into view.
fn subject(note: &Note) -> Option<&'static str> {
    match note {
        Note::Scored(_, Some(Feat::Goal | Feat::Beyond { .. })) => Some(".above .share"),
        Note::Scored(..) | Note::Repeated(_) => Some("[data-newest]"),
        Note::Letters | Note::Meaning | Note::NoMoreHints => Some(".hint"),
        Note::Waits(_) => Some(".unchecked"),
        Note::Refused(_) | Note::NotWords(_) => None,
    }
}

fn aids(state: &Play, round: &Round, act: &Callback<Action>, language: Language) -> Html {
    html! {
        <span class="aids">
            if !state.session.id.mode.is_daily && round.is_untouched() { {result::new_rack(Kind::Quiet, act, language)} }
            if !round.game.is_won() {
                <Button kind={Kind::Quiet} label={HINT.get(language)} on_press={on(act, Action::Hint)} once=true />
            }
            <Button kind={Kind::Quiet} label={STOP.get(language)} on_press={on(act, Action::AskToStop)} />
        </span>
    }
}

fn unchecked(round: &Round, language: Language) -> Html {
    html! {
        if let Some(waiting) = round.dictionary {
            <div class="unchecked">
                <p>{UNCHECKED.with(language, &[&notes::listed(&round.unchecked)])}</p>
                // Until the familiar words are here, the collection shows their download.
                if round.collection.is_ok() { <Downloading {waiting} /> }
            </div>
        }
    }
}

fn stop_question(state: &Play, round: &Round, act: &Callback<Action>, language: Language) -> Html {
    let stake = if round.game.is_won() { Some(WIN_IS_SAFE) } else { state.feeds_streak().then_some(STREAK_NEEDS_GOAL) };
    html! {
        <Dialog title={STOP_TITLE.get(language)} on_close={on(act, Action::KeepPlaying)}>
            <p>{STOP_NOTE.get(language)}</p>
            if let Some(stake) = stake { <p>{stake.get(language)}</p> }
            if !round.unchecked.is_empty() { <p>{DROPS_UNCHECKED.with(language, &[&notes::listed(&round.unchecked)])}</p> }
            <Button kind={Kind::Primary} label={KEEP_PLAYING.get(language)} on_press={on(act, Action::KeepPlaying)} />
            <Button label={SEE_ANSWERS.get(language)} on_press={on(act, Action::Stop)} />
        </Dialog>
    }
}
