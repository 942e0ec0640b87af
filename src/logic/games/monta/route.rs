//! The addresses of Monta Palavras.

use super::modes::{DAILY, MODES};
use crate::logic::link::Address;
use crate::logic::screen::DayRoute;

const FREE: &str = "monta/livre";
const FINDER: &str = "monta/resolver";
const RULES: &str = "monta/regras";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Day(DayRoute),
    Free,
    /// The finder reads its own parameters.
    Finder(Address),
    Rules,
}

impl Route {
    pub const TODAY: Route = Route::Day(DayRoute::Puzzle(DAILY, None));

    /// The finder, with nothing filled in.
    pub fn finder() -> Route {
        Route::Finder(Address::new(FINDER))
    }

    pub fn parse(address: &Address) -> Option<Route> {
        match address.path() {
            FREE => Some(Route::Free),
            FINDER => Some(Route::Finder(address.clone())),
            RULES => Some(Route::Rules),
            _ => DayRoute::parse(address, &[DAILY], MODES).map(Route::Day),
        }
    }

    pub fn address(&self) -> Address {
        match self {
            Route::Day(day) => day.address(DAILY.path),
            Route::Free => Address::new(FREE),
            Route::Finder(address) => address.clone(),
            Route::Rules => Address::new(RULES),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::modes;
    use super::*;
    use crate::logic::calendar::Date;

    fn parse(text: &str) -> Option<Route> {
        Route::parse(&Address::parse(text))
    }

    #[test]
    fn released_addresses_keep_their_screens() {
        let christmas = Date::parse("2026-12-25");
        let query = "#/monta/resolver?letras=casa&bonus=2";
        for (text, route) in [
            ("#/monta", Route::TODAY),
            ("#/monta/2026-12-25", Route::Day(DayRoute::Puzzle(DAILY, christmas))),
            ("#/monta/arquivo?jogo=monta", Route::Day(DayRoute::Archive(DAILY, None))),
            (
                "#/monta/arquivo?jogo=monta&mes=2026-12",
                Route::Day(DayRoute::Archive(DAILY, christmas.map(Date::month))),
            ),
            ("#/monta/estatisticas?jogo=monta", Route::Day(DayRoute::Stats(DAILY.mode))),
            ("#/monta/estatisticas?jogo=monta-free", Route::Day(DayRoute::Stats(modes::FREE))),
            ("#/monta/livre", Route::Free),
            ("#/monta/resolver", Route::finder()),
            (query, Route::Finder(Address::parse(query))),
            ("#/monta/regras", Route::Rules),
        ] {
            assert_eq!(route.address().to_string(), text);
            assert_eq!(parse(text), Some(route));
        }
        assert_eq!(parse("#/monta/estatisticas/"), Some(Route::Day(DayRoute::Stats(DAILY.mode))));
        assert_eq!(parse("#/monta/arquivo"), Some(Route::Day(DayRoute::Archive(DAILY, None))));
    }

    #[test]
    fn other_addresses_are_not_its_own() {
        for text in ["#/", "#/montanha", "#/monta/2026-02-30", "#/monta/arquivo?jogo=monta-free"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
