//! Palpite's addresses. A released one keeps its meaning for good.

use super::modes::{DAILIES, MODES};
use crate::logic::escape::unescape;
use crate::logic::link::Address;
use crate::logic::saves::GameId;
use crate::logic::screen::DayRoute;

const ROOT: &str = "palpite";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Day(DayRoute),
    Free,
    /// One saved game, however long ago it ended.
    Saved(GameId),
    /// The game against an own secret that is under way on this device, or else the form for a secret.
    Friend,
    /// The form, whatever is under way.
    NewSecret,
    /// The token of a challenge, or of its result.
    Challenge(String),
    Assistant,
    Review(GameId),
    Rules,
}

impl Route {
    pub fn parse(address: &Address) -> Option<Route> {
        let game = |id| GameId::parse(&unescape(id), MODES);
        Some(match address.segments()[..] {
            [ROOT, "livre"] => Route::Free,
            [ROOT, "jogo", id] => Route::Saved(game(id)?),
            [ROOT, "amigo"] => Route::Friend,
            [ROOT, "amigo", "novo"] => Route::NewSecret,
            [ROOT, "desafio"] => Route::Challenge(String::new()),
            [ROOT, "desafio", token] => Route::Challenge(token.to_owned()),
            [ROOT, "ajuda"] => Route::Assistant,
            [ROOT, "revisao", id] => Route::Review(game(id)?),
            [ROOT, "regras"] => Route::Rules,
            _ => Route::Day(DayRoute::parse(address, DAILIES, MODES)?),
        })
    }

    pub fn address(&self) -> Address {
        let below = |rest: &str| Address::new(format!("{ROOT}/{rest}"));
        match self {
            Route::Day(day) => day.address(ROOT),
            Route::Free => below("livre"),
            Route::Saved(id) => below(&format!("jogo/{id}")),
            Route::Friend => below("amigo"),
            Route::NewSecret => below("amigo/novo"),
            Route::Challenge(token) => below(&format!("desafio/{token}")),
            Route::Assistant => below("ajuda"),
            Route::Review(id) => below(&format!("revisao/{id}")),
            Route::Rules => below("regras"),
        }
    }

    /// The address that shows this very game, on any day and whatever the language of the words.
    pub fn address_of_game(id: GameId) -> Address {
        match DAILIES.iter().find(|daily| daily.mode == id.mode) {
            Some(daily) => daily.address(id.date()).in_language(id.language),
            None => Route::Saved(id).address().in_language(id.language),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::modes::{DOUBLE, FREE_QUAD, QUAD, SINGLE};
    use super::*;
    use crate::logic::calendar::Date;

    fn id(text: &str) -> GameId {
        GameId::parse(text, MODES).unwrap()
    }

    fn assert_both_ways(routes: &[(&str, Route)]) {
        for (text, route) in routes {
            assert_eq!(&route.address().to_string(), text);
            for tail in ["", ".", "?utm_source=chat", "&fbclid=1"] {
                assert_eq!(
                    Route::parse(&Address::parse(&format!("{text}{tail}"))).as_ref(),
                    Some(route),
                    "{text}{tail}"
                );
            }
        }
    }

    #[test]
    fn released_routes_keep_their_meaning() {
        let december = Some(Date::FIRST.month());
        assert_both_ways(&[
            ("#/palpite", Route::Day(DayRoute::Puzzle(SINGLE, None))),
            ("#/palpite/dupla", Route::Day(DayRoute::Puzzle(DOUBLE, None))),
            ("#/palpite/quadra/2026-12-01", Route::Day(DayRoute::Puzzle(QUAD, Some(Date::FIRST)))),
            ("#/palpite/arquivo?jogo=palpite-2&mes=2026-12", Route::Day(DayRoute::Archive(DOUBLE, december))),
            ("#/palpite/estatisticas?jogo=palpite-free-4", Route::Day(DayRoute::Stats(FREE_QUAD))),
            ("#/palpite/livre", Route::Free),
            ("#/palpite/amigo", Route::Friend),
            ("#/palpite/desafio/a-_9", Route::Challenge("a-_9".into())),
            ("#/palpite/ajuda", Route::Assistant),
            ("#/palpite/revisao/palpite:pt:3", Route::Review(id("palpite:pt:3"))),
        ]);
        let parse = |text| Route::parse(&Address::parse(text));
        assert_eq!(parse("#/palpite/desafio/"), Some(Route::Challenge(String::new())));
        assert_eq!(parse("#/palpite/revisao/palpite%3Apt%3A3"), Some(Route::Review(id("palpite:pt:3"))));
        for unknown in ["#/", "#/palpite/2026-02-30", "#/palpite/revisao/x", "#/palpites", "#/outro/arquivo"] {
            assert_eq!(parse(unknown), None, "{unknown}");
        }
    }

    #[test]
    fn a_game_the_form_and_the_rules_have_addresses() {
        assert_both_ways(&[
            ("#/palpite/jogo/palpite-free:en:7", Route::Saved(id("palpite-free:en:7"))),
            ("#/palpite/amigo/novo", Route::NewSecret),
            ("#/palpite/regras", Route::Rules),
        ]);
        let of_game = |text| Route::address_of_game(id(text)).to_string();
        assert_eq!(of_game("palpite-2:en:3"), "#/palpite/dupla/2026-12-03?palavras=en");
        assert_eq!(of_game("palpite-free:pt:7"), "#/palpite/jogo/palpite-free:pt:7?palavras=pt");
    }
}
