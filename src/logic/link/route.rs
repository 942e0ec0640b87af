//! The part of an address after its `#`. A released route keeps its meaning for good.

use std::fmt;

use crate::logic::calendar::{Date, Month};
use crate::logic::escape::{escape, unescape};
use crate::logic::named::Named;
use crate::logic::saves::{GameId, Mode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Rules,
    Settings,
    Credits,
    /// Without a date, today's puzzle.
    Daily(Mode, Option<Date>),
    /// Without a month, the present one.
    Archive(Mode, Option<Month>),
    Stats(Mode),
    PalpiteFree,
    Friend,
    Challenge(String),
    Assistant,
    Review(GameId),
    MontaFree,
    Solver,
    QuickDuel,
    Match,
    MatchLink(String),
    Matches,
    SavedMatch(GameId),
    NotFound,
}

const FIXED: [(Route, &str); 12] = [
    (Route::Home, ""),
    (Route::Rules, "regras"),
    (Route::Settings, "ajustes"),
    (Route::Credits, "creditos"),
    (Route::PalpiteFree, "palpite/livre"),
    (Route::Friend, "palpite/amigo"),
    (Route::Assistant, "palpite/ajuda"),
    (Route::MontaFree, "monta/livre"),
    (Route::Solver, "monta/resolver"),
    (Route::QuickDuel, "duelo"),
    (Route::Match, "duelo/partida"),
    (Route::Matches, "duelo/historico"),
];

const DAILY: [(Mode, &str); 4] = [
    (Mode::Palpite(1), "palpite"),
    (Mode::Palpite(2), "palpite/dupla"),
    (Mode::Palpite(4), "palpite/quadra"),
    (Mode::Monta, "monta"),
];

/// A route with its parameters, as in `#/monta/resolver?letras=casa`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub route: Route,
    query: String,
}

impl Address {
    pub fn new(route: Route) -> Address {
        Address { route, query: String::new() }
    }

    /// Forgives what chat apps do to a link: punctuation at its end, and a parameter added with `?` or `&`.
    pub fn parse(fragment: &str) -> Address {
        let fragment = fragment.trim_start_matches(['#', '/']).trim_end_matches(['.', ',', '!', ';', ')']);
        let (path, query) = fragment.split_once(['?', '&']).unwrap_or((fragment, ""));
        let mut address = Address { route: Route::NotFound, query: query.to_owned() };
        address.route = address.route_of(path.trim_end_matches(['.', '/'])).unwrap_or(Route::NotFound);
        address
    }

    fn route_of(&self, path: &str) -> Option<Route> {
        let daily = |wanted: &str| DAILY.iter().find(|(_, path)| *path == wanted).map(|&(mode, _)| mode);
        if let Some((route, _)) = FIXED.iter().find(|(_, fixed)| *fixed == path) {
            return Some(route.clone());
        }
        if let Some(mode) = daily(path) {
            return Some(Route::Daily(mode, None));
        }
        let (parent, last) = path.rsplit_once('/')?;
        let mode = || {
            let named = self.get("jogo").and_then(|name| Mode::from_name(&name));
            named.filter(|mode| mode.name().starts_with(parent)).or(daily(parent))
        };
        let month = || Some(Date::parse(&(self.get("mes")? + "-01"))?.month());
        Some(match (parent, last) {
            ("palpite" | "monta", "arquivo") => Route::Archive(mode().filter(|mode| mode.is_daily())?, month()),
            ("palpite" | "monta", "estatisticas") => Route::Stats(mode()?),
            ("palpite", "desafio") => Route::Challenge(String::new()),
            ("palpite/desafio", token) => Route::Challenge(token.to_owned()),
            ("palpite/revisao", id) => Route::Review(GameId::parse(&unescape(id))?),
            ("duelo/partida", token) => Route::MatchLink(token.to_owned()),
            ("duelo/historico", id) => Route::SavedMatch(GameId::parse(&unescape(id))?),
            _ => Route::Daily(daily(parent)?, Some(Date::parse(last)?)),
        })
    }

    pub fn get(&self, name: &str) -> Option<String> {
        let value = self.query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
        // A bare `?` is a blank tile, unless it begins another parameter.
        let value = value.split_once('=').and_then(|(before, _)| before.rsplit_once('?')).map_or(value, |cut| cut.0);
        Some(unescape(value))
    }

    pub fn with(mut self, name: &str, value: &str) -> Address {
        let joint = if self.query.is_empty() { "" } else { "&" };
        self.query.extend([joint, name, "=", &escape(value)]);
        self
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let daily = |wanted: &Mode| DAILY.iter().find(|(mode, _)| mode == wanted).map_or("", |(_, path)| path);
        let game = |mode: &Mode| if mode.boards() > 0 { "palpite" } else { "monta" };
        let path = match &self.route {
            Route::Daily(mode, None) => daily(mode).to_owned(),
            Route::Daily(mode, Some(date)) => format!("{}/{date}", daily(mode)),
            Route::Archive(mode, None) => format!("{}/arquivo?jogo={}", game(mode), mode.name()),
            Route::Archive(mode, Some(month)) => format!("{}/arquivo?jogo={}&mes={month}", game(mode), mode.name()),
            Route::Stats(mode) => format!("{}/estatisticas?jogo={}", game(mode), mode.name()),
            Route::Challenge(token) => format!("palpite/desafio/{token}"),
            Route::Review(id) => format!("palpite/revisao/{id}"),
            Route::MatchLink(token) => format!("duelo/partida/{token}"),
            Route::SavedMatch(id) => format!("duelo/historico/{id}"),
            route => FIXED.iter().find(|(fixed, _)| fixed == route).map_or("", |(_, path)| path).to_owned(),
        };
        let joint = match () {
            () if self.query.is_empty() => "",
            () if path.contains('?') => "&",
            () => "?",
        };
        write!(f, "#/{path}{joint}{}", self.query)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_routes_keep_their_meaning() {
        let id = |text| GameId::parse(text).unwrap();
        let routes = [
            ("#/", Route::Home),
            ("#/regras", Route::Rules),
            ("#/ajustes", Route::Settings),
            ("#/creditos", Route::Credits),
            ("#/palpite", Route::Daily(Mode::Palpite(1), None)),
            ("#/palpite/dupla", Route::Daily(Mode::Palpite(2), None)),
            ("#/palpite/quadra/2026-12-01", Route::Daily(Mode::Palpite(4), Some(Date::FIRST))),
            (
                "#/palpite/arquivo?jogo=palpite-2&mes=2026-12",
                Route::Archive(Mode::Palpite(2), Some(Date::FIRST.month())),
            ),
            ("#/palpite/estatisticas?jogo=palpite-free-4", Route::Stats(Mode::PalpiteFree(4))),
            ("#/palpite/livre", Route::PalpiteFree),
            ("#/palpite/amigo", Route::Friend),
            ("#/palpite/desafio/a-_9", Route::Challenge("a-_9".into())),
            ("#/palpite/ajuda", Route::Assistant),
            ("#/palpite/revisao/palpite:pt:3", Route::Review(id("palpite:pt:3"))),
            ("#/monta", Route::Daily(Mode::Monta, None)),
            ("#/monta/arquivo?jogo=monta", Route::Archive(Mode::Monta, None)),
            ("#/monta/livre", Route::MontaFree),
            ("#/monta/resolver", Route::Solver),
            ("#/duelo", Route::QuickDuel),
            ("#/duelo/partida", Route::Match),
            ("#/duelo/partida/Xy", Route::MatchLink("Xy".into())),
            ("#/duelo/historico", Route::Matches),
            ("#/duelo/historico/duelo:en:5", Route::SavedMatch(id("duelo:en:5"))),
        ];
        for (text, route) in routes {
            assert_eq!(Address::new(route.clone()).to_string(), text);
            for tail in ["", ".", "?utm_source=chat", "&fbclid=1"] {
                assert_eq!(Address::parse(&format!("{text}{tail}")).route, route, "{text}{tail}");
            }
        }
        assert_eq!(Address::parse("").route, Route::Home);
        assert_eq!(Address::parse("#/monta/estatisticas/").route, Route::Stats(Mode::Monta));
        for unknown in ["#/xadrez", "#/palpite/2026-02-30", "#%", "#/duelo/historico/x"] {
            assert_eq!(Address::parse(unknown).route, Route::NotFound, "{unknown}");
        }
    }

    #[test]
    fn a_rack_comes_back_whole_from_a_chat() {
        for rack in ["maçã?", "a&b=c. #%", "👍🏽."] {
            let link = Address::new(Route::Solver).with("bonus", "2").with("letras", rack);
            for tail in ["", ".", "?utm_source=chat", "&fbclid=1"] {
                assert_eq!(Address::parse(&format!("{link}{tail}")).get("letras").as_deref(), Some(rack));
            }
        }
        assert_eq!(Address::parse("#/monta/resolver?letras=casa?&curingas=1").get("letras").as_deref(), Some("casa?"));
    }
}
