//! Hard and strict modes: what earlier clues demand of a guess.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::clue::{Clue, Mark};
use crate::logic::words::letter::Letter;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Normal,
    /// Placed letters stay in place, and every known letter is used, counting copies.
    Hard,
    /// The guess must fit every clue so far.
    Strict,
}

/// A clue that a guess ignores. Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    MustStay {
        letter: Letter,
        position: usize,
    },
    MustUse {
        letter: Letter,
        copies: usize,
    },
    /// The secret has exactly `copies` of the letter, which may be none.
    TooMany {
        letter: Letter,
        copies: usize,
    },
    NotHere {
        letter: Letter,
        position: usize,
    },
}

impl Difficulty {
    /// The first rule of this mode that the guess breaks, given the counted clues so far.
    pub fn breach(self, clues: &[Clue], guess: &[Letter]) -> Option<Breach> {
        let hard = || clues.iter().rev().find_map(|clue| unused_knowledge(clue, guess));
        let strict = || clues.iter().rev().find_map(|clue| ruled_out(clue, guess));
        match self {
            Self::Normal => None,
            Self::Hard => hard(),
            Self::Strict => hard().or_else(strict),
        }
    }
}

fn unused_knowledge(clue: &Clue, guess: &[Letter]) -> Option<Breach> {
    for (position, (&(letter, mark), &guessed)) in clue.0.iter().zip(guess).enumerate() {
        if mark == Mark::Placed && guessed != letter {
            return Some(Breach::MustStay { letter, position });
        }
    }
    clue.0.iter().find_map(|&(letter, _)| {
        let copies = clue.copies(letter);
        (letter.count_in(guess) < copies).then_some(Breach::MustUse { letter, copies })
    })
}

fn ruled_out(clue: &Clue, guess: &[Letter]) -> Option<Breach> {
    clue.0.iter().zip(guess).enumerate().find_map(|(position, (&(letter, mark), &guessed))| {
        let copies = clue.copies(letter);
        if mark == Mark::Absent && letter.count_in(guess) > copies {
            Some(Breach::TooMany { letter, copies })
        } else {
            (mark != Mark::Placed && guessed == letter).then_some(Breach::NotHere { letter, position })
        }
    })
}

#[cfg(test)]
mod tests {
    use super::super::clue::counted;
    use super::*;
    use crate::logic::random::Random;
    use crate::logic::testing::random_word;
    use crate::logic::words::word::word;

    fn breach(mode: Difficulty, secret: &str, first: &str, second: &str) -> Option<Breach> {
        mode.breach(&[counted(secret, first)], word(second).letters())
    }

    fn letter(c: char) -> Letter {
        Letter::fold(c).unwrap()
    }

    #[test]
    fn hard_mode_counts_copies() {
        let expected = Breach::MustUse { letter: letter('c'), copies: 2 };
        assert_eq!(breach(Difficulty::Hard, "cynic", "cecum", "candy"), Some(expected));
    }

    #[test]
    fn only_strict_mode_refuses_a_misplaced_letter_in_the_same_slot() {
        assert_eq!(breach(Difficulty::Hard, "float", "apery", "amuck"), None);
        let expected = Breach::NotHere { letter: letter('a'), position: 0 };
        assert_eq!(breach(Difficulty::Strict, "float", "apery", "amuck"), Some(expected));
    }

    #[test]
    fn accents_never_matter() {
        for guess in ["barao", "barão"] {
            assert_eq!(breach(Difficulty::Hard, "limão", "fogão", guess), None);
        }
        let expected = Breach::MustStay { letter: letter('a'), position: 3 };
        assert_eq!(breach(Difficulty::Hard, "limão", "fogão", "barco"), Some(expected));
    }

    #[test]
    fn strict_mode_allows_exactly_the_words_that_could_be_the_secret() {
        let mut random = Random::new(2);
        for _ in 0..20_000 {
            let [secret, first, second] = [(); 3].map(|()| random_word(&mut random, "abc", 4));
            let could_be = counted(&second, &first) == counted(&secret, &first);
            assert_eq!(breach(Difficulty::Strict, &secret, &first, &second).is_none(), could_be);
        }
    }
}
