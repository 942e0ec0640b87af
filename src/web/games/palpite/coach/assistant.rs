//! Help with a game played elsewhere: its options, its rows, and the advice.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::consulting::use_coach;
use super::phrasing::Tongues;
use super::{advice, sheet};
use crate::logic::games::palpite::coach::screens::assistant::{Action, AssistantScreen, BOARD_COUNTS, Finding};
use crate::logic::games::palpite::coach::{MAX_LENGTH, MIN_LENGTH, Sheet, SheetError};
use crate::logic::link::Address;
use crate::logic::words::language::Language;
use crate::logic::words::word::WordError;
use crate::web::games::palpite::text::{DIFFICULTY, LETTERS, NOT_A_LETTER, ONE_WORD_ONLY, ROW, WRONG_LENGTH};
use crate::web::hooks::{use_language, use_screen};
use crate::web::platform::dom;
use crate::web::text::{Label, common as t};
use crate::web::widgets::{Button, Choice, Choices, Field, FieldKind, Form, Kind, SECOND_TAP_MILLIS, StatusLine};

texts! {
    INTRO: "Empacou em algum jogo? Copie seus palpites aqui, ou comece por uma sugestão.",
        "Stuck in a game? Copy your guesses here, or start with a suggestion.";
    ADD: "Adicionar", "Add";
    REPLACE: "Trocar", "Replace";
    LENGTH: "Letras", "Letters";
    BOARD_COUNT: "Palavras de uma vez", "Words at once";
    WORDS: "{0} palavras", "{0} words";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub address: Address,
    pub words: Language,
}

#[component]
pub fn Assistant(Props { address, words }: &Props) -> Html {
    let (language, screen) = (use_language(), use_screen::<AssistantScreen>((address.clone(), *words)));
    let (state, act) = (screen.state(), &screen.act);
    let wait = use_coach(&state.consultation, act.reform(Action::Hear));
    // The focus goes to the row's first tile, which also puts a phone's keyboard away.
    use_effect_with(state.written, |written| {
        if let Some((row, _)) = written {
            bring_into_focus(&format!(".sheet li:nth-child({}) button", row + 1));
        }
    });
    use_effect_with(state.editing, |editing| {
        if editing.is_some() {
            bring_into_focus(".assistant .entry input");
        }
    });
    // A row that comes or goes moves everything below it, and a second tap would land on something else.
    let shift = act.reform(|action| {
        dom::cover(SECOND_TAP_MILLIS);
        action
    });

    let (rows, tongues) = (state.sheet.words().len(), Tongues { page: language, words: state.language });
    html! {
        <div class="page assistant">
            <div class="stack">
                <div class="setup">
                    {options(&state, act, language)}
                    if rows > 0 {
                        <Button kind={Kind::Quiet} label={t::CLEAR.get(language)} on_press={shift.reform(|()| Action::Clear)} />
                    }
                </div>
                if rows == 0 { <p class="muted">{INTRO.get(language)}</p> } else { {sheet::legend(language)} }
                if rows > 0 && state.sheet.boards() > 1 { {sheet::board_picker(&state, act, language)} }
                {sheet::rows(&state, act, &shift, language)}
                <Form on_submit={shift.reform(|()| Action::Submit)}>
                    <div class="row entry">
                        <Field
                            label={ROW.with(language, &[&(state.editing.unwrap_or(rows) + 1)])}
                            kind={FieldKind::Letters}
                            value={state.typed.clone()}
                            on_input={act.reform(Action::Type)}
                        />
                        <Button kind={Kind::Primary} label={if state.editing.is_some() { REPLACE } else { ADD }.get(language)} />
                    </div>
                </Form>
                <StatusLine status={state.status.map(|&error| refusal(error, language))}>
                    {advice::headline(&state, language)}
                </StatusLine>
                <div class="wait">{wait}</div>
            </div>
            <div class="advice">
                if let Finding::Advice(found) = &state.finding {
                    {advice::card(&state, found, &shift.reform(Action::Play), tongues)}
                }
            </div>
        </div>
    }
}

/// Scrolls to the element too, unless it is in view.
fn bring_into_focus(selector: &str) {
    if let Some(element) = dom::find(selector) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// They are folded into a line that says what they are, as they are seldom changed.
fn options(state: &AssistantScreen, act: &Callback<Action>, language: Language) -> Html {
    let (boards, number) = (state.sheet.boards(), |number: usize| number.to_string());
    let kind =
        if boards > 1 { WORDS.with(language, &[&boards]) } else { state.difficulty.label().get(language).to_owned() };
    let summary = [state.language.label().get(language), &LETTERS.with(language, &[&state.length]), &kind].join(" · ");
    let languages = Choice::all(state.language, language, &act.reform(Action::SetLanguage));
    let lengths = Choice::list(MIN_LENGTH..=MAX_LENGTH, state.length, number, &act.reform(Action::SetLength));
    let counts = Choice::list(BOARD_COUNTS, boards, number, &act.reform(Action::SetBoards));
    let difficulties = Choice::all(state.difficulty, language, &act.reform(Action::SetDifficulty));
    html! {
        <details>
            <summary>{summary}</summary>
            <div class="stack">
                <Choices label={t::WORDS_LANGUAGE.get(language)} options={languages} />
                if state.sheet.word_length().is_none() { <Choices label={LENGTH.get(language)} options={lengths} /> }
                <Choices label={BOARD_COUNT.get(language)} options={counts} />
                if boards == 1 { <Choices label={DIFFICULTY.get(language)} options={difficulties} /> }
            </div>
        </details>
    }
}

fn refusal(error: SheetError, language: Language) -> String {
    match error {
        SheetError::NotAWord(WordError::Empty) => {
            text!("Digite o seu palpite.", "Type your guess.").get(language).into()
        }
        SheetError::NotAWord(WordError::NotALetter(' ')) => ONE_WORD_ONLY.get(language).into(),
        SheetError::NotAWord(WordError::NotALetter(other)) => NOT_A_LETTER.with(language, &[&other]),
        SheetError::NotAWord(WordError::TooLong) | SheetError::Length(_) => {
            text!("Use uma palavra de {0} a {1} letras.", "Use a word of {0} to {1} letters.")
                .with(language, &[&MIN_LENGTH, &MAX_LENGTH])
        }
        SheetError::Mismatch { expected, got } => WRONG_LENGTH.with(language, &[&expected, &got]),
        SheetError::Full => {
            text!("Só cabem {0} palpites.", "There is room for only {0} guesses.").with(language, &[&Sheet::MAX_ROWS])
        }
    }
}
