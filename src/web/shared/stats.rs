//! The statistics of one mode in one language.

use yew::prelude::*;

use crate::logic::link::Route;
use crate::logic::named::Named;
use crate::logic::saves::{MOST_HINTS_CHARTED, Mode};
use crate::logic::words::language::Language;
use crate::web::platform::changes::{self, Change};
use crate::web::platform::storage::{self, history};
use crate::web::platform::{address, clock};
use crate::web::text::{self, common as t};
use crate::web::widgets::{Choice, bars, choices, figures, select};

pub fn stats(mode: Mode, language: Language) -> Html {
    let stats = history().stats(mode, language, clock::today());
    let is_palpite = |mode: Mode| mode.boards() > 0;
    let modes: Vec<Mode> =
        Mode::all().filter(|&other| other != Mode::Duelo && is_palpite(other) == is_palpite(mode)).collect();
    let show_mode = Callback::from(|mode| address::show(Route::Stats(mode)));
    let show_language = Callback::from(move |language| {
        address::rewrite(&address::in_language(Route::Stats(mode), language).to_string());
        changes::announce(Change::Address);
    });

    let open_ended = |count| if !is_palpite(mode) && count == MOST_HINTS_CHARTED { "+" } else { "" };
    let rows = stats.chart.iter().enumerate().skip(is_palpite(mode).into());
    let rows = rows.map(|(count, &wins)| (format!("{count}{}", open_ended(count)), wins)).collect();
    html! {
        <div class="page">
            <h2>{t::STATS}</h2>
            <div class="row fill">
                {select(t::MODE, Choice::list(&modes, mode, text::mode, show_mode))}
                {choices(t::WORDS_LANGUAGE, Choice::list(&[Language::Pt, Language::En], language, text::language_name, show_language))}
            </div>
            <section class="card">
                {figures(&[(t::GAMES, stats.games), (t::WINS, stats.wins), (t::STREAK, stats.streak), (t::BEST_STREAK, stats.best_streak)])}
                {bars(if is_palpite(mode) { t::BY_GUESSES } else { t::BY_HINTS }, rows)}
            </section>
            {safari_note()}
        </div>
    }
}

pub fn safari_note() -> Html {
    html! { if storage::is_cleared_when_unused() { <p class="notice">{t::SAFARI_CLEARS}</p> } }
}
