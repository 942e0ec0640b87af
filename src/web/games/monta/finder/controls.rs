//! What she types and chooses.

use yew::prelude::*;

use super::text as t;
use crate::logic::games::monta::finder::{Action, EXAMPLES, Example, List, ListRead, Options};
use crate::logic::named::Named;
use crate::logic::words::language::Language;
use crate::web::platform::dom;
use crate::web::text::{Label, common};
use crate::web::widgets::{Button, Check, Choice, Choices, Field, FieldKind, Form, Kind, Select};

pub fn rack(options: &Options, language: Language, act: &Callback<Action>) -> Html {
    let offered = List::all().filter(|&list| list != List::Examples || list == options.list);
    let lists =
        Choice::list(offered, options.list, |list| list.label().get(language).into(), &act.reform(Action::List));
    html! {
        <Form on_submit={act.reform(|()| Action::Submit)}>
            <div class="row entry">
                <Field
                    label={t::LETTERS.get(language)}
                    kind={FieldKind::Letters}
                    value={options.letters.clone()}
                    on_input={act.reform(Action::Letters)}
                />
                <Button label={t::FIND.get(language)} kind={Kind::Primary} />
            </div>
            <Choices label={t::SOURCE.get(language)} options={lists} />
        </Form>
    }
}

/// The game that she is in: what is on its board, and how it scores.
pub fn table(options: &Options, language: Language, act: &Callback<Action>) -> Html {
    html! {
        <div class="stack finder-options">
            <div class="squares">
                <Field
                    label={t::BOARD.get(language)}
                    kind={FieldKind::Letters}
                    placeholder={t::BOARD_EXAMPLE.get(language)}
                    value={options.board.clone()}
                    on_input={act.reform(Action::Board)}
                />
                <Field
                    label={t::BONUS.get(language)}
                    kind={FieldKind::Numeric}
                    placeholder={t::BONUS_EXAMPLE.get(language)}
                    value={options.bonus.clone()}
                    on_input={act.reform(Action::Bonus)}
                />
            </div>
            if !options.board.trim().is_empty() {
                <Choices label={t::ANCHOR.get(language)} options={Choice::all(options.anchor, language, &act.reform(Action::Anchor))} />
                <p class="muted">{t::BOARD_HELP.get(language)}</p>
            }
            <div class="row switches">
                <Check label={t::BLANKS.get(language)} checked={options.blanks} on_change={act.reform(Action::Blanks)} />
                if options.list.language().is_some() {
                    <Check label={t::HIDE_RARE.get(language)} checked={options.hides_rare} on_change={act.reform(Action::HideRare)} />
                }
                <Select label={common::VALUES.get(language)} options={Choice::all(options.values, language, &act.reform(Action::Values))} />
            </div>
        </div>
    }
}

pub fn examples(language: Language, act: &Callback<Action>) -> Html {
    let chip = |example: Example| {
        let Example { letters, bonus, .. } = example;
        let label =
            if bonus.is_empty() { letters.to_owned() } else { t::WITH_BONUS.with(language, &[&letters, &bonus]) };
        let on_press = act.reform(move |()| {
            dom::window().scroll_to_with_x_and_y(0.0, 0.0);
            Action::Example(example)
        });
        html! { <Button {label} kind={Kind::Chip} once=true {on_press} /> }
    };
    html! {
        <fieldset>
            <legend>{t::EXAMPLES.get(language)}</legend>
            <div class="row">{for EXAMPLES.map(chip)}</div>
        </fieldset>
    }
}

pub fn bank(list: &ListRead, language: Language) -> Html {
    html! {
        if let Some(words) = list.words.as_ref().filter(|_| list.count > 1) {
            <details>
                <summary>{t::SEE_BANK.with(language, &[&list.count])}</summary>
                <p class="bank">{words.trim_end().replace(' ', ", ")}</p>
            </details>
        }
    }
}
