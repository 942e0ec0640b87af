//! What the players, the rounds and the result of a match are called.

use super::characters::{character, level_at};
use super::score::player;
use crate::logic::games::duelo::{Match, ROUNDS, Seat, Verdict};
use crate::logic::words::language::Language;
use crate::web::text::versus::{TIE, WINS, YOU, YOU_WIN};

texts! {
    NEW_MATCH: "Nova partida", "New match";
    PLAY_A_MATCH: "Jogar uma partida", "Play a match";
}

/// A seat's name, for anyone to read.
pub fn public_name(game: &Match, seat: Seat, language: Language) -> String {
    match (level_at(game, seat), game.names[seat.index()].as_str()) {
        (Some(level), _) => character(level).get(language).into(),
        (None, "") => player(seat, language),
        (None, name) => name.into(),
    }
}

fn is_nameless_owner(game: &Match, seat: Seat) -> bool {
    game.own_seat() == Some(seat) && game.names[seat.index()].as_str().is_empty()
}

pub fn name(game: &Match, seat: Seat, language: Language) -> String {
    if is_nameless_owner(game, seat) { YOU.get(language).into() } else { public_name(game, seat, language) }
}

pub fn verdict(game: &Match, language: Language) -> Option<String> {
    Some(match game.verdict()? {
        Verdict::Winner(seat) if is_nameless_owner(game, seat) => YOU_WIN.get(language).into(),
        Verdict::Winner(seat) => WINS.with(language, &[&name(game, seat, language)]),
        Verdict::Tie => TIE.get(language).into(),
    })
}

pub fn round_of_five(round: usize, language: Language) -> String {
    text!("Rodada {0} de {1}", "Round {0} of {1}").with(language, &[&(round + 1), &ROUNDS])
}
