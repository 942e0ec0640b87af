//! What a word is worth in a match.

use crate::logic::rack::{Rack, each_word, ranking};
use crate::logic::words::language::Language;
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::scoring::Scoring;
use crate::logic::words::word::Word;

pub const ROUNDS: usize = 5;
pub const RACK_SIZE: usize = 8;
/// For a word that uses every tile.
pub const PRIZE: u32 = 10;

/// A match keeps the rules that it was begun under. Their number is the version of its record and of its token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// A word is worth its letters.
    Plain = 1,
    /// Using every tile earns the prize, and the last round counts double.
    Stakes = 2,
}

impl Rules {
    /// Those of a new match.
    pub const LATEST: Rules = Rules::Stakes;

    pub const fn version(self) -> u32 {
        self as u32
    }

    pub fn of_version(version: u32) -> Option<Rules> {
        [Rules::Plain, Rules::Stakes].into_iter().find(|rules| rules.version() == version)
    }

    /// What a word of this length earns besides its letters.
    pub fn prize(self, length: usize) -> u32 {
        if self == Rules::Stakes && length == RACK_SIZE { PRIZE } else { 0 }
    }

    /// Whether a round, counted from 0, is worth double.
    pub fn doubles(self, round: usize) -> bool {
        self == Rules::Stakes && round == ROUNDS - 1
    }

    /// The points of a word whose letters add up to `score`.
    pub fn points(self, score: u32, length: usize, round: usize) -> u32 {
        (score + self.prize(length)) * if self.doubles(round) { 2 } else { 1 }
    }

    /// The word that is worth the most, prize included.
    pub fn best_word(self, words: &Lexicon, rack: &Rack, language: Language) -> Option<Word> {
        let mut best: Option<(Vec<u8>, u32)> = None;
        each_word(words, rack, Scoring::plain(language.values()), &mut |key, score| {
            let points = score + self.prize(key.len());
            if best.as_ref().is_none_or(|(other, most)| ranking((key, points), (other, *most)).is_lt()) {
                best = Some((key.to_vec(), points));
            }
        });
        words.word(&best?.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::words::lexicon::lexicon;
    use crate::logic::words::word::word;

    #[test]
    fn the_last_round_doubles_the_prize_too() {
        let cases = [(7, 0), (8, 0), (7, 4), (8, 4)];
        assert_eq!(cases.map(|(length, round)| Rules::Stakes.points(9, length, round)), [9, 19, 18, 38]);
        assert_eq!(cases.map(|(length, round)| Rules::Plain.points(9, length, round)), [9; 4]);
    }

    #[test]
    fn the_prize_decides_the_best_word() {
        let (words, rack) = (lexicon("coração, caroçais, caracóis, carocas"), Rack::from_faces("caraco?s").unwrap());
        assert_eq!(Rules::Plain.best_word(&words, &rack, Language::Pt), Some(word("carocas")));
        assert_eq!(Rules::Stakes.best_word(&words, &rack, Language::Pt), Some(word("caracóis")));
    }
}
