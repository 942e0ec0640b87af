//! A player's words, counted against the familiar words of her rack.

use super::game::Monta;
use super::puzzle::{Puzzle, RACK_SIZE};
use crate::logic::rack::{Scored, top_words};
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::word::Word;

/// The familiar words of a rack, best first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection(Vec<Scored>);

/// The words of one length, best first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group<'a> {
    pub length: usize,
    pub found: Vec<&'a Scored>,
    pub missing: Vec<&'a Scored>,
    /// Words that she made and that nobody asked for.
    pub rare: Vec<&'a Scored>,
}

impl Collection {
    /// The goal's word belongs, whatever the dictionary has become.
    pub fn of(puzzle: &Puzzle, familiar: &Lexicon) -> Collection {
        let mut words = top_words(familiar, &puzzle.rack, puzzle.scoring, usize::MAX);
        words.retain(|listed| listed.word.len() > 1 && !listed.word.same_letters(&puzzle.best.word));
        words.insert(words.partition_point(|other| other.score > puzzle.goal()), puzzle.best.clone());
        Collection(words)
    }

    pub fn words(&self) -> &[Scored] {
        &self.0
    }

    pub fn has(&self, word: &Word) -> bool {
        self.0.iter().any(|listed| listed.word.same_letters(word))
    }

    pub fn found_in(&self, game: &Monta) -> usize {
        game.found().iter().filter(|found| self.has(&found.word)).count()
    }

    /// Whether a word earns the mark of the longest: no familiar word is longer.
    pub fn is_longest(&self, word: &Word) -> bool {
        self.0.iter().all(|listed| listed.word.len() <= word.len())
    }

    pub fn has_longest(&self, game: &Monta) -> bool {
        game.found().iter().any(|found| self.is_longest(&found.word))
    }

    /// From the longest words to the shortest, without the lengths that have none.
    pub fn groups<'a>(&'a self, game: &'a Monta) -> Vec<Group<'a>> {
        let group = |length: usize| {
            let of_length = |words: &'a [Scored]| words.iter().filter(move |each| each.word.len() == length);
            let (found, missing) = of_length(&self.0).partition(|listed| game.find(&listed.word).is_some());
            let rare = of_length(game.found()).filter(|found| !self.has(&found.word)).collect();
            Group { length, found, missing, rare }
        };
        (1..=RACK_SIZE).rev().map(group).filter(|group| group.size() + group.rare.len() > 0).collect()
    }
}

impl Group<'_> {
    /// How many familiar words there are to find.
    pub fn size(&self) -> usize {
        self.found.len() + self.missing.len()
    }
}

#[cfg(test)]
mod tests {
    use super::super::game::Move;
    use super::*;
    use crate::logic::words::language::Language;
    use crate::logic::words::lexicon::lexicon;
    use crate::logic::words::word::word;

    #[test]
    fn words_are_counted_by_length_and_rare_ones_apart() {
        let mut game = Monta::new(Puzzle::parse("aeijoqrsu 1 38 queijo", Language::Pt).unwrap());
        let collection = Collection::of(game.puzzle(), &lexicon("já, rosa, raso, queijos, casa"));
        let listed: Vec<&str> = collection.words().iter().map(|listed| listed.word.as_str()).collect();
        assert_eq!(listed, ["queijos", "queijo", "já", "raso", "rosa"]);

        for text in ["rosa", "ja", "sor", "queijo"] {
            game.play(Move::Word(word(text))).unwrap();
        }
        let counts = |group: &Group| (group.length, group.found.len(), group.size(), group.rare.len());
        let groups: Vec<_> = collection.groups(&game).iter().map(counts).collect();
        assert_eq!(groups, [(7, 0, 1, 0), (6, 1, 1, 0), (4, 1, 2, 0), (3, 0, 0, 1), (2, 1, 1, 0)]);
        assert_eq!((collection.found_in(&game), collection.has_longest(&game)), (3, false));
        game.play(Move::Word(word("queiras"))).unwrap();
        assert!(collection.has_longest(&game));
    }
}
