//! The one message for her whole day.

use yew::prelude::*;

use super::text::{self, NAME_TOO_LONG};
use crate::logic::calendar::Date;
use crate::logic::turma::{DayMessage, OwnDay, OwnDayAction};
use crate::logic::words::language::Language;
use crate::web::hooks::{Page, on, use_page, use_screen, use_ticks};
use crate::web::platform::address_bar;
use crate::web::text::common as t;
use crate::web::widgets::{Field, FieldKind, Share};

texts! {
    YOUR_NAME: "Seu nome", "Your name";
    COPY: "Copiar o meu dia", "Copy my day";
    SEND: "Mandar", "Send";
    NOTHING_YET: "Ainda não joguei hoje. Bora?", "I haven't played yet today. Shall we?";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Of the words.
    pub language: Language,
    pub date: Date,
}

#[component]
pub fn OwnDayView(&Props { language: words, date }: &Props) -> Html {
    let (page, screen) = (use_page(), use_screen::<OwnDay>((words, date)));
    let (language, state) = (page.language(), screen.state());
    use_ticks(state.is_counting.then_some(0), on(&screen.act, OwnDayAction::CountOn));
    let message = message(&state.message, words, date, &page);
    html! {
        <div class="stack">
            <p class="bubble">{&message}</p>
            <Field
                label={YOUR_NAME.get(language)}
                kind={FieldKind::Name}
                value={state.typed_name.clone()}
                on_input={screen.act.reform(OwnDayAction::TypeName)}
            />
            if state.name_is_too_long() { <p class="refused" role="alert">{NAME_TOO_LONG.get(language)}</p> }
            <Share
                label={SEND.get(language)}
                copy_label={COPY.get(language)}
                {message}
                link={address_bar::absolute(&state.message.address)}
            />
        </div>
    }
}

fn message(DayMessage { streak, results, .. }: &DayMessage, words: Language, date: Date, page: &Page) -> String {
    let language = page.language();
    let number = t::NUMBER.with(language, &[&date.puzzle().unwrap_or(1)]);
    let streak = if *streak > 0 { format!(" 🔥{streak}") } else { String::new() };
    let mut lines = vec![format!("Pecinhas {number} ({}){streak}", t::LANGUAGE_CODE.get(words))];
    lines.extend(
        results.iter().map(|(contest, brief)| format!("{} {} {brief}", contest.symbol, text::title(contest, page))),
    );
    lines.extend(results.is_empty().then(|| NOTHING_YET.get(language).to_owned()));
    lines.join("\n")
}
