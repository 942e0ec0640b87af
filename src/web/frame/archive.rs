//! The calendar of past puzzles.

use yew::prelude::*;

use super::header::ARCHIVE;
use crate::logic::calendar::{Date, Month};
use crate::logic::saves::Stage;
use crate::logic::screen::{Daily, DayRoute};
use crate::web::card::{Card, Way};
use crate::web::hooks::{on, use_page, use_revision, use_saved};
use crate::web::shared::Progress;
use crate::web::text::{Label, Text, common as t, dates};
use crate::web::widgets::{Button, Choice, Choices, Icon, Kind, TileView};

texts! {
    PREVIOUS_MONTH: "Mês anterior", "Previous month";
    NEXT_MONTH: "Próximo mês", "Next month";
    NOTE: "Jogue qualquer dia que já passou. Só o de hoje conta para a sequência.",
        "Play any day gone by. Only today's counts toward your streak.";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub card: &'static Card,
    pub daily: Daily,
    pub month: Option<Month>,
}

#[component]
pub fn Archive(&Props { card, daily, month }: &Props) -> Html {
    let (page, today) = (use_page(), use_revision().today);
    let (language, words) = (page.language(), page.words());
    let (first, last) = (Date::FIRST.month(), today.max(Date::FIRST).month());
    let month = month.unwrap_or(last).clamp(first, last);
    let days = use_saved((daily, words, month), |_, saves| {
        let dates = (0..month.length()).map(|offset| month.first_day().plus(offset));
        dates.map(|date| (date, Progress::of(daily.mode, words, date, saves))).collect::<Vec<_>>()
    });

    let show = page.show().reform(move |route: DayRoute| route.address(card.root));
    let turn = |icon, label: Text, to: Month| {
        let on_press = on(&show, DayRoute::Archive(daily, Some(to)));
        html! { <Button kind={Kind::Icon} {icon} label={label.get(language)} disabled={to < first || to > last} {on_press} /> }
    };
    let day = |(date, progress): &(Date, Progress)| {
        let (date, style) = (*date, format!("grid-column:{}", date.weekday() + 1));
        if date > today {
            return html! { <span {style}>{date.day()}</span> };
        }
        html! {
            <a
                class="tile"
                data-look={progress.look().name()}
                {style}
                aria-current={(date == today).then_some("date")}
                href={page.href(daily.address((date != today).then_some(date)))}
            >
                <span aria-hidden="true">{date.day()}</span>
                <span class="unseen">{format!("{}, {} ", dates::date(date, language), progress.label().get(language))}</span>
                <sub>{&progress.brief}</sub>
            </a>
        }
    };
    let legend = |(stage, is_late_win)| {
        let sample = Progress { stage: Some(stage), is_late_win, brief: String::new() };
        html! { <li><TileView look={sample.look()} />{sample.label().get(language)}</li> }
    };
    let choose_way = show.reform(move |way: &Way| DayRoute::Archive(way.daily(), Some(month)));
    let choose_words =
        page.show().reform(move |words| DayRoute::Archive(daily, Some(month)).address(card.root).in_language(words));
    html! {
        <div class="page records">
            <h2>{ARCHIVE.get(language)}</h2>
            <div class="row fill">
                if let Some(way) = card.way(daily.mode).filter(|_| card.daily_ways().count() > 1) {
                    <Choices
                        label={t::MODE.get(language)}
                        options={Choice::list(card.daily_ways(), way, |way| way.label.get(language).into(), &choose_way)}
                    />
                }
                <Choices label={t::WORDS_LANGUAGE.get(language)} options={Choice::all(words, language, &choose_words)} />
            </div>
            <section class="card">
                <div class="row spread month">
                    {turn(Icon::PREVIOUS, PREVIOUS_MONTH, month.plus(-1))}
                    <h3 aria-live="polite">{dates::month(month, language)}</h3>
                    {turn(Icon::NEXT, NEXT_MONTH, month.plus(1))}
                </div>
                <div class="calendar">
                    {for dates::WEEKDAYS.map(|weekday| html! { <b aria-hidden="true">{weekday.get(language)}</b> })}
                    {for days.iter().map(day)}
                </div>
                <ul class="row calendar-key" aria-hidden="true">
                    {for [(Stage::Won, false), (Stage::Won, true), (Stage::Begun, false), (Stage::Lost, false)].map(legend)}
                </ul>
            </section>
            <p class="muted">{NOTE.get(language)}</p>
        </div>
    }
}
