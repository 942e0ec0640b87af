//! A game of Monta Palavras as the fields of a record.

use super::game::{Monta, Move};
use super::puzzle::Puzzle;
use crate::logic::saves::{Fields, Game, GameId, items, spaced};
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;

const HINT: &str = "?";
const MEANING: &str = "=";
const STOP: &str = ".";
const GIVE_UP: &str = "!";

impl Game for Monta {
    fn write(&self) -> Fields {
        let moves = self.moves().iter().map(|past| match past {
            Move::Word(word) => word.as_str(),
            Move::Hint => HINT,
            Move::Meaning => MEANING,
            Move::Stop => STOP,
            Move::GiveUp => GIVE_UP,
        });
        // In version 1, a win would end the game.
        let is_new = self.is_won() || self.moves().iter().any(|past| matches!(past, Move::Meaning | Move::Stop));
        let version = if is_new { 2 } else { 1 };
        Fields { version, puzzle: self.puzzle().to_string(), options: String::new(), moves: spaced(moves) }
    }

    fn read(id: GameId, fields: &Fields) -> Option<Monta> {
        replay(id.language, fields)
    }

    fn is_decided(&self) -> bool {
        self.is_won() || self.is_over()
    }
}

pub(super) fn replay(language: Language, fields: &Fields) -> Option<Monta> {
    let mut game = Monta::new(Puzzle::parse(&fields.puzzle, language)?);
    for item in items(&fields.moves) {
        let next = match (item, fields.version) {
            (HINT, _) => Move::Hint,
            (GIVE_UP, 1) => Move::GiveUp,
            (MEANING, 2..) => Move::Meaning,
            (STOP, 2..) => Move::Stop,
            (word, _) => Move::Word(Word::parse(word).ok()?),
        };
        game.play(next).ok()?;
        if fields.version == 1 && game.is_won() {
            game.play(Move::Stop).ok()?;
        }
    }
    Some(game)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::modes::DAILY;
    use super::*;
    use crate::logic::saves::{Entry, Stage, Try};
    use crate::logic::testing::seeded;
    use crate::logic::words::word::word;

    const PUZZLE: &str = "aeijoqrsu 1 38 queijo";

    fn read(version: u32, moves: &str) -> Option<Monta> {
        replay(Language::Pt, &Fields { version, puzzle: PUZZLE.into(), options: String::new(), moves: moves.into() })
    }

    #[test]
    fn version_1_keeps_its_rules() {
        let (won, lost) = (read(1, "rosa ? ? queijo").unwrap(), read(1, "seu !").unwrap());
        assert!(won.is_won() && won.is_over());
        assert!(lost.is_lost() && lost.is_over());
        for (version, moves) in [(1, "queijo rosa"), (1, "? ="), (1, "seu ."), (2, "seu !"), (2, ". seu")] {
            assert_eq!(read(version, moves), None, "{version} {moves}");
        }
    }

    #[test]
    fn the_samples_of_version_2_open() {
        let outcomes = include_str!("../../../../tests/data/saves/monta-2.txt").lines().map(|line| {
            let id = GameId { mode: DAILY.mode, language: Language::Pt, serial: 1 };
            assert!(Entry::parse(line, 1).is_err(), "a tab that reads only version 1 leaves it alone");
            let outcome = Try::read(id, line).unwrap().outcome;
            (outcome.stage, outcome.tally, outcome.brief)
        });
        let expected = [(Stage::Begun, 2, "…"), (Stage::Won, 2, "✓"), (Stage::Won, 0, "★"), (Stage::Ended, 0, "28/38")];
        assert_eq!(
            outcomes.collect::<Vec<_>>(),
            expected.map(|(stage, hints, brief)| (stage, hints, brief.to_owned()))
        );
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn any_game_comes_back_whole(choices in prop::collection::vec(0..8_usize, 0..12)) {
            let words = ["já", "rosa", "que", "queijo", "queijos"].map(|text| Move::Word(word(text)));
            let moves = [&words[..], &[Move::Hint, Move::Meaning, Move::Stop]].concat();
            let mut game = read(1, "").unwrap();
            for choice in choices {
                let _ = game.play(moves[choice].clone());
                prop_assert_eq!(replay(Language::Pt, &game.write()), Some(game.clone()));
            }
        }
    }
}
