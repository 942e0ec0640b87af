//! The list of moves.

use yew::prelude::*;

use crate::logic::games::mosaico::engine::{Ranking, Vocabulary};
use crate::logic::games::mosaico::screens::solver::{Action, MOST_BLANKS, SolverScreen};
use crate::logic::games::mosaico::search::{Findings, Listed};
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;
use crate::web::games::mosaico::study::MoveRow;
use crate::web::widgets::{Busy, Button, Check, Choice, Choices, Kind};

/// Enough to find a slip by.
const MOST_STRANGERS: usize = 5;

pub fn view(state: &SolverScreen, is_working: bool, language: Language, act: &Callback<Action>) -> Html {
    let label = |ranking| match ranking {
        Ranking::Score => text!("Por pontos", "By score").get(language).to_owned(),
        Ranking::Worth => text!("Por valor", "By worth").get(language).to_owned(),
    };
    let options = Choice::list([Ranking::Score, Ranking::Worth], state.ranking, label, &act.reform(Action::Ranking));
    html! {
        <>
            <div class="row spread">
                <Choices label={text!("Ordem", "Order").get(language)} {options} />
                <Check
                    label={text!("Sem as raras", "No rare words").get(language)}
                    checked={state.hides_rare}
                    on_change={act.reform(Action::HideRare)}
                />
            </div>
            if let Some(findings) = state.findings() {
                {list(state, findings, language, act)}
            } else if state.has_too_many_blanks() {
                <p class="refused">{text!("O limite é de {0} curingas.", "The limit is {0} blanks.").with(language, &[&MOST_BLANKS])}</p>
            } else if state.editor.rack.is_empty() {
                <p class="muted">{text!("Diga quais são as suas peças, e os lances aparecem aqui.", "Give your tiles, and the moves appear here.").get(language)}</p>
            } else if is_working && state.job.is_some() {
                <Busy label={text!("Procurando…", "Searching…").get(language)} />
            }
        </>
    }
}

fn list(state: &SolverScreen, findings: &Findings, language: Language, act: &Callback<Action>) -> Html {
    let chosen = state.chosen();
    let row = |(index, listed): (usize, &Listed)| {
        let row = MoveRow {
            told: &state.words.tell(&state.setup.rules, &state.editor.board, listed.choice.played),
            remark: remark(state, listed, language),
            is_masked: listed.vocabulary == Vocabulary::All,
            is_chosen: chosen.as_ref() == Some(listed),
            on_press: act.reform(move |_| Action::Choose(index)),
        };
        row.view(language)
    };
    let strangers: Vec<String> = findings.strangers.iter().take(MOST_STRANGERS).map(Word::upper).collect();
    html! {
        <>
            if !strangers.is_empty() && state.words.waiting.is_none() {
                <p class="muted">
                    {text!("Confira no tabuleiro, que o dicionário não tem: {0}.", "Check the board, as the dictionary lacks: {0}.").with(language, &[&strangers.join(", ")])}
                </p>
            }
            if findings.moves.is_empty() {
                <p>{text!("Nenhum lance cabe com essas peças.", "No move fits with these tiles.").get(language)}</p>
            } else {
                <ol aria-label={text!("Lances", "Moves").get(language)}>{for findings.moves.iter().enumerate().map(row)}</ol>
            }
            if findings.has_more {
                <Button kind={Kind::Quiet} label={text!("Mais lances", "More moves").get(language)} on_press={act.reform(|()| Action::More)} />
            }
            if state.ranking == Ranking::Worth {
                <p class="muted">
                    {text!("O valor conta os pontos e também as peças que sobram para o próximo lance.", "Worth counts the score, and also the tiles kept for the next move.").get(language)}
                </p>
            }
        </>
    }
}

fn remark(state: &SolverScreen, listed: &Listed, language: Language) -> String {
    let kept = listed.choice.played.leave(state.editor.rack.iter().copied().collect());
    let worth = listed.choice.worth.round() as i32;
    let parts = [
        (state.ranking == Ranking::Worth).then(|| text!("vale {0}", "worth {0}").with(language, &[&worth])),
        Some(if kept.is_empty() {
            text!("usa todas", "uses them all").get(language).into()
        } else {
            text!("sobra {0}", "keeps {0}").with(language, &[&kept])
        }),
        match listed.vocabulary {
            Vocabulary::Familiar => None,
            Vocabulary::Inoffensive => Some(text!("palavra rara", "rare word").get(language).into()),
            Vocabulary::All => Some(text!("palavra ofensiva", "offensive word").get(language).into()),
        },
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
