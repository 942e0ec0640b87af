//! The three games, with the state of today's puzzles.

use yew::prelude::*;

use super::settings::page_language_choice;
use crate::logic::link::Route;
use crate::logic::rack::Rack;
use crate::logic::saves::Mode;
use crate::logic::words::language::Language;
use crate::logic::words::scoring::Values;
use crate::web::platform::storage::history;
use crate::web::platform::{address, clock, preferences};
use crate::web::shared::{Progress, safari_note};
use crate::web::text::{self, Text, common as t, pages};
use crate::web::widgets::{link, valued_tiles, word_tiles};

pub fn home(language: Language) -> Html {
    let today = clock::today();
    let daily = |mode: Mode| {
        let progress = Progress::of(mode, language, today);
        let label = if mode.boards() > 1 { text::mode(mode) } else { t::TODAY.to_string() };
        let kind = if mode.boards() > 1 || progress.is_over() { "plain" } else { "primary" };
        html! {
            <a class="button" data-kind={kind} href={address::href(Route::Daily(mode, None))}>
                {label}<span class="unseen">{format!(": {}, {} ", text::game(mode), progress.spoken())}</span>
                if !progress.brief.is_empty() {
                    <span class="badge" data-look={progress.look()}>{progress.brief}</span>
                }
            </a>
        }
    };
    let card = |mode: Mode, pitch: Text, art: Html, ways: Vec<Html>| {
        let route = if mode.is_daily() { Route::Daily(mode, None) } else { Route::Match };
        let streak = if mode.is_daily() { history().daily_streak(mode, language, today) } else { 0 };
        html! {
            <section class="card game">
                <div class="art">{art}</div>
                <div class="row spread">
                    <h2><a href={address::href(route)}>{text::game(mode)}</a></h2>
                    if streak > 0 { <b class="streak">{t::STREAK_OF.with(&[&streak])}</b> }
                </div>
                <p>{pitch}</p>
                <div class="row fill">{ways}</div>
            </section>
        }
    };
    let valued =
        |word: &str, values| valued_tiles(Rack::from_faces(word).as_ref().map_or(&[], Rack::tiles), values, &|_| false);
    let duel = |side| valued(pages::DUELO_ART.item(side), text::language().values());
    html! {
        <div class="page home">
            <p class="tagline">{pages::TAGLINE}</p>
            {card(Mode::Palpite(1), pages::PALPITE_PITCH, word_tiles(pages::PALPITE_ART.get(), "Pe_PP"),
                [1, 2, 4].map(|boards| daily(Mode::Palpite(boards))).into())}
            {card(Mode::Monta, pages::MONTA_PITCH, valued(pages::MONTA_ART.get(), Values::Monta),
                vec![daily(Mode::Monta), link("plain", t::SOLVER, Route::Solver)])}
            {card(Mode::Duelo, pages::DUELO_PITCH, html! { <>{duel(0)}<b>{"×"}</b>{duel(1)}</> },
                vec![link("primary", t::MATCH, Route::Match), link("plain", pages::QUICK_DUEL, Route::QuickDuel)])}
            <div class="foot">
                if preferences::has_played() { {safari_note()} }
                {page_language_choice()}
                {link("quiet", t::CREDITS, Route::Credits)}
            </div>
        </div>
    }
}
