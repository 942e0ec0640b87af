//! Bringing a streak along from another game.

use yew::prelude::*;

use super::text;
use crate::logic::contest::Contest;
use crate::logic::games::CONTESTS;
use crate::logic::saves::Mode;
use crate::logic::turma::{StreakError, read_streaks};
use crate::logic::words::language::Language;
use crate::web::hooks::{on, use_page, use_saved};
use crate::web::text::{Label, Text};
use crate::web::widgets::{Button, Choice, ConfirmButton, Form, Kind, Select, TextBox};

texts! {
    INTRO: "Sua sequência de outro jogo continua aqui, a partir do seu primeiro dia.",
        "Your streak from another game goes on here, from your first day.";
    FIELD: "Digite os dias, ou cole o resultado de lá", "Type the days, or paste that game's result";
    GAME: "Para qual jogo", "For which game";
    BRING: "Trazer", "Bring it";
    BROUGHT: "{0}: {1} [dia trazido|dias trazidos]", "{0}: {1} [day|days] brought along";
    REMOVE: "Remover", "Remove";
    REMOVE_QUESTION: "Remover os dias trazidos?", "Remove the days brought along?";
    REMOVE_ANSWER: "Remover os dias", "Remove the days";
}

impl Label for StreakError {
    fn label(self) -> Text {
        match self {
            StreakError::NotFound => text!(
                "Não achei a sequência. Digite só o número, ou cole um resultado que tenha 🔥.",
                "There is no streak in that. Type just the number, or paste a result that has 🔥."
            ),
            StreakError::TooLong => {
                text!("A sequência pode ter até 9.999 dias.", "A streak can have up to 9,999 days.")
            }
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub words: Language,
}

#[component]
pub fn BringStreak(&Props { words }: &Props) -> Html {
    let page = use_page();
    let (language, typed, problem) = (page.language(), use_state(String::new), use_state(|| None::<StreakError>));
    let chosen = use_state(|| {
        CONTESTS.iter().find(|contest| page.address.is_within(contest.daily.path)).unwrap_or(&CONTESTS[0])
    });
    let brought = use_saved(words, |&words, saves| {
        CONTESTS
            .iter()
            .filter_map(|contest| Some((contest, saves.brought(contest.daily.mode, words)?.days)))
            .collect::<Vec<_>>()
    });

    let device = page.device.clone();
    let bring =
        Callback::from(move |(mode, days): (Mode, usize)| device.run(|world| world.saves.bring(mode, words, days)));
    let (sent, failing, mode, bringing) = (typed.clone(), problem.setter(), chosen.daily.mode, bring.clone());
    let on_submit = Callback::from(move |()| {
        let streaks = read_streaks(&sent, mode).inspect(|_| sent.set(String::new()));
        failing.set(streaks.as_ref().err().copied());
        streaks.into_iter().flatten().for_each(|streak| bringing.emit(streak));
    });
    let line = |&(contest, days): &(&Contest, usize)| {
        html! {
            <li class="row spread">
                <b>{BROUGHT.with(language, &[&text::title(contest, &page), &days])}</b>
                <ConfirmButton
                    kind={Kind::Quiet}
                    label={REMOVE.get(language)}
                    question={REMOVE_QUESTION.get(language)}
                    answer={REMOVE_ANSWER.get(language)}
                    on_confirm={on(&bring, (contest.daily.mode, 0))}
                />
            </li>
        }
    };
    let (typing, choosing) = (typed.setter(), chosen.setter());
    let games = Choice::list(
        &CONTESTS,
        *chosen,
        |contest| text::title(contest, &page).into(),
        &Callback::from(move |contest| choosing.set(contest)),
    );
    html! {
        <Form {on_submit}>
            <p>{INTRO.get(language)}</p>
            <TextBox label={FIELD.get(language)} value={(*typed).clone()} placeholder="212" on_input={Callback::from(move |text| typing.set(text))} />
            <div class="row entry">
                <Select label={GAME.get(language)} options={games} />
                <Button kind={Kind::Primary} label={BRING.get(language)} once=true />
            </div>
            if let Some(problem) = *problem { <p class="refused" role="alert">{problem.label().get(language)}</p> }
            <ul aria-live="polite">{for brought.iter().map(line)}</ul>
        </Form>
    }
}
