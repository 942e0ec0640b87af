//! Dates in words.

use super::sentence::Text;
use crate::logic::calendar::{Date, Month};
use crate::logic::words::language::Language;

/// From Sunday.
pub const WEEKDAYS: [Text; 7] = [
    text!("dom", "Sun"),
    text!("seg", "Mon"),
    text!("ter", "Tue"),
    text!("qua", "Wed"),
    text!("qui", "Thu"),
    text!("sex", "Fri"),
    text!("sáb", "Sat"),
];

const MONTHS: [Text; 12] = [
    text!("janeiro", "January"),
    text!("fevereiro", "February"),
    text!("março", "March"),
    text!("abril", "April"),
    text!("maio", "May"),
    text!("junho", "June"),
    text!("julho", "July"),
    text!("agosto", "August"),
    text!("setembro", "September"),
    text!("outubro", "October"),
    text!("novembro", "November"),
    text!("dezembro", "December"),
];

fn month_name(month: Month, language: Language) -> &'static str {
    MONTHS[month.number as usize - 1].get(language)
}

pub fn month(month: Month, language: Language) -> String {
    text!("{0} de {1}", "{0} {1}").with(language, &[&month_name(month, language), &month.year])
}

pub fn date(date: Date, language: Language) -> String {
    let text = if date.day() == 1 { text!("{0}º de {1}", "{1} {0}") } else { text!("{0} de {1}", "{1} {0}") };
    text.with(language, &[&date.day(), &month_name(date.month(), language)])
}

/// From one day to another. A month that they share is named once.
pub fn span(first: Date, last: Date, language: Language) -> String {
    let (from, to) = match language {
        _ if first.month() != last.month() => (date(first, language), date(last, language)),
        Language::Pt if first.day() == 1 => ("1º".to_owned(), date(last, language)),
        Language::Pt => (first.day().to_string(), date(last, language)),
        Language::En => (date(first, language), last.day().to_string()),
    };
    text!("{0} a {1}", "{0} to {1}").with(language, &[&from, &to])
}
