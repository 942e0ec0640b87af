//! A game of Monta Palavras as the fields of a record.

use super::{Monta, MontaMove, Puzzle};
use crate::logic::saves::{Fields, Game, GameId, items, spaced};
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;

const GIVE_UP: &str = "!";
const HINT: &str = "?";

impl Game for Monta {
    fn write(&self) -> Fields {
        let moves = self.moves().iter().map(|past| match past {
            MontaMove::Word(word) => word.as_str(),
            MontaMove::Hint => HINT,
            MontaMove::GiveUp => GIVE_UP,
        });
        Fields { version: 1, puzzle: self.puzzle().to_string(), options: String::new(), moves: spaced(moves) }
    }

    fn read(id: GameId, fields: &Fields) -> Option<Monta> {
        replay(id.language, fields)
    }

    fn is_decided(&self) -> bool {
        self.is_over()
    }
}

pub(super) fn replay(language: Language, fields: &Fields) -> Option<Monta> {
    let mut game = Monta::new(Puzzle::parse(&fields.puzzle, language)?);
    for item in items(&fields.moves) {
        let next = match item {
            HINT => MontaMove::Hint,
            GIVE_UP => MontaMove::GiveUp,
            word => MontaMove::Word(Word::parse(word).ok()?),
        };
        game.play(next).ok()?;
    }
    Some(game)
}
