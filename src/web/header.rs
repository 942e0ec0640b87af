//! The header: the way home, and every screen of the current game.

use yew::prelude::*;

use super::platform::address::href;
use super::text::{Text, common as t, pages};
use super::widgets::{Icon, icon, tile};
use crate::logic::link::Route;
use crate::logic::saves::Mode;

/// The mode whose archive and statistics a screen leads to. Screens outside the games have none.
fn mode_of(route: &Route) -> Option<Mode> {
    Some(match route {
        Route::Daily(mode, _) | Route::Archive(mode, _) | Route::Stats(mode) => *mode,
        Route::PalpiteFree => Mode::PalpiteFree(1),
        Route::Friend | Route::Challenge(_) => Mode::PalpiteFriend,
        Route::Assistant | Route::Review(_) => Mode::Palpite(1),
        Route::MontaFree => Mode::MontaFree,
        Route::Solver => Mode::Monta,
        Route::QuickDuel | Route::Match | Route::MatchLink(_) | Route::Matches | Route::SavedMatch(_) => Mode::Duelo,
        Route::Home | Route::Rules | Route::Settings | Route::Credits | Route::NotFound => return None,
    })
}

fn title(route: &Route) -> &'static str {
    let text = match (mode_of(route), route) {
        (Some(Mode::Duelo), _) => t::DUELO,
        (Some(Mode::Monta | Mode::MontaFree), _) => t::MONTA,
        (Some(_), _) => t::PALPITE,
        (_, Route::Home) => return "Pecinhas",
        (_, Route::Rules) => t::RULES,
        (_, Route::Settings) => t::SETTINGS,
        (_, Route::Credits) => t::CREDITS,
        _ => pages::NOT_FOUND,
    };
    text.get()
}

fn tabs(route: &Route) -> Vec<(&'static str, Route)> {
    let daily = |boards: u8| (t::BOARDS.item(usize::from(boards) / 2), Route::Daily(Mode::Palpite(boards), None));
    let tab = |label: Text, route| (label.get(), route);
    match mode_of(route) {
        None => Vec::new(),
        Some(Mode::Duelo) => {
            vec![tab(t::MATCH, Route::Match), tab(t::QUICK, Route::QuickDuel), tab(t::MATCHES, Route::Matches)]
        }
        Some(Mode::Monta | Mode::MontaFree) => {
            vec![
                tab(t::TODAY, Route::Daily(Mode::Monta, None)),
                tab(t::FREE, Route::MontaFree),
                tab(t::SOLVER, Route::Solver),
            ]
        }
        Some(_) => vec![
            tab(t::TODAY, daily(1).1),
            daily(2),
            daily(4),
            tab(t::FREE, Route::PalpiteFree),
            tab(t::FRIEND, Route::Friend),
            tab(t::ASSISTANT, Route::Assistant),
        ],
    }
}

fn tools(route: &Route) -> Vec<(Icon, Text, Route)> {
    let mut tools = Vec::new();
    if let Some(mode) = mode_of(route).filter(|&mode| mode != Mode::Duelo) {
        let daily = match mode {
            Mode::Palpite(_) => mode,
            Mode::Monta | Mode::MontaFree => Mode::Monta,
            _ => Mode::Palpite(1),
        };
        tools.extend([
            (Icon::ARCHIVE, t::ARCHIVE, Route::Archive(daily, None)),
            (Icon::STATS, t::STATS, Route::Stats(mode)),
        ]);
    }
    tools.extend([(Icon::RULES, t::RULES, Route::Rules), (Icon::SETTINGS, t::SETTINGS, Route::Settings)]);
    tools
}

pub fn page_title(route: &Route) -> String {
    let tab = tabs(route).into_iter().find(|(_, target)| target == route).map(|(label, _)| label);
    let tool = tools(route).into_iter().find(|(.., target)| target == route).map(|(_, label, _)| label.get());
    let mut parts: Vec<&str> = [tab.or(tool), Some(title(route)), Some("Pecinhas")].into_iter().flatten().collect();
    parts.dedup();
    parts.join(" · ")
}

pub fn view(route: &Route, notices: Html) -> Html {
    let section = match route {
        Route::Challenge(_) => &Route::Friend,
        Route::MatchLink(_) => &Route::Match,
        Route::SavedMatch(_) => &Route::Matches,
        route => route,
    };
    let current = |target: &Route| (target == section).then_some(if target == route { "page" } else { "true" });
    let tool = |(symbol, label, target): (Icon, Text, Route)| {
        html! {
            <a class="button" data-kind="icon" aria-label={label.get()} title={label.get()}
                aria-current={current(&target)} href={href(target)}>{icon(symbol)}</a>
        }
    };
    let tab = |(label, target): (&'static str, Route)| {
        html! {
            <a aria-current={current(&target)} href={href(target)}>{label}</a>
        }
    };
    let tabs = tabs(route);
    html! {
        <header>
            <a class="logo" href="#/" aria-label={t::HOME.get()}>{tile("P".into(), None, "placed")}</a>
            <h1>{title(route)}</h1>
            <div class="tools">{for tools(route).into_iter().map(tool)}</div>
            if !tabs.is_empty() {
                <nav class="tabs" aria-label={t::WAYS_TO_PLAY.get()}>{for tabs.into_iter().map(tab)}</nav>
            }
            <div class="notices">{notices}</div>
        </header>
    }
}
