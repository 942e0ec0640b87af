//! The part that says what a word means: on a page of its own, in a sheet over a game, or in a line.

use yew::prelude::*;

use crate::logic::escape::escape;
use crate::logic::named::Named;
use crate::logic::screen::{Lookup, Place, Question, Waiting};
use crate::logic::words::language::Language;
use crate::logic::words::meaning::{Meaning, Relation};
use crate::logic::words::word::Word;
use crate::web::hooks::{on, use_language, use_screen};
use crate::web::platform::parts::Part;
use crate::web::text::common as t;
use crate::web::widgets::{Busy, Failure, OutsideLink};

texts! {
    NO_MEANING: "Ainda não temos o significado desta palavra.", "We have no meaning for this word yet.";
    FAILED: "Não deu para baixar o significado. Confira a internet.", "The meaning could not be downloaded. Check your connection.";
    WIKTIONARY: "{0} no Wikcionário", "{0} on Wiktionary";
}

pub const MEANINGS: Part = Part::Screens(|address, words| {
    let question = Question::parse(address, words)?;
    Some(match question.place {
        Place::Page => html! { <div class="page"><div class="card"><Entries {question} /></div></div> },
        Place::Sheet => html! { <Entries {question} /> },
        Place::Line => html! { <FirstSense {question} /> },
    })
});

#[derive(PartialEq, Properties)]
struct Props {
    question: Question,
}

#[component]
fn Entries(Props { question }: &Props) -> Html {
    let (language, lookup) = (use_language(), use_screen::<Lookup>(question.clone()));
    let state = lookup.state();
    let meanings = state.meanings.as_deref().unwrap_or_default();
    let first = meanings.first();
    let entry = |meaning: &Meaning| {
        // The title has just said it.
        let is_obvious = meanings.len() == 1 && meaning.relation == Relation::Itself;
        let is_titled = question.place == Place::Page || meaning.form == question.word;
        html! {
            <section class="senses">
                if !(is_obvious && is_titled) { <h3>{meaning.form.upper()}{relation(meaning, language)}</h3> }
                <ol lang={t::LANGUAGE_TAG.get(question.language)} data-single={(meaning.senses.len() == 1).then_some("")}>
                    {for meaning.senses.iter().map(|sense| html! { <li>{sense}</li> })}
                </ol>
            </section>
        }
    };
    html! {
        <>
            if question.place == Place::Page {
                <h2 class="headword">{first.map_or(&question.word, |meaning| &meaning.form).upper()}</h2>
            }
            <div class="stack" aria-live="polite">
                {match &state.meanings {
                    Ok(meanings) if meanings.is_empty() => html! { <p>{NO_MEANING.get(language)}</p> },
                    Ok(meanings) => meanings.iter().map(entry).collect(),
                    Err(Waiting::Loading(_)) => html! { <Busy label={t::LOADING.get(language)} /> },
                    Err(Waiting::Failed) => html! { <Failure message={FAILED.get(language)} on_retry={on(&lookup.act, ())} /> },
                }}
            </div>
            {wiktionary(first.map_or(&question.word, |meaning| &meaning.headword), question.language, language)}
        </>
    }
}

/// It follows the word on its line, and is silent about trouble: the word's sheet tells of that.
#[component]
fn FirstSense(Props { question }: &Props) -> Html {
    let (language, lookup) = (use_language(), use_screen::<Lookup>(question.clone()));
    let state = lookup.state();
    let Some(meaning) = state.meanings.iter().flatten().next() else { return Html::default() };
    html! { <>{relation(meaning, language)}{": "}<span lang={t::LANGUAGE_TAG.get(question.language)}>{meaning.senses.first()}</span></> }
}

/// What follows a form, as in ", do verbo CORRER".
fn relation(meaning: &Meaning, language: Language) -> String {
    let phrase = match meaning.relation {
        Relation::Itself => return String::new(),
        Relation::Plural => text!(", plural de {0}", ", plural of {0}"),
        Relation::Feminine => text!(", feminino de {0}", ", feminine of {0}"),
        Relation::FemininePlural => text!(", feminino plural de {0}", ", feminine plural of {0}"),
        Relation::VerbForm => text!(", do verbo {0}", ", from the verb {0}"),
        Relation::Comparative => text!(", comparativo de {0}", ", comparative of {0}"),
        Relation::Superlative => text!(", superlativo de {0}", ", superlative of {0}"),
        Relation::Diminutive => text!(", diminutivo de {0}", ", diminutive of {0}"),
        Relation::Spelling => text!(", outro jeito de escrever {0}", ", another way to write {0}"),
    };
    phrase.with(language, &[&meaning.headword.upper()])
}

fn wiktionary(word: &Word, words: Language, language: Language) -> Html {
    let href = format!("https://{}.wiktionary.org/wiki/{}", words.name(), escape(word.as_str()));
    html! { <p class="further"><OutsideLink label={WIKTIONARY.with(language, &[&word.upper()])} {href} /></p> }
}
