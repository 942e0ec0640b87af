//! What the players are called, and what several screens say of a match.

use crate::logic::games::mosaico::engine::Level;
use crate::logic::games::mosaico::{Match, Opponent, Player};
use crate::logic::words::language::Language;
use crate::web::text::{Label, Text, common as t, versus};

texts! {
    NOT_HERE: "Essa partida não está neste aparelho.", "That game is not on this device.";
}

impl Label for Opponent {
    fn label(self) -> Text {
        match self {
            Opponent::Computer(_) => versus::COMPUTER,
            Opponent::Local => versus::TWO_PLAYERS,
            Opponent::Link => versus::BY_LINK,
        }
    }
}

impl Label for Level {
    fn label(self) -> Text {
        match self {
            Level::Easy => t::EASY,
            Level::Medium => t::MEDIUM,
            Level::Hard => t::HARD,
            Level::Master => text!("Mestre", "Master"),
        }
    }
}

/// As this device's owner reads it.
pub fn name(played: &Match, player: Player, language: Language) -> String {
    if played.owner() == Some(player) {
        versus::YOU.get(language).into()
    } else {
        public_name(played, player, language)
    }
}

/// As anyone else does.
pub fn public_name(played: &Match, player: Player, language: Language) -> String {
    match (played.opponent, played.names[player.index()].as_str()) {
        (Opponent::Computer(_), _) if player != played.own => versus::COMPUTER.get(language).into(),
        (_, "") => versus::PLAYER.with(language, &[&(player.index() + 1)]),
        (_, name) => name.into(),
    }
}

/// `None` while the game goes on.
pub fn verdict(played: &Match, language: Language) -> Option<String> {
    played.is_over().then(|| match played.game.winner() {
        None => versus::TIE.get(language).into(),
        Some(winner) if played.owner() == Some(winner) => versus::YOU_WIN.get(language).into(),
        Some(winner) => versus::WINS.with(language, &[&name(played, winner, language)]),
    })
}
