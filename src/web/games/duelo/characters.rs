//! The computer's characters: what each is called, and what it says.

use std::cmp::Ordering;

use crate::logic::games::duelo::{Level, Match, Opponent, ROUNDS, Seat};
use crate::web::text::{Label, Text, common as t};

impl Label for Level {
    fn label(self) -> Text {
        match self {
            Level::Easy => t::EASY,
            Level::Medium => t::MEDIUM,
            Level::Hard => t::HARD,
            Level::Daily => t::DAILY,
        }
    }
}

pub fn character(level: Level) -> Text {
    match level {
        Level::Easy => text!("Piu", "Piu"),
        Level::Medium => text!("Bigode", "Bigode"),
        Level::Hard => text!("Dona Coruja", "Dona Coruja"),
        Level::Daily => text!("Seu Galo", "Seu Galo"),
    }
}

pub fn greeting(level: Level) -> Text {
    match level {
        Level::Easy => text!("Acabei de sair do ovo. Pega leve!", "I have only just hatched. Go easy on me!"),
        Level::Medium => text!("Jogo bem, quando não estou cochilando.", "I play well, when I am not napping."),
        Level::Hard => text!("Não deixo passar uma palavra conhecida.", "No everyday word gets past me."),
        Level::Daily => {
            text!("Cocoricó! Quem vai me encarar?", "Cock-a-doodle-doo! Who is next?")
        }
    }
}

/// What the computer has to say of the score, before a round.
pub fn remark(level: Level, game: &Match) -> Text {
    let ([player, own], round) = (game.totals(), game.rounds_revealed());
    match (own.cmp(&player), level) {
        _ if round == 0 => greeting(level),
        (Ordering::Equal, _) => text!("Tudo igual. Agora vai!", "All square. Here we go!"),
        (Ordering::Less, _) if round == ROUNDS - 1 => text!("Ainda dá para eu virar!", "I can still turn this around!"),
        (Ordering::Greater, _) if round == ROUNDS - 1 => {
            text!("É agora ou nunca, hein?", "It is now or never for you.")
        }
        (Ordering::Less, Level::Easy) => text!("Nossa, você sabe muita palavra!", "Wow, you know a lot of words!"),
        (Ordering::Less, Level::Medium) => text!("Calma, que eu tenho sete vidas.", "Easy, now. I have nine lives."),
        (Ordering::Less, Level::Hard) => text!("Por essa eu não esperava.", "I did not see that coming."),
        (Ordering::Less, Level::Daily) => text!("Não cante de galo antes da hora!", "Don't crow too soon!"),
        (Ordering::Greater, Level::Easy) => text!("Olha eu ganhando!", "Look, I am winning!"),
        (Ordering::Greater, Level::Medium) => text!("Esse é o pulo do gato.", "I always land on my feet."),
        (Ordering::Greater, Level::Hard) => {
            text!("São muitas noites de leitura.", "It is all those nights of reading.")
        }
        (Ordering::Greater, Level::Daily) => text!("Quem manda neste terreiro sou eu!", "I rule this roost!"),
    }
}

/// The computer's level, if it has this seat.
pub fn level_at(game: &Match, seat: Seat) -> Option<Level> {
    match (game.opponent, seat) {
        (Opponent::Computer(level), Seat::Second) => Some(level),
        _ => None,
    }
}
