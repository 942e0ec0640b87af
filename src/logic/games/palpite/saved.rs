//! A game of Palpite as the fields of a record.

use super::modes::{GIVE_UP, boards};
use super::{ClueRule, Difficulty, Palpite};
use crate::logic::named::Named;
use crate::logic::saves::{Fields, Game, GameId, items, spaced};
use crate::logic::words::word::Word;

impl Game for Palpite {
    fn write(&self) -> Fields {
        Fields {
            version: 1,
            puzzle: spaced(self.secrets().iter().map(Word::as_str)),
            options: format!("{} {}", self.rule().name(), self.difficulty().name()),
            moves: spaced(self.guesses().iter().map(Word::as_str).chain(self.gave_up().then_some(GIVE_UP))),
        }
    }

    fn read(id: GameId, fields: &Fields) -> Option<Palpite> {
        let secrets = items(&fields.puzzle).map(|secret| Word::parse(secret).ok()).collect::<Option<_>>()?;
        let (rule, difficulty) = fields.options.split_once(' ')?;
        let mut game = Palpite::new(secrets, ClueRule::from_name(rule)?, Difficulty::from_name(difficulty)?)?;
        for item in items(&fields.moves) {
            match item {
                GIVE_UP => game.give_up(),
                word => game.guess(Word::parse(word).ok()?).ok()?,
            }
        }
        (game.secrets().len() == boards(id.mode)).then_some(game)
    }

    fn is_decided(&self) -> bool {
        self.is_over()
    }
}
