//! What one guess says about the secret.

use serde::{Deserialize, Serialize};
use std::fmt::{self, Write as _};
use strum::{IntoStaticStr, VariantArray};

use crate::logic::words::letter::Letter;

/// What is known of one letter. The order is from least to most helpful.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mark {
    Absent,
    Elsewhere,
    Placed,
}

/// How repeated letters are marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ClueRule {
    /// A misplaced letter is marked whenever the secret holds it.
    Simple,
    /// It is marked only while the secret has an unmatched copy: placed letters first, then left to right.
    Counted,
}

/// The letters of a guess, each with its mark. It is displayed as in `_a_AR`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue(pub Vec<(Letter, Mark)>);

/// Why a letter has its mark, from nothing but what the clue shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explanation {
    Placed,
    Elsewhere,
    /// Under the simple rule, the mark may stand for a copy that is already marked in this guess.
    ElsewhereOrRepeated,
    Absent,
    /// The secret has exactly this many copies, and the guess has more.
    OnlyCopies(usize),
}

impl Clue {
    /// The clue of a guess that is as long as the secret.
    pub fn new(secret: &[Letter], guess: &[Letter], rule: ClueRule) -> Clue {
        let mut unmatched = [0u16; Letter::COUNT];
        for (hidden, guessed) in secret.iter().zip(guess) {
            unmatched[hidden.index()] += u16::from(hidden != guessed);
        }
        let marks = secret.iter().zip(guess).map(|(&hidden, &letter)| {
            let spare = &mut unmatched[letter.index()];
            let mark = match rule {
                _ if hidden == letter => Mark::Placed,
                ClueRule::Simple if secret.contains(&letter) => Mark::Elsewhere,
                ClueRule::Counted if *spare > 0 => {
                    *spare -= 1;
                    Mark::Elsewhere
                }
                _ => Mark::Absent,
            };
            (letter, mark)
        });
        Clue(marks.collect())
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.0.iter().map(|&(_, mark)| mark)
    }

    pub fn is_right(&self) -> bool {
        self.marks().all(|mark| mark == Mark::Placed)
    }

    /// How many copies of a letter are marked as being in the secret.
    pub fn copies(&self, wanted: Letter) -> usize {
        self.0.iter().filter(|&&(letter, mark)| letter == wanted && mark != Mark::Absent).count()
    }

    pub fn explain(&self, position: usize, rule: ClueRule) -> Option<(Letter, Explanation)> {
        let &(letter, mark) = self.0.get(position)?;
        let explanation = match (mark, self.copies(letter)) {
            (Mark::Placed, _) => Explanation::Placed,
            (Mark::Elsewhere, 2..) if rule == ClueRule::Simple => Explanation::ElsewhereOrRepeated,
            (Mark::Elsewhere, _) => Explanation::Elsewhere,
            (Mark::Absent, 0) => Explanation::Absent,
            (Mark::Absent, copies) => Explanation::OnlyCopies(copies),
        };
        Some((letter, explanation))
    }

    /// The first repeated letter whose mark people take for a mistake.
    pub fn surprise(&self, rule: ClueRule) -> Option<(Letter, Explanation)> {
        (0..self.0.len())
            .filter_map(|position| self.explain(position, rule))
            .find(|(_, why)| matches!(why, Explanation::OnlyCopies(_) | Explanation::ElsewhereOrRepeated))
    }
}

/// Whether a board's clues end with its right guess.
pub fn is_solved(clues: &[Clue]) -> bool {
    clues.last().is_some_and(Clue::is_right)
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|&(letter, mark)| {
            f.write_char(match mark {
                Mark::Placed => letter.upper(),
                Mark::Elsewhere => letter.lower(),
                Mark::Absent => '_',
            })
        })
    }
}

/// The counted clue of a test's two words.
#[cfg(test)]
pub fn counted(secret: &str, guess: &str) -> Clue {
    use crate::logic::words::word::word;
    Clue::new(word(secret).letters(), word(guess).letters(), ClueRule::Counted)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::random::Random;
    use crate::logic::testing::random_word;

    /// The counted rule, by crossing letters out of the secret.
    fn crossed_out(secret: &str, guess: &str) -> String {
        let mut secret: Vec<char> = secret.chars().collect();
        let mut clue = vec!['_'; secret.len()];
        for (i, c) in guess.chars().enumerate() {
            if secret[i] == c {
                (secret[i], clue[i]) = ('-', c.to_ascii_uppercase());
            }
        }
        for (i, c) in guess.chars().enumerate() {
            if let (Some(at), '_') = (secret.iter().position(|&s| s == c), clue[i]) {
                (secret[at], clue[i]) = ('-', c);
            }
        }
        clue.into_iter().collect()
    }

    #[test]
    fn the_counted_rule_agrees_with_crossing_out() {
        let mut random = Random::new(1);
        for _ in 0..5000 {
            let length = 2 + random.below(7);
            let [secret, guess] = [(); 2].map(|()| random_word(&mut random, "abcd", length));
            assert_eq!(counted(&secret, &guess).to_string(), crossed_out(&secret, &guess), "{secret} {guess}");
        }
    }

    #[test]
    fn a_repeated_letter_is_explained() {
        let a = Letter::fold('a').unwrap();
        assert_eq!(counted("float", "balsa").surprise(ClueRule::Counted), Some((a, Explanation::OnlyCopies(1))));
        assert_eq!(counted("float", "bloat").surprise(ClueRule::Counted), None);
        assert_eq!(counted("banal", "aaxxx").surprise(ClueRule::Counted), None);
    }
}
