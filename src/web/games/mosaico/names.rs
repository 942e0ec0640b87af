//! What the players are called.

use crate::logic::games::mosaico::engine::Level;
use crate::logic::games::mosaico::{Match, Opponent, Player};
use crate::logic::words::language::Language;
use crate::web::text::{Label, Text, common as t};

texts! {
    YOU: "Você", "You";
    COMPUTER: "Computador", "Computer";
    YOUR_NAME: "Seu nome", "Your name";
    NAME_TOO_LONG: "O nome pode ter até 20 letras.", "A name can have up to 20 letters.";
    NUMBERED: "Jogador {0}", "Player {0}";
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
    if played.owner() == Some(player) { YOU.get(language).into() } else { public_name(played, player, language) }
}

/// As anyone else does.
pub fn public_name(played: &Match, player: Player, language: Language) -> String {
    match (played.opponent, played.names[player.index()].as_str()) {
        (Opponent::Computer(_), _) if player != played.own => COMPUTER.get(language).into(),
        (_, "") => NUMBERED.with(language, &[&(player.index() + 1)]),
        (_, name) => name.into(),
    }
}

/// `None` while the game goes on.
pub fn verdict(played: &Match, language: Language) -> Option<String> {
    played.is_over().then(|| match played.game.winner() {
        None => text!("Empate!", "A tie!").get(language).into(),
        Some(winner) if played.owner() == Some(winner) => text!("Você venceu!", "You won!").get(language).into(),
        Some(winner) => text!("{0} venceu!", "{0} won!").with(language, &[&name(played, winner, language)]),
    })
}
