//! The computer's move. It is given the rack and its words, and never the player's.

use super::rules::Rules;
use crate::logic::rack::{Rack, each_word, top_words};
use crate::logic::random::Random;
use crate::logic::words::language::Language;
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::scoring::Scoring;
use crate::logic::words::word::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    /// Of the daily match, whose words were chosen when its schedule was written.
    Daily,
}

/// How far a round's aim strays from the level's, in percent, so that the computer has good and bad rounds.
const SPREAD: usize = 15;

/// What the computer knows of a language.
#[derive(Clone, Copy)]
pub struct Knowledge<'a> {
    pub language: Language,
    /// A rack's best score is that of these words.
    pub familiar: &'a Lexicon,
    /// The words that it may play.
    pub vocabulary: &'a Lexicon,
}

impl Level {
    /// Those that a player can choose.
    pub const OFFERED: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    /// The share of the best familiar score that it aims at, in percent.
    pub fn share(self) -> usize {
        match self {
            Level::Easy => 55,
            Level::Daily => 70,
            Level::Medium => 80,
            Level::Hard => 100,
        }
    }

    /// The word nearest to its aim. Only the hard level goes for the prize.
    pub fn choose(self, knowledge: Knowledge, rack: &Rack, rules: Rules, random: &mut Random) -> Option<Word> {
        let Knowledge { language, familiar, vocabulary } = knowledge;
        if self == Level::Hard {
            return rules.best_word(vocabulary, rack, language);
        }
        let scoring = Scoring::plain(language.values());
        let best = top_words(familiar, rack, scoring, 1).pop()?.score;
        let aim = best * (self.share() - SPREAD + random.below(2 * SPREAD + 1)) as u32;
        let mut nearest = ((u32::MAX, 0), Vec::new());
        each_word(vocabulary, rack, scoring, &mut |key, score| {
            let distance = (((score + rules.prize(key.len())) * 100).abs_diff(aim), random.next_u64());
            if distance < nearest.0 {
                nearest = (distance, key.to_vec());
            }
        });
        vocabulary.word(&nearest.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::words::lexicon::lexicon;

    #[test]
    fn each_level_aims_at_its_share_of_the_best_score() {
        // These score 22, 18, 16, 11 and 2.
        let words = lexicon("queijo, quedado, quedar, qi, eu");
        let knowledge = Knowledge { language: Language::En, familiar: &words, vocabulary: &words };
        let rack = Rack::parse("queijodardo", false).unwrap();
        let count = |level: Level, word: &str| {
            let choose = |seed| level.choose(knowledge, &rack, Rules::Stakes, &mut Random::new(seed)).unwrap();
            (0..3100).filter(|&seed| choose(seed).as_str() == word).count()
        };
        assert_eq!(count(Level::Hard, "queijo"), 3100);
        // Of 31 aims, 13 of medium's are nearest to 18 points, and 22 of easy's to 11.
        assert!(count(Level::Medium, "quedado").abs_diff(1300) < 100 && count(Level::Medium, "qi") == 0);
        assert!(count(Level::Easy, "qi").abs_diff(2200) < 100 && count(Level::Easy, "queijo") == 0);
    }
}
