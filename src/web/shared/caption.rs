//! Saying which puzzle is on the screen.

use yew::prelude::*;

use crate::logic::saves::GameId;
use crate::logic::screen::{Caption, DayProblem, OtherDay};
use crate::web::hooks::{use_language, use_page};
use crate::web::text::{Label, Text, common as t, dates};
use crate::web::widgets::{Kind, Link, Notice};

#[derive(PartialEq, Properties)]
pub struct CaptionProps {
    pub caption: Caption,
}

/// Names the puzzle, and leads to the other day's when two are open around midnight.
#[component]
pub fn CaptionView(&CaptionProps { caption: Caption { id, other_day } }: &CaptionProps) -> Html {
    let page = use_page();
    let (language, GameId { mode, serial, .. }) = (page.language(), id);
    let mut parts = Vec::new();
    if let Some(date) = id.date() {
        parts.extend([t::NUMBER.with(language, &[&serial]), dates::date(date, language)]);
    }
    parts.extend((id.language != language).then(|| t::words_in(id.language).get(language).to_owned()));
    let other_day = other_day.map(|other_day| match other_day {
        // Today's date makes it another address, for a screen that has been open since yesterday.
        OtherDay::NewDay(today) => (t::PLAY_TODAY, Some(today)),
        OtherDay::Today => (text!("Ir para hoje", "Go to today"), None),
        OtherDay::YesterdayIsOpen(date) => (text!("Terminar o de ontem", "Finish yesterday's"), Some(date)),
    });
    html! {
        <>
            if !parts.is_empty() { <span class="caption">{parts.join(" · ")}</span> }
            if let Some(((label, date), way)) = other_day.zip(page.way(mode)) {
                <Link kind={Kind::Quiet} label={label.get(language)} to={way.daily().address(date)} />
            }
        </>
    }
}

impl Label for DayProblem {
    fn label(self) -> Text {
        match self {
            DayProblem::ClockEarly => text!(
                "Os jogos do dia começam em 1º de dezembro de 2026, e seu relógio marca uma data anterior.",
                "The daily games begin on 1 December 2026, and your clock shows an earlier date."
            ),
            DayProblem::BeforeFirst => text!(
                "Os jogos do dia começaram em 1º de dezembro de 2026. Aqui está o de hoje.",
                "The daily games began on 1 December 2026. Here is today's."
            ),
            DayProblem::NotYet => {
                text!("Esse dia ainda não chegou. Aqui está o de hoje.", "That day has not come yet. Here is today's.")
            }
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct DayNoticeProps {
    pub problem: Option<DayProblem>,
}

/// Says why the screen shows another game than its address asks for, if it does.
#[component]
pub fn DayNotice(DayNoticeProps { problem }: &DayNoticeProps) -> Html {
    let language = use_language();
    html! { if let Some(problem) = problem { <Notice message={problem.label().get(language)} /> } }
}
