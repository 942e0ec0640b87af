//! Mosaico's addresses.

use super::modes::MODES;
use crate::logic::escape::unescape;
use crate::logic::link::Address;
use crate::logic::saves::GameId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// The games under way, and a new one.
    Lobby,
    Game(GameId),
    /// A friend's move, by its token.
    Linked(String),
    History,
    Rules,
    Review(GameId),
    /// The review of a record that she opens.
    ReviewFile,
    Solver,
}

impl Route {
    pub fn parse(address: &Address) -> Option<Route> {
        let id = |text| GameId::parse(&unescape(text), MODES);
        Some(match address.segments()[..] {
            ["mosaico"] => Route::Lobby,
            ["mosaico", "jogo", game] => Route::Game(id(game)?),
            ["mosaico", "lance", token] => Route::Linked(token.to_owned()),
            ["mosaico", "historico"] => Route::History,
            ["mosaico", "regras"] => Route::Rules,
            ["mosaico", "revisao", game] => Route::Review(id(game)?),
            ["mosaico", "revisao"] => Route::ReviewFile,
            ["mosaico", "resolver"] => Route::Solver,
            _ => return None,
        })
    }

    pub fn address(&self) -> Address {
        match self {
            Route::Lobby => Address::new("mosaico"),
            Route::Game(id) => Address::new(format!("mosaico/jogo/{id}")),
            Route::Linked(token) => Address::new(format!("mosaico/lance/{token}")),
            Route::History => Address::new("mosaico/historico"),
            Route::Rules => Address::new("mosaico/regras"),
            Route::Review(id) => Address::new(format!("mosaico/revisao/{id}")),
            Route::ReviewFile => Address::new("mosaico/revisao"),
            Route::Solver => Address::new("mosaico/resolver"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::modes::{BY_LINK, HERE};
    use super::*;
    use crate::logic::words::language::Language;

    #[test]
    fn every_address_is_read_and_written() {
        let id = |mode| GameId { mode, language: Language::En, serial: 5 };
        for (text, route) in [
            ("#/mosaico", Route::Lobby),
            ("#/mosaico/jogo/mosaico:en:5", Route::Game(id(HERE))),
            ("#/mosaico/lance/Xy", Route::Linked("Xy".into())),
            ("#/mosaico/historico", Route::History),
            ("#/mosaico/regras", Route::Rules),
            ("#/mosaico/revisao/mosaico-link:en:5", Route::Review(id(BY_LINK))),
            ("#/mosaico/revisao", Route::ReviewFile),
            ("#/mosaico/resolver", Route::Solver),
        ] {
            assert_eq!(route.address().to_string(), text);
            assert_eq!(Route::parse(&Address::parse(&format!("{text}."))), Some(route));
        }
        for unknown in ["#/mosaico/jogo/x", "#/mosaico/lance", "#/mosaico/x"] {
            assert_eq!(Route::parse(&Address::parse(unknown)), None, "{unknown}");
        }
    }
}
