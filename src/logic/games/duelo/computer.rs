//! The computer's move. It is given the rack and the familiar words, and never the player's word.

use strum::{IntoStaticStr, VariantArray};

use crate::logic::named::Named;
use crate::logic::rack::{Rack, each_word, top_words};
use crate::logic::random::Random;
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::scoring::Scoring;
use crate::logic::words::word::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

/// How far a round's aim strays from the level's, in percent, so that the computer has good and bad rounds.
const SPREAD: usize = 15;

impl Level {
    /// A familiar word whose score is nearest to this level's share of the best familiar score.
    pub fn choose(self, familiar: &Lexicon, rack: &Rack, scoring: Scoring, random: &mut Random) -> Option<Word> {
        let best = top_words(familiar, rack, scoring, 1).pop()?;
        let percent = match self {
            Level::Easy => 55,
            Level::Medium => 80,
            Level::Hard => return Some(best.word),
        };
        let aim = best.score * (percent - SPREAD + random.below(2 * SPREAD + 1)) as u32;
        let mut nearest = ((u32::MAX, 0), Vec::new());
        each_word(familiar, rack, scoring, &mut |key, score| {
            let distance = ((score * 100).abs_diff(aim), random.next_u64());
            if distance < nearest.0 {
                nearest = (distance, key.to_vec());
            }
        });
        familiar.word(&nearest.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::words::lexicon::lexicon;
    use crate::logic::words::scoring::Values;

    #[test]
    fn each_level_aims_at_its_share_of_the_best_score() {
        // These score 25, 20, 14 and 2.
        let familiar = lexicon("queijo, quedar, qi, eu");
        let rack = Rack::parse("queijodar", false).unwrap();
        let words = |level: Level| -> Vec<String> {
            let choose = |seed| level.choose(&familiar, &rack, Scoring::plain(Values::Monta), &mut Random::new(seed));
            (0..100).map(|seed| choose(seed).unwrap().into()).collect()
        };
        let count = |level, word: &str| words(level).iter().filter(|&chosen| chosen == word).count();
        assert_eq!(count(Level::Hard, "queijo"), 100);
        assert!(count(Level::Medium, "quedar") > 50);
        assert!(count(Level::Easy, "qi") > 70);
    }
}
