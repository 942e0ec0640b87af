//! What the rack's screen has to say.

use crate::logic::games::monta::{Collection, Monta, Rank};
use crate::logic::rack::Scored;
use crate::logic::screen::Refusal;
use crate::logic::words::word::Word;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Scored(Scored, Option<Feat>),
    Refused(Refusal),
    Repeated(Word),
    /// It will be judged when the whole dictionary is here.
    Waits(Word),
    /// Words that waited, and that the dictionary doesn't have.
    NotWords(Vec<Word>),
    Letters,
    Meaning,
    NoMoreHints,
}

/// The best thing that can be said of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// It is the first to beat the goal. A familiar word can, if it became one after the goal was set.
    Beyond {
        is_rare: bool,
    },
    Goal,
    /// It completes the collection.
    Everything,
    Longest,
    Best,
    /// It is the last one of its length.
    WholeLength,
    Rare,
}

impl Feat {
    /// Judges a word against the game as it stood before.
    pub fn of(found: &Scored, before: &Monta, collection: Option<&Collection>) -> Option<Feat> {
        let rank = Some(Rank::of(found, before.puzzle().goal())).filter(|&rank| rank > before.rank());
        let is_rare = collection.is_some_and(|collection| !collection.has(&found.word));
        let is_last = |among: fn(&Word, &Word) -> bool| {
            let is_made = |word: &Word| word.same_letters(&found.word) || before.find(word).is_some();
            let mut listed = collection.iter().flat_map(|collection| collection.words()).map(|listed| &listed.word);
            collection.is_some() && !is_rare && listed.all(|word| !among(word, &found.word) || is_made(word))
        };
        let is_longest = collection.is_some_and(|all| all.is_longest(&found.word) && !all.has_longest(before));
        let feats = [
            (rank == Some(Rank::Beyond), Feat::Beyond { is_rare }),
            (rank == Some(Rank::Goal), Feat::Goal),
            (is_last(|_, _| true), Feat::Everything),
            (is_longest, Feat::Longest),
            (found.score > before.score() && !before.found().is_empty(), Feat::Best),
            (is_last(|a, b| a.len() == b.len()), Feat::WholeLength),
            (is_rare, Feat::Rare),
        ];
        feats.into_iter().find_map(|(holds, feat)| holds.then_some(feat))
    }

    pub fn is_triumph(self) -> bool {
        matches!(self, Feat::Beyond { .. } | Feat::Goal | Feat::Everything)
    }
}
