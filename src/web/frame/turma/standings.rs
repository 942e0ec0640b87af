//! The card of results: a day's, or the ranking of a week or a month.

use yew::prelude::*;

use super::day::DayResults;
use super::ranking::RankingView;
use crate::logic::calendar::Date;
use crate::logic::turma::{Action, Period, Table};
use crate::logic::words::language::Language;
use crate::web::hooks::on;
use crate::web::text::{Label, Text, common as t, dates};
use crate::web::widgets::{Button, Choice, Choices, Icon, Kind};

texts! {
    PERIOD: "Período", "Period";
    EARLIER: "Anterior", "Earlier";
    LATER: "Seguinte", "Later";
}

impl Label for Period {
    fn label(self) -> Text {
        match self {
            Period::Day => text!("Dia", "Day"),
            Period::Week => text!("Semana", "Week"),
            Period::Month => text!("Mês", "Month"),
        }
    }
}

pub fn card(table: &Table, today: Date, act: &Callback<Action>, language: Language) -> Html {
    let periods = [Period::Day, Period::Week, Period::Month];
    let periods =
        Choice::list(periods, table.period, |period| period.label().get(language).into(), &act.reform(Action::See));
    let turn = |icon, label: Text, periods| {
        let (disabled, on_press) = (table.turned(periods).is_none(), on(act, Action::Turn(periods)));
        html! { <Button kind={Kind::Icon} {icon} label={label.get(language)} {disabled} {on_press} /> }
    };
    let (first, last) = table.span();
    let span = match table.period {
        Period::Day if first == today => t::TODAY.get(language).to_owned(),
        Period::Day => dates::date(first, language),
        Period::Week => dates::span(first, last, language),
        Period::Month => dates::month(first.month(), language),
    };
    html! {
        <section class="card standings">
            <Choices label={PERIOD.get(language)} options={periods} />
            <div class="row spread">
                {turn(Icon::PREVIOUS, EARLIER, -1)}
                <h2 aria-live="polite">{&span}</h2>
                {turn(Icon::NEXT, LATER, 1)}
            </div>
            if table.period == Period::Day {
                <DayResults games={table.day.0.clone()} words={table.language} date={first} />
            } else {
                <RankingView
                    ranking={table.ranking.clone()}
                    period={table.period}
                    contest={table.contest}
                    words={table.language}
                    {span}
                    on_contest={act.reform(Action::OnlyContest)}
                />
            }
        </section>
    }
}
