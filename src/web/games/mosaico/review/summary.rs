//! A review at a glance: the scores, their course, and the turns that cost her most.

use yew::prelude::*;

use super::step::NUMBERED;
use super::{chart, file};
use crate::logic::games::mosaico::screens::review::{Action, Better, Course, ReviewScreen, Shown};
use crate::logic::words::language::Language;
use crate::web::games::mosaico::study;
use crate::web::widgets::{Button, Kind};

pub fn view(
    state: &ReviewScreen,
    course: &Course,
    names: &[String],
    delays: Html,
    language: Language,
    act: &Callback<Action>,
) -> Html {
    let (costliest, (judged, turns)) = (state.costliest(), state.progress());
    let marked: Vec<usize> = costliest.iter().flatten().map(|(step, _)| *step).collect();
    let player = |(player, name): (usize, &String)| {
        html! {
            <button type="button" aria-pressed={(player == state.player).to_string()} onclick={act.reform(move |_| Action::Player(player))}>
                <bdi>{name}</bdi>{" "}<b>{course.steps.last().map_or(0, |step| step.totals[player])}</b>
            </button>
        }
    };
    let turn = |&(step, better): &(usize, Better)| {
        let entry = &course.steps[step].entry;
        let say = |played| {
            let told = state.words.tell(&course.rules, &entry.board, played);
            let name = study::name(&told, language);
            if told.words.is_empty() { name } else { format!("{name} ({})", told.score()) }
        };
        let remark = match better.kind {
            Shown::Best => text!("{0}, com palavra rara, em vez de {1}", "{0}, with a rare word, instead of {1}"),
            Shown::Familiar | Shown::Played => text!("{0}, em vez de {1}", "{0}, instead of {1}"),
        };
        let played = entry.played().map(say).unwrap_or_default();
        html! {
            <li>
                <button type="button" class="move" onclick={act.reform(move |_| Action::Step(step, better.kind))}>
                    <strong>{say(better.choice.played)}</strong>
                    <small>{" "}{remark.with(language, &[&NUMBERED.with(language, &[&(step + 1)]), &played])}</small>
                    <b>{" +"}{better.gain}</b>
                </button>
            </li>
        }
    };
    html! {
        <section class="overview stack" aria-label={text!("Resumo", "Summary").get(language)}>
            <div class="contenders" role="group" aria-label={text!("Rever os lances de", "Review the moves of").get(language)}>
                {for names.iter().enumerate().map(player)}
            </div>
            {chart::view(course, names, state.player, &marked, state.step, language)}
            <div class="costliest">
                <h2>{text!("Onde dava para fazer mais", "Where there was more to make").get(language)}</h2>
                if turns == 0 {
                    <p class="muted">{text!("Sem as peças que estavam na mão, não dá para avaliar esses lances.", "Without the tiles in hand, these moves cannot be judged.").get(language)}</p>
                } else if let Some(costliest) = &costliest {
                    if costliest.is_empty() {
                        <p>{text!("Em lugar nenhum. Que partida!", "Nowhere. What a game!").get(language)}</p>
                    } else {
                        <ol>{for costliest.iter().map(turn)}</ol>
                    }
                } else {
                    <label class="loading">
                        {text!("Avaliando os lances…", "Judging the moves…").get(language)}
                        <progress max={turns.to_string()} value={judged.to_string()} />
                    </label>
                }
            </div>
            {delays}
            <Button kind={Kind::Primary} label={text!("Rever desde o começo", "Review from the start").get(language)} on_press={act.reform(|()| Action::Step(0, Shown::Played))} />
            <p class="muted">
                {text!(
                    "O número diz quanto o lance valia a mais, contando os pontos e as peças que sobravam.",
                    "The figure is how much more the move was worth, counting its score and the tiles kept."
                ).get(language)}
            </p>
            if let Some(Ok(played)) = &state.saved {
                <file::Saver {played} />
            } else {
                <file::Opener status={state.status.clone()} is_first=false {act} />
            }
        </section>
    }
}
