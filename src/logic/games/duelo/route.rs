//! Duelo's addresses.

use super::modes::{DAILY, MATCH};
use crate::logic::escape::unescape;
use crate::logic::link::Address;
use crate::logic::saves::GameId;
use crate::logic::screen::DayRoute;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Quick,
    Day(DayRoute),
    Match(Wanted),
    History,
    Rules,
}

/// The match that an address asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The one under way, or else a new one.
    Current,
    /// By the token of an invitation or a result.
    Linked(String),
    Saved(GameId),
}

impl Route {
    /// Where matches are played. Their links lie below it.
    pub const MATCH_PATH: &str = "duelo/partida";

    pub fn parse(address: &Address) -> Option<Route> {
        Some(match address.segments()[..] {
            ["duelo"] => Route::Quick,
            ["duelo", "partida"] => Route::Match(Wanted::Current),
            ["duelo", "partida", token] => Route::Match(Wanted::Linked(token.to_owned())),
            ["duelo", "historico"] => Route::History,
            ["duelo", "historico", id] => Route::Match(Wanted::Saved(GameId::parse(&unescape(id), &[MATCH])?)),
            ["duelo", "regras"] => Route::Rules,
            _ => Route::Day(DayRoute::parse(address, &[DAILY], &[DAILY.mode])?),
        })
    }

    pub fn address(&self) -> Address {
        match self {
            Route::Quick => Address::new("duelo"),
            Route::Day(day) => day.address("duelo"),
            Route::Match(Wanted::Current) => Address::new(Self::MATCH_PATH),
            Route::Match(Wanted::Linked(token)) => Address::new(format!("{}/{token}", Self::MATCH_PATH)),
            Route::Match(Wanted::Saved(id)) => Address::new(format!("duelo/historico/{id}")),
            Route::History => Address::new("duelo/historico"),
            Route::Rules => Address::new("duelo/regras"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::calendar::Date;
    use crate::logic::words::language::Language;

    #[test]
    fn every_address_is_read_and_written() {
        let id = GameId { mode: MATCH, language: Language::En, serial: 5 };
        for (text, route) in [
            ("#/duelo", Route::Quick),
            ("#/duelo/partida", Route::Match(Wanted::Current)),
            ("#/duelo/partida/Xy", Route::Match(Wanted::Linked("Xy".into()))),
            ("#/duelo/historico", Route::History),
            ("#/duelo/historico/duelo:en:5", Route::Match(Wanted::Saved(id))),
            ("#/duelo/regras", Route::Rules),
            ("#/duelo/hoje", Route::Day(DayRoute::Puzzle(DAILY, None))),
            ("#/duelo/hoje/2026-12-01", Route::Day(DayRoute::Puzzle(DAILY, Some(Date::FIRST)))),
            ("#/duelo/arquivo?jogo=duelo-daily", Route::Day(DayRoute::Archive(DAILY, None))),
            ("#/duelo/estatisticas?jogo=duelo-daily", Route::Day(DayRoute::Stats(DAILY.mode))),
        ] {
            assert_eq!(route.address().to_string(), text);
            assert_eq!(Route::parse(&Address::parse(&format!("{text}."))), Some(route));
        }
        let escaped = Address::parse("#/duelo/historico/duelo%3Aen%3A5");
        assert_eq!(Route::parse(&escaped), Some(Route::Match(Wanted::Saved(id))));
        for unknown in ["#/duelo/historico/x", "#/duelo/hoje/2026-02-30", "#/duelo/x", "#/x/arquivo"] {
            assert_eq!(Route::parse(&Address::parse(unknown)), None, "{unknown}");
        }
    }
}
