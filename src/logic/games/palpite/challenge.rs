//! A secret word sent to a friend, and the friend's finished game sent back.

use super::modes::FRIEND;
use crate::logic::link::token::{Format, Heading, read_word, write_word};
use crate::logic::link::{Bits, LinkError};
use crate::logic::checksum::crc32c;
use crate::logic::games::palpite::{ClueRule, Difficulty, Palpite};
use crate::logic::named::Named;
use crate::logic::saves::GameId;
use crate::logic::words::language::Language;

const FORMAT: Format = Format { kind: 0, version: 1 };

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub language: Language,
    /// Tells apart two challenges with one secret.
    pub salt: u16,
    /// On one board. It has moves only on the way back.
    pub game: Palpite,
}

impl Challenge {
    /// The same for the challenge and for every result of it.
    pub fn id(&self) -> GameId {
        let puzzle = format!("{} {} {}", self.game.secrets()[0], self.game.rule().name(), self.salt);
        GameId { mode: FRIEND, language: self.language, serial: crc32c(puzzle.as_bytes()).into() }
    }

    /// The challenge as it was first sent.
    pub fn unplayed(&self) -> Challenge {
        Challenge { game: self.game.restarted(), ..*self }
    }

    pub fn write(&self) -> String {
        let mut bits = FORMAT.begin(Heading { version: 1, language: self.language });
        bits.write(self.salt.into(), 16);
        bits.write(usize::from(self.game.rule() == ClueRule::Counted), 1);
        bits.write(usize::from(self.game.gave_up()), 1);
        self.game.secrets().iter().chain(self.game.guesses()).for_each(|word| write_word(&mut bits, Some(word)));
        write_word(&mut bits, None);
        bits.seal()
    }

    pub fn read(token: &str) -> Result<Challenge, LinkError> {
        FORMAT.open(token, Self::read_bits)
    }

    fn read_bits(bits: &mut Bits, Heading { language, .. }: Heading) -> Option<Challenge> {
        let salt = bits.read(16)? as u16;
        let rule = [ClueRule::Simple, ClueRule::Counted][bits.read(1)?];
        let gave_up = bits.read(1)? == 1;
        let mut game = Palpite::new(vec![read_word(bits)??], rule, Difficulty::Normal)?;
        while let Some(guess) = read_word(bits)? {
            game.guess(guess).ok()?;
        }
        if gave_up {
            game.give_up();
        }
        (game.is_over() || game.guesses().is_empty()).then_some(Challenge { language, salt, game })
    }
}
