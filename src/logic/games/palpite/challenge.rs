//! A secret word sent to a friend, and the friend's finished game sent back.

use super::modes::FRIEND;
use crate::logic::checksum::crc32c;
use crate::logic::games::palpite::{ClueRule, Difficulty, Palpite};
use crate::logic::link::token::{Format, Heading, read_word, write_word};
use crate::logic::link::{Bits, LinkError};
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
        let mut bits = FORMAT.begin(Heading { version: FORMAT.version, language: self.language });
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::random::Random;
    use crate::logic::testing::mutated;
    use crate::logic::words::word::word;

    /// Released links: these must open for good.
    const CHALLENGE: &str = "BQQPU7SekDqcSISLF";
    const RESULT: &str = "58ekq1DVV2OxtFzIF_kzdUFffUK";

    fn challenge(secret: &str, guesses: &[&str]) -> Challenge {
        let mut game = Palpite::new(vec![word(secret)], ClueRule::Simple, Difficulty::Normal).unwrap();
        guesses.iter().for_each(|guess| game.guess(word(guess)).unwrap());
        Challenge { language: Language::Pt, salt: 7, game }
    }

    #[test]
    fn released_links_open_and_are_still_written_the_same() {
        for (token, guesses) in [(CHALLENGE, &[][..]), (RESULT, &["remar", "farao"])] {
            assert_eq!(challenge("farão", guesses).write(), token);
            for tail in ["", ".", ")", "_", "?utm_source=x", "&fbclid=y", "%20", "。"] {
                assert_eq!(Challenge::read(&format!("{token}{tail}")), Ok(challenge("farão", guesses)), "{tail}");
            }
        }
    }

    #[test]
    fn a_secret_keeps_any_accent_and_a_result_keeps_its_challenge() {
        let mut played = challenge("Dvořák", &["abcdef"]);
        played.game.give_up();
        assert_eq!(Challenge::read(&played.write()), Ok(played.clone()));
        assert_eq!(played.unplayed(), challenge("dvořák", &[]));
        assert_eq!(played.id(), played.unplayed().id());
        assert_ne!(played.id(), Challenge { salt: 8, ..played.clone() }.id());
    }

    #[test]
    fn a_later_version_and_another_kind_of_link_are_told_apart() {
        let read = |format: Format, version| {
            Challenge::read(&format.begin(Heading { version, language: Language::Pt }).seal())
        };
        assert_eq!(read(FORMAT, 2), Err(LinkError::Newer));
        assert_eq!(read(Format { kind: 1, ..FORMAT }, 2), Err(LinkError::Damaged));
    }

    #[test]
    fn a_mutated_link_is_refused_or_means_the_same() {
        let mut random = Random::new(4);
        for _ in 0..5000 {
            let token = String::from_utf8_lossy(&mutated(&mut random, RESULT.as_bytes())).into_owned();
            assert!([Err(LinkError::Damaged), Challenge::read(RESULT)].contains(&Challenge::read(&token)), "{token}");
        }
    }
}
