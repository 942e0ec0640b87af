//! The part that holds the family table, the day's message and the bringing of a streak.

mod bring;
mod chat;
mod comparison;
mod day;
mod own_day;
mod people;
mod ranking;
mod standings;
mod table;
mod text;

use yew::prelude::*;

use crate::logic::calendar::Date;
use crate::logic::turma::Opening;
use crate::web::platform::parts::Part;
use crate::web::shared::{BRING_STREAK, OWN_DAY};

pub const TURMA: Part = Part::Screens(|address, language| {
    let table = |token: Option<&str>| html! { <table::TableView opening={Opening { token: token.map(Into::into), language }} /> };
    match address.segments()[..] {
        [OWN_DAY, date] => Some(html! { <own_day::OwnDayView {language} date={Date::parse(date)?} /> }),
        [BRING_STREAK] => Some(html! { <bring::BringStreak words={language} /> }),
        [_] => Some(table(None)),
        [_, token] => Some(table(Some(token))),
        _ => None,
    }
});
