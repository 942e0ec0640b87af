//! The solver's controls.

use yew::prelude::*;

use super::Message;
use super::options::{List, Options};
use super::worker::ListRead;
use crate::logic::named::Named;
use crate::logic::words::scoring::Values;
use crate::web::platform::address;
use crate::web::text::{self, common, monta as t};
use crate::web::widgets::{Choice, button, choices, field, form, on, select, submit};

/// The exercise's examples, each with the list that it needs.
const EXAMPLES: [(&str, List, &str); 7] = [
    ("yoqueiji", List::Classic, ""),
    ("yibttaaa", List::Examples, ""),
    ("bttaaa", List::Examples, ""),
    ("nadameu", List::Examples, ""),
    ("nadalo", List::Examples, ""),
    ("folgauv", List::Classic, "2"),
    ("uv?", List::Classic, ""),
];

pub fn rack(options: &Options, send: &Callback<Message>) -> Html {
    let lists: Vec<List> = List::all().filter(|&list| list != List::Examples || list == options.list).collect();
    let content = html! {
        <>
            <div class="row entry">
                {field(t::LETTERS, "letters", &options.letters, send.reform(Message::Letters))}
                {submit(t::FIND)}
            </div>
            {choices(t::SOURCE, Choice::list(&lists, options.list, List::label, send.reform(Message::List)))}
        </>
    };
    form(on(send, Message::Submit), content)
}

pub fn scoring(options: &Options, send: &Callback<Message>) -> Html {
    let values = Choice::list(
        &[Values::Monta, Values::En, Values::Pt],
        options.values,
        text::values_name,
        send.reform(Message::Values),
    );
    html! {
        <div class="row scoring">
            {field(t::BONUS, "numeric", &options.bonus, send.reform(Message::Bonus))}
            {select(common::VALUES, values)}
            <label class="check">
                <input type="checkbox" checked={options.blanks} onchange={on(send, Message::Blanks(!options.blanks))} />
                {t::BLANKS}
            </label>
        </div>
    }
}

pub fn examples(send: &Callback<Message>) -> Html {
    let example = |(letters, list, bonus): (&str, List, &str)| {
        let label = if bonus.is_empty() { letters.to_owned() } else { t::WITH_BONUS.with(&[&letters, &bonus]) };
        html! {
            <button
                class="button"
                data-kind="chip"
                onclick={on(send, Message::Example(Options::example(letters, list, bonus)))}
            >
                {label}
            </button>
        }
    };
    html! { <fieldset class="examples"><legend>{t::EXAMPLES}</legend>{for EXAMPLES.map(example)}</fieldset> }
}

pub fn bank(list: &ListRead) -> Html {
    let words = list.words.as_deref().map(|words| words.trim_end().replace(' ', ", "));
    html! {
        if let Some(words) = words {
            <details><summary>{t::SEE_BANK.with(&[&list.count])}</summary><p class="bank">{words}</p></details>
        }
    }
}

/// For a rack that finds nothing in the classic bank.
pub fn way_forward(options: &Options, send: &Callback<Message>) -> Html {
    let is_example = EXAMPLES
        .iter()
        .any(|&(letters, list, _)| list == List::Examples && options.letters.trim().eq_ignore_ascii_case(letters));
    html! {
        <>
            <p class="muted">{t::SMALL_BANK}</p>
            <div class="row fill">
                {button("plain", None, t::TRY_DICTIONARY, on(send, Message::List(List::Whole(address::words_language()))))}
                if is_example { {button("plain", None, t::TRY_EXAMPLE_BANK, on(send, Message::List(List::Examples)))} }
            </div>
        </>
    }
}
