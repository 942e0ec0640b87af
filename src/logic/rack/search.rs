//! The walk through a lexicon with a rack. The parent module explains it.

use std::cmp::{Ordering, Reverse};

use super::tiles::{Play, Rack};
use crate::logic::words::letter::{Letter, LetterCounts};
use crate::logic::words::lexicon::{Lexicon, alphabetical};
use crate::logic::words::scoring::Scoring;
use crate::logic::words::tree::{Bytes, Reach, Tree, bit};
use crate::logic::words::word::Word;

/// A playable word with its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scored {
    pub word: Word,
    pub score: u32,
}

/// The rules' order of two scored keys: the better word is the lesser.
pub fn ranking(a: (&[u8], u32), b: (&[u8], u32)) -> Ordering {
    (Reverse(a.1), a.0.len()).cmp(&(Reverse(b.1), b.0.len())).then_with(|| alphabetical(a.0, b.0))
}

/// Visits the key and the score of every playable word. It prepares nothing, which suits a game's rack.
pub fn each_word(lexicon: &Lexicon, rack: &Rack, scoring: Scoring, visit: &mut dyn FnMut(&[u8], u32)) {
    walk(&lexicon.graph(), rack, scoring, &mut Everything(visit));
}

/// The same, several times as fast once the first call has indexed the lexicon.
pub fn each_word_indexed(lexicon: &Lexicon, rack: &Rack, scoring: Scoring, visit: &mut dyn FnMut(&[u8], u32)) {
    walk_indexed(lexicon, rack, scoring, &mut Everything(visit));
}

/// The best `count` playable words, best first. It is meant for a handful.
pub fn top_words(lexicon: &Lexicon, rack: &Rack, scoring: Scoring, count: usize) -> Vec<Scored> {
    let mut top: Vec<(Vec<u8>, u32)> = Vec::new();
    each_word(lexicon, rack, scoring, &mut |key, score| {
        let place = top.partition_point(|(other, points)| ranking((other, *points), (key, score)).is_lt());
        if place < count {
            top.insert(place, (key.to_vec(), score));
            top.truncate(count);
        }
    });
    top.iter().filter_map(|(key, score)| Some(Scored { word: lexicon.word(key)?, score: *score })).collect()
}

/// The best playable word, found without visiting those that cannot win.
pub fn best_word(lexicon: &Lexicon, rack: &Rack, scoring: Scoring) -> Option<Scored> {
    let mut best = Best { key: Vec::new(), score: 0 };
    walk_indexed(lexicon, rack, scoring, &mut best);
    Some(Scored { word: lexicon.word(&best.key)?, score: best.score })
}

/// The best playable word, laid out with the rack's tiles.
pub fn best_play(lexicon: &Lexicon, rack: &Rack, scoring: Scoring) -> Option<Play> {
    rack.play(&best_word(lexicon, rack, scoring)?.word, scoring).ok()
}

fn walk_indexed(lexicon: &Lexicon, rack: &Rack, scoring: Scoring, goal: &mut impl Goal) {
    match lexicon.index() {
        Some(index) => walk(index, rack, scoring, goal),
        None => walk(&lexicon.graph(), rack, scoring, goal),
    }
}

fn walk(tree: &impl Tree, rack: &Rack, scoring: Scoring, goal: &mut impl Goal) {
    let (mut walk, start) = Walk::new(rack, scoring);
    walk.descend(tree, tree.root(), start, goal);
}

/// What a walk is for.
trait Goal {
    fn found(&mut self, key: &[u8], score: u32);
    /// Whether the words at and below a node matter, given the tiles laid so far.
    fn wants(&self, walk: &Walk, at: Step, below: Reach) -> bool;
}

struct Everything<'a>(&'a mut dyn FnMut(&[u8], u32));

impl Goal for Everything<'_> {
    fn found(&mut self, key: &[u8], score: u32) {
        (self.0)(key, score);
    }

    fn wants(&self, _: &Walk, _: Step, _: Reach) -> bool {
        true
    }
}

struct Best {
    /// Empty until a word is found.
    key: Vec<u8>,
    score: u32,
}

impl Goal for Best {
    fn found(&mut self, key: &[u8], score: u32) {
        if self.key.is_empty() || ranking((key, score), (&self.key, self.score)).is_lt() {
            key.clone_into(&mut self.key);
            self.score = score;
        }
    }

    #[inline]
    fn wants(&self, walk: &Walk, at: Step, below: Reach) -> bool {
        let (points, letters) = walk.most_to_gain(at, below);
        match (at.score + points).cmp(&self.score) {
            Ordering::Less => false,
            Ordering::Equal => self.key.is_empty() || walk.key.len() + letters <= self.key.len(),
            Ordering::Greater => true,
        }
    }
}

/// The word so far, and the real tiles still on the rack.
struct Walk {
    key: Vec<u8>,
    left: LetterCounts,
    /// Each letter's bytes, with and without accents.
    spellings: [Bytes; Letter::COUNT],
    /// The value of each letter that the rack began with, and 0 for the others.
    values: [u32; Letter::COUNT],
    letters_with_value: u32,
    bonus: Option<usize>,
}

/// The rest of a walk's state. Each branch gets a copy, so there is nothing to undo.
#[derive(Clone, Copy, Default)]
struct Step {
    score: u32,
    blanks: u32,
    /// The letters that still have a real tile, and their bytes.
    letters: u32,
    bytes: Bytes,
}

impl Walk {
    fn new(rack: &Rack, scoring: Scoring) -> (Walk, Step) {
        let left = rack.letter_counts();
        let (mut spellings, mut values) = ([0; Letter::COUNT], [0; Letter::COUNT]);
        let mut start = Step { blanks: rack.blanks() as u32, ..Step::default() };
        for byte in b'a'..=u8::MAX {
            if let Some(letter) = Letter::from_latin1(byte).filter(|letter| left[letter.index()] > 0) {
                spellings[letter.index()] |= bit(byte);
                values[letter.index()] = scoring.values.of(letter);
                start.letters |= letter.bit();
                start.bytes |= bit(byte);
            }
        }
        let letters_with_value = Letter::all().filter(|letter| values[letter.index()] > 0).map(Letter::bit).sum();
        let bonus = scoring.bonus_index();
        (Walk { key: Vec::new(), left, spellings, values, letters_with_value, bonus }, start)
    }

    fn descend<T: Tree>(&mut self, tree: &T, node: T::Node, at: Step, goal: &mut impl Goal) {
        if tree.ends_word(node) {
            goal.found(&self.key, at.score);
        }
        let at_bonus = self.bonus == Some(self.key.len());
        for (byte, child) in tree.branches(node, if at.blanks > 0 { Bytes::MAX } else { at.bytes }) {
            let Some(letter) = Letter::from_latin1(byte) else { continue };
            let (i, mut next) = (letter.index(), at);
            let tiles = self.left[i];
            next.score += self.values[i] * (u32::from(tiles > 0) + u32::from(at_bonus));
            next.blanks -= u32::from(tiles == 0);
            if tiles <= 1 {
                next.letters &= !letter.bit();
                next.bytes &= !self.spellings[i];
            }
            self.left[i] = tiles.saturating_sub(1);
            self.key.push(byte);
            if goal.wants(self, next, tree.reach(child)) {
                self.descend(tree, child, next, goal);
            }
            self.key.pop();
            self.left[i] = tiles;
        }
    }

    /// The most points that an ending below a node can add, and the fewest letters that would take.
    ///
    /// It counts every tile left that the endings could use, less a point for each that the longest
    /// has no room for, and the best letter among them on the bonus, if they can get that far.
    #[inline]
    fn most_to_gain(&self, at: Step, below: Reach) -> (u32, usize) {
        let (mut points, mut tiles) = (0, 0usize);
        for i in indices(at.letters & self.letters_with_value & below.letters()) {
            points += self.values[i] * u32::from(self.left[i]);
            tiles += usize::from(self.left[i]);
        }
        let laid = tiles.min(below.longest());
        let to_bonus = self.bonus.and_then(|bonus| bonus.checked_sub(self.key.len()));
        let bonus = match to_bonus {
            Some(distance) if distance < below.longest() => {
                indices(self.letters_with_value & below.letters()).map(|i| self.values[i]).max()
            }
            _ => None,
        };
        (points - (tiles - laid) as u32 + bonus.unwrap_or(0), laid)
    }
}

/// The index of each letter in a set.
#[inline]
fn indices(mut letters: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (letters != 0).then(|| letters.trailing_zeros() as usize);
        letters &= letters.wrapping_sub(1);
        lowest
    })
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use super::super::tiles::rack;
    use super::*;
    use crate::logic::named::Named;
    use crate::logic::random::Random;
    use crate::logic::testing::random_word;
    use crate::logic::words::lexicon::lexicon;
    use crate::logic::words::scoring::Values;

    /// Tries every choice of the word's letters to cover with blanks.
    fn plain_score(word: &Word, rack: &Rack, scoring: Scoring) -> Option<u32> {
        let scores = (0..1u32 << word.len()).filter(|blanked| blanked.count_ones() as usize <= rack.blanks());
        scores
            .filter_map(|blanked| {
                let mut counts = rack.letter_counts();
                let mut score = 0;
                for (i, &letter) in word.letters().iter().enumerate().filter(|(i, _)| blanked >> i & 1 == 0) {
                    counts[letter.index()] = counts[letter.index()].checked_sub(1)?;
                    score += scoring.values.of(letter) * if scoring.bonus_index() == Some(i) { 2 } else { 1 };
                }
                Some(score)
            })
            .max()
    }

    #[test]
    fn the_search_agrees_with_a_plain_scan() {
        let mut random = Random::new(3);
        let mut words_found = 0;
        for _ in 0..1500 {
            let mut text = |alphabet, longest| {
                let length = 1 + random.below(longest);
                random_word(&mut random, alphabet, length)
            };
            let words = lexicon(&(0..40).map(|_| text("aáeçcdkzÿ", 6) + ",").collect::<String>());
            let rack = rack(&text("aaeecdkzy?!", 9));
            let values = Values::all().nth(random.below(3)).unwrap();
            let scoring = Scoring { values, bonus: NonZeroUsize::new(random.below(8)) };

            let scan = words.words().into_iter();
            let mut expected: Vec<Scored> =
                scan.filter_map(|word| Some(Scored { score: plain_score(&word, &rack, scoring)?, word })).collect();
            expected.sort_by_key(|found| (Reverse(found.score), found.word.len(), found.word.letters().to_vec()));

            assert_eq!(top_words(&words, &rack, scoring, usize::MAX), expected, "{rack} {scoring:?}");
            assert_eq!(best_word(&words, &rack, scoring).as_ref(), expected.first(), "{rack} {scoring:?}");
            let (mut in_place, mut indexed) = (Vec::new(), Vec::new());
            each_word(&words, &rack, scoring, &mut |key, score| in_place.push((key.to_vec(), score)));
            each_word_indexed(&words, &rack, scoring, &mut |key, score| indexed.push((key.to_vec(), score)));
            assert_eq!(in_place, indexed, "{rack} {scoring:?}");
            // As for a list that is too big to index.
            let mut best = Best { key: Vec::new(), score: 0 };
            walk(&words.graph(), &rack, scoring, &mut best);
            assert_eq!(words.word(&best.key).as_ref(), expected.first().map(|found| &found.word), "{rack} {scoring:?}");
            for found in &expected {
                assert_eq!(rack.play(&found.word, scoring).map(|play| play.score()), Ok(found.score));
            }
            words_found += expected.len();
        }
        assert!(words_found > 5_000);
    }

    #[test]
    fn a_far_bonus_in_a_very_long_word_is_not_pruned() {
        let long = format!("e{}z", "k".repeat(99));
        let scoring = Scoring { values: Values::Classic, bonus: NonZeroUsize::new(101) };
        let best = best_word(&lexicon(&format!("az,{long}")), &rack(&format!("aa{long}")), scoring).unwrap();
        assert_eq!((best.word.as_str(), best.score), (long.as_str(), 27));
    }
}
