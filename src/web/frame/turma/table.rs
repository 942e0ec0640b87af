//! The table's screen.

use yew::prelude::*;

use super::chat::ChatIntake;
use super::day::DayResults;
use super::own_day::OwnDayView;
use super::people::PeopleList;
use super::ranking::RankingView;
use super::text;
use crate::logic::turma::{Action, Opening, Period, Table};
use crate::logic::words::language::Language;
use crate::web::hooks::{on, use_page, use_revision, use_screen};
use crate::web::platform::address_bar;
use crate::web::text::{Label, Text, common as t, dates};
use crate::web::widgets::{Button, Choice, Choices, Downloading, Icon, Kind, Link, StatusLine};

texts! {
    STRANGER: "{0} mandou o resultado do dia", "{0} has sent the day's results";
    STRANGER_NOTE: "Ponha na sua turma para comparar os jogos, todo dia.", "Add them to your table, and compare your games every day.";
    WELCOME: "Pôr na turma", "Add to my table";
    WELCOME_AND_PLAY: "Pôr na turma e jogar", "Add to my table and play";
    PERIOD: "Período", "Period";
    EARLIER: "Anterior", "Earlier";
    LATER: "Seguinte", "Later";
    SPAN: "{0} a {1}", "{0} to {1}";
    MY_DAY: "Meu dia", "My day";
    EMPTY: "Mande o seu dia para a família e os amigos. Quando eles mandarem o deles, abra o link: cada um aparece aqui.",
        "Send your day to family and friends. When they send theirs, open the link: each of them will show up here.";
    TRUST: "Não tem servidor: os resultados viajam nos links, na base da confiança.",
        "There is no server: results travel in the links, and rest on trust.";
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

#[derive(PartialEq, Properties)]
pub struct Props {
    pub opening: Opening,
}

#[component]
pub fn TableView(Props { opening }: &Props) -> Html {
    let (page, today, screen) = (use_page(), use_revision().today, use_screen::<Table>(opening.clone()));
    let (language, table, act) = (page.language(), screen.state(), &screen.act);
    use_effect_with(table.leads_to.clone(), |game| game.iter().for_each(address_bar::go_to));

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
        Period::Week => SPAN.with(language, &[&dates::date(first, language), &dates::date(last, language)]),
        Period::Month => dates::month(first.month(), language),
    };
    html! {
        <div class="page turma">
            <div class="stack">
                if let Some(name) = table.stranger() {
                    {welcome(&text::name(name, language), table.is_newcomer, act, language)}
                }
                <StatusLine status={table.status.map(|note| text::note(note, language))} />
                if let Some(waiting) = table.waiting { <Downloading {waiting} /> }
                if let Some(to) = table.first_game.clone().filter(|_| table.stranger().is_none()) {
                    <Link kind={Kind::Primary} label={t::PLAY_TODAY.get(language)} {to} />
                }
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
                    if table.people.is_empty() { <p class="muted">{EMPTY.get(language)}</p> }
                </section>
            </div>
            <div class="stack">
                <section class="card">
                    <h2>{MY_DAY.get(language)}</h2>
                    <OwnDayView language={table.language} date={today} />
                </section>
                <ChatIntake on_text={act.reform(Action::Paste)} />
                if !table.people.is_empty() { <PeopleList people={table.people.clone()} {act} /> }
                <Choices label={t::WORDS_LANGUAGE.get(language)} options={Choice::all(table.language, language, &act.reform(Action::Words))} />
                <p class="muted">{TRUST.get(language)}</p>
            </div>
        </div>
    }
}

fn welcome(name: &str, is_newcomer: bool, act: &Callback<Action>, language: Language) -> Html {
    let label = if is_newcomer { WELCOME_AND_PLAY } else { WELCOME }.get(language);
    html! {
        <section class="card welcome">
            <div class="frieze" />
            <h2>{STRANGER.with(language, &[&name])}</h2>
            <p>{STRANGER_NOTE.get(language)}</p>
            <Button kind={Kind::Primary} {label} on_press={on(act, Action::Welcome)} />
        </section>
    }
}
