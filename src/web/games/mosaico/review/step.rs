//! One step of a review: who played what, and what could have been played.

use yew::prelude::*;

use crate::logic::games::mosaico::gcg::{Entry, Event};
use crate::logic::games::mosaico::screens::review::{Action, Better, Course, ReviewScreen, Shown, Step};
use crate::logic::games::mosaico::screens::solver::Setup;
use crate::logic::games::mosaico::{Board, Move, Position};
use crate::logic::words::language::Language;
use crate::web::games::mosaico::study::{self, MoveRow};
use crate::web::platform::dom;
use crate::web::text::{Text, common};
use crate::web::widgets::{Button, Icon, Kind, Link, TileRow};

const SEARCH: Icon = Icon("M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21");

texts! {
    NUMBERED: "Lance {0}", "Move {0}";
}

pub fn bar(course: &Course, index: usize, names: &[String], language: Language, act: &Callback<Action>) -> Html {
    let step = &course.steps[index];
    let total = |player: usize| {
        let total = step.totals[player];
        if player == step.player {
            html! { <b>{total}</b> }
        } else {
            html! { <span>{total}</span> }
        }
    };
    html! {
        <div class="study-bar">
            <Button kind={Kind::Quiet} icon={Icon::STATS} label={text!("Resumo", "Summary").get(language)} on_press={act.reform(|()| Action::Summary)} />
            <h2 aria-live="polite">{NUMBERED.with(language, &[&(index + 1)])}<span class="unseen">{" · "}</span><bdi>{&names[step.player]}</bdi></h2>
            <p class="totals">{for (0..names.len()).map(total)}</p>
        </div>
    }
}

pub fn dock(
    state: &ReviewScreen,
    course: &Course,
    index: usize,
    delays: Html,
    language: Language,
    act: &Callback<Action>,
) -> Html {
    let (step, last) = (&course.steps[index], course.steps.len() - 1);
    let Entry { board, rack, .. } = &step.entry;
    let (shown, better) = (state.shown(), state.better(index));
    let tell = |played| state.words.tell(&course.rules, board, played);
    let row = |kind: Shown, played: Move, remark: String| {
        let is_chosen = shown.is_some_and(|(other, _)| other == kind);
        let on_press = act.reform(move |_| Action::Step(index, kind));
        MoveRow { told: &tell(played), remark, is_masked: false, is_chosen, on_press }.view(language)
    };
    let suggestion = |better: &Better| row(better.kind, better.choice.played, gain(better, language));
    let setup = Setup { language: course.language, rules: course.rules.clone() };
    let position = Position { board: Board::clone(board), rack: *rack };
    html! {
        <div class="dock">
            <div class="row">
                <TileRow
                    label={(!rack.is_empty()).then(|| text!("Peças na mão: {0}", "Tiles in hand: {0}").with(language, &[rack]))}
                    tiles={rack.iter().map(|face| study::tile(face, &course.rules)).collect::<Vec<_>>()}
                />
                if let Some((_, played)) = shown { {study::sum(&tell(played), course.language, language)} }
            </div>
            <div class="listing">
                if let Some(played) = step.entry.played() {
                    <ol aria-label={text!("Lances", "Moves").get(language)}>
                        {row(Shown::Played, played, judgement(step, better.as_deref()).get(language).into())}
                        {for better.iter().flatten().map(suggestion)}
                    </ol>
                } else {
                    <p class="happening">{happening(&step.entry, language)}</p>
                }
                {delays}
            </div>
            <div class="stepper">
                <Link kind={Kind::Icon} icon={SEARCH} label={text!("Ver todos os lances", "See every move").get(language)} to={setup.address(&position)} />
                <input
                    type="range"
                    min="1"
                    max={(last + 1).to_string()}
                    value={(index + 1).to_string()}
                    aria-label={text!("Lance", "Move").get(language)}
                    oninput={act.reform(|event: InputEvent| Action::Step(dom::value(&event).parse::<usize>().unwrap_or(1) - 1, Shown::Played))}
                />
                <Button kind={Kind::Icon} icon={Icon::PREVIOUS} label={text!("Lance anterior", "Previous move").get(language)} disabled={index == 0} on_press={act.reform(|()| Action::Walk(-1))} />
                <Button kind={Kind::Icon} icon={Icon::NEXT} label={text!("Próximo lance", "Next move").get(language)} disabled={index == last} on_press={act.reform(|()| Action::Walk(1))} />
            </div>
        </div>
    }
}

fn judgement(step: &Step, better: Option<&[Better]>) -> Text {
    match better {
        None if step.turn.is_none() => {
            text!("Na partida · sem a mão inteira, não dá para avaliar", "Played · it takes the whole rack to judge")
        }
        None => text!("Na partida · avaliando…", "Played · judging…"),
        Some([]) => text!("Na partida · ★ não tinha melhor", "Played · ★ as good as any"),
        Some([Better { kind: Shown::Best, .. }]) => {
            text!("Na partida · ★ só uma rara faria melhor", "Played · ★ only a rare word beats it")
        }
        Some(_) => text!("Na partida", "Played"),
    }
}

fn gain(better: &Better, language: Language) -> String {
    let text = match better.kind {
        Shown::Best => text!("Com palavra rara · valia {0} a mais", "With a rare word · worth {0} more"),
        Shown::Familiar | Shown::Played => {
            text!("Dava para jogar · valia {0} a mais", "Also possible · worth {0} more")
        }
    };
    text.with(language, &[&better.gain])
}

/// A line of the record that is no move of known tiles.
fn happening(entry: &Entry, language: Language) -> String {
    let what = match &entry.event {
        Event::UnseenExchange(count) => {
            return text!("Trocou {0} [peça|peças].", "Exchanged {0} [tile|tiles].").with(language, &[count]);
        }
        Event::Withdrawal => text!("Lance retirado", "Move withdrawn"),
        Event::ChallengeBonus => text!("Bônus por contestação", "Challenge bonus"),
        Event::TimePenalty => text!("Estourou o tempo", "Over time"),
        Event::TilesLeft(_) => text!("Peças que sobraram no fim", "Tiles left at the end"),
        Event::Lay(_) | Event::Exchange(_) | Event::Pass => return entry.event.to_string(),
    };
    let tiles = if matches!(entry.event, Event::TilesLeft(_)) { format!(" {}", entry.event) } else { String::new() };
    format!("{}{tiles}: {}", what.get(language), common::POINTS.with(language, &[&format!("{:+}", entry.score)]))
}
