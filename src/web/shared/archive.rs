//! The calendar of past puzzles.

use yew::prelude::*;

use super::Progress;
use crate::logic::calendar::{Date, Month};
use crate::logic::link::Route;
use crate::logic::saves::Mode;
use crate::logic::words::language::Language;
use crate::web::platform::{address, clock};
use crate::web::text::{self, Text, common as t};
use crate::web::widgets::{Choice, Icon, choices, icon, on};

pub fn archive(mode: Mode, language: Language, month: Option<Month>) -> Html {
    let today = clock::today();
    let (first, last) = (Date::FIRST.month(), today.max(Date::FIRST).month());
    let month = month.unwrap_or(last).min(last).max(first);
    let show = Callback::from(address::show);

    let turn = |symbol, label: Text, to: Month| {
        // Disabling the button would drop the focus, so at either end it stays put.
        let reached = to.min(last).max(first);
        html! {
            <button
                class="button"
                data-kind="icon"
                aria-label={label.get()}
                aria-disabled={(reached != to).then_some("true")}
                onclick={on(&show, Route::Archive(mode, Some(reached)))}
            >
                {icon(symbol)}
            </button>
        }
    };
    let day = |offset| {
        let date = month.first_day().plus(offset);
        let style = format!("grid-column:{}", date.weekday() + 1);
        if date > today {
            return html! { <span {style}>{offset + 1}</span> };
        }
        let progress = Progress::of(mode, language, date);
        let label = format!("{}, {} {}", text::date(date), progress.spoken(), progress.brief);
        html! {
            <a
                class="tile"
                data-look={progress.look()}
                {style}
                aria-label={label}
                aria-current={(date == today).then_some("date")}
                href={address::href(Route::Daily(mode, (date != today).then_some(date)))}
            >
                {offset + 1}
                <sub>{progress.brief}</sub>
            </a>
        }
    };
    let modes = [1, 2, 4].map(Mode::Palpite);
    let choose_mode = show.reform(move |mode| Route::Archive(mode, Some(month)));
    html! {
        <div class="page">
            <h2>{t::ARCHIVE}</h2>
            if mode != Mode::Monta { {choices(t::MODE, Choice::list(&modes, mode, text::mode, choose_mode))} }
            <section class="card">
                <div class="row spread month">
                    {turn(Icon::PREVIOUS, t::PREVIOUS_MONTH, month.plus(-1))}
                    <h3 aria-live="polite">{text::month(month)}</h3>
                    {turn(Icon::NEXT, t::NEXT_MONTH, month.plus(1))}
                </div>
                <div class="calendar">
                    {for (0..7).map(|weekday| html! { <b aria-hidden="true">{t::WEEKDAYS.item(weekday)}</b> })}
                    {for (0..month.length()).map(day)}
                </div>
            </section>
            <p class="muted">{t::ARCHIVE_NOTE}</p>
        </div>
    }
}
