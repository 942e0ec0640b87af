//! The header: the way home, and every screen of the current game.

use yew::prelude::*;

use super::notices::Notices;
use crate::logic::link::{self, Address};
use crate::logic::named::Named;
use crate::logic::screen::{DayRoute, Question};
use crate::web::card::{Card, Tab};
use crate::web::hooks::{Page, use_page};
use crate::web::text::{Label, Text, common as t};
use crate::web::widgets::{Icon, Kind, Link, Look, TileView};

texts! {
    HOME: "Pecinhas: início", "Pecinhas: home";
    WAYS_TO_PLAY: "Modos de jogo", "Ways to play";
    NOT_FOUND: "Página não encontrada", "Page not found";
    MEANING: "Significado", "Meaning";
    ARCHIVE: "Dias anteriores", "Past days";
    STATS: "Estatísticas", "Statistics";
}

impl Label for link::Page {
    fn label(self) -> Text {
        match self {
            link::Page::Home => text!("Pecinhas", "Pecinhas"),
            link::Page::Rules => t::RULES,
            link::Page::Settings => text!("Ajustes", "Settings"),
            link::Page::Table => text!("Turma", "Turma"),
            link::Page::Credits => text!("Créditos", "Credits"),
        }
    }
}

struct Tool {
    icon: Icon,
    label: Text,
    to: Address,
}

fn title(page: &Page, is_found: bool) -> Text {
    match page.game() {
        _ if !is_found => NOT_FOUND,
        Some(card) => card.name,
        None if page.address.is_within(Question::ROOT) => MEANING,
        None => link::Page::from_name(page.address.segments()[0]).unwrap_or(link::Page::Home).label(),
    }
}

pub fn document_title(page: &Page, is_found: bool) -> String {
    let tab = page.game().and_then(|card| card.tab_of(&page.address)).map(|tab| tab.label);
    let tool = tools(page).into_iter().find(|tool| tool.to.path() == page.address.path()).map(|tool| tool.label);
    let parts = [tab.or(tool), Some(title(page, is_found)), Some(link::Page::Home.label())];
    let mut parts: Vec<&str> = parts.into_iter().flatten().map(|part| part.get(page.language())).collect();
    parts.dedup();
    parts.join(" · ")
}

fn tools(page: &Page) -> Vec<Tool> {
    let game = page.game();
    let mut tools = game.and_then(|card| record_tools(card, &page.address)).map(Vec::from).unwrap_or_default();
    let settings = link::Page::Settings;
    tools.extend([
        Tool { icon: Icon::RULES, label: t::RULES, to: game.map_or(link::Page::Rules.address(), Card::rules) },
        Tool { icon: Icon::SETTINGS, label: settings.label(), to: settings.address() },
    ]);
    tools
}

/// The calendar and the statistics of the way that is being played, or else of the game's first.
fn record_tools(card: &Card, address: &Address) -> Option<[Tool; 2]> {
    let first = card.daily_ways().next()?;
    let way = match card.day_route(address) {
        Some(DayRoute::Puzzle(daily, _) | DayRoute::Archive(daily, _)) => card.way(daily.mode),
        Some(DayRoute::Stats(mode)) => card.way(mode),
        None => card.tab_of(address).and_then(|tab| card.ways.iter().find(|way| way.path == tab.path)),
    };
    let daily = way.filter(|way| way.mode.is_daily).unwrap_or(first).daily();
    Some([
        Tool { icon: Icon::ARCHIVE, label: ARCHIVE, to: DayRoute::Archive(daily, None).address(card.root) },
        Tool { icon: Icon::STATS, label: STATS, to: DayRoute::Stats(way.unwrap_or(first).mode).address(card.root) },
    ])
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_found: bool,
    pub on_reopen: Callback<()>,
}

#[component]
pub fn Header(Props { is_found, on_reopen }: &Props) -> Html {
    let page = use_page();
    let (language, game) = (page.language(), page.game());
    let tool = |Tool { icon, label, to }| html! { <Link kind={Kind::Icon} {icon} label={label.get(language)} {to} /> };
    let section = game.and_then(|card| card.tab_of(&page.address)).map(|tab| tab.path);
    let tab = |tab: &Tab| {
        let is_here = tab.path == page.address.path();
        // Following its link would drop what the address holds. Opening the screen again may bring a new day's puzzle.
        let onclick = is_here.then(|| on_reopen.reform(|click: MouseEvent| click.prevent_default()));
        let current = (section == Some(tab.path)).then_some(if is_here { "page" } else { "true" });
        html! { <a aria-current={current} href={page.href(Address::new(tab.path))} {onclick}>{tab.label.get(language)}</a> }
    };
    html! {
        <header data-motif={game.map(Card::motif_name)} style={game.map(Card::style)}>
            <a class="logo" href="#/" aria-label={HOME.get(language)}><TileView face="P" look={Look::Placed} /></a>
            <h1>{title(&page, *is_found).get(language)}</h1>
            <div class="tools">{for tools(&page).into_iter().map(tool)}</div>
            if let Some(card) = game.filter(|card| card.tabs.len() > 1) {
                <nav class="tabs" aria-label={WAYS_TO_PLAY.get(language)}>{for card.tabs.iter().map(tab)}</nav>
            }
            <Notices />
        </header>
    }
}
