//! The word finder: every playable word of a rack, sorted, filtered and served a page at a time.

use serde::{Deserialize, Serialize};

use crate::logic::rack::Rack;
use crate::logic::rack::{each_word_indexed, ranking, top_words};
use crate::logic::words::letter::{self, Letter};
use crate::logic::words::lexicon::{Lexicon, folded};
use crate::logic::words::scoring::Scoring;
use crate::logic::words::word::Word;

/// With a whole dictionary, larger racks would list most of the language.
pub const MAX_DICTIONARY_TILES: usize = 30;
pub const MAX_DICTIONARY_BLANKS: usize = 3;

/// How many words one answer lists.
pub const PAGE: usize = 240;

pub fn within_dictionary_limits(rack: &Rack) -> bool {
    rack.tiles().len() <= MAX_DICTIONARY_TILES && rack.blanks() <= MAX_DICTIONARY_BLANKS
}

/// The words to search. Only a whole language knows which of them are rare or offensive.
pub struct Dictionary {
    pub all: Lexicon,
    pub familiar: Option<Lexicon>,
    pub blocked: Option<Lexicon>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    pub rack: String,
    pub blanks: bool,
    pub scoring: Scoring,
    pub order: Order,
    pub filter: Filter,
    /// The first word of the page that is wanted.
    pub from: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Score,
    Length,
}

/// The texts are as typed; an empty one lets every word through.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub length: Option<usize>,
    pub starts: String,
    pub contains: String,
    pub ends: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    pub word: Word,
    pub score: u32,
    pub rare: bool,
    pub offensive: bool,
}

/// Why the best word beat another of the same score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tie {
    Shorter,
    Alphabetical,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// Filters don't change it.
    pub best: Option<Listed>,
    /// Given only when the best word is rare.
    pub best_familiar: Option<Listed>,
    pub tie: Option<(Listed, Tie)>,
    pub playable: usize,
    pub longest: usize,
    /// How many words pass the filter.
    pub matching: usize,
    pub page: Vec<Listed>,
}

/// A playable word, whose key is in [`Finder::keys`].
#[derive(Clone, Copy)]
struct Hit {
    start: u32,
    length: u32,
    score: u32,
}

/// Keeps its last search, so that filtering and scrolling don't repeat it.
pub struct Finder {
    dictionary: Dictionary,
    last: Option<Query>,
    keys: Vec<u8>,
    /// Best first.
    hits: Vec<Hit>,
    shown: Vec<Hit>,
}

impl Finder {
    pub fn new(dictionary: Dictionary) -> Finder {
        Finder { dictionary, last: None, keys: Vec::new(), hits: Vec::new(), shown: Vec::new() }
    }

    pub fn answer(&mut self, query: &Query) -> Answer {
        let Ok(rack) = Rack::parse(&query.rack, query.blanks) else {
            return Answer::default();
        };
        let last = self.last.replace(query.clone());
        let last =
            last.filter(|last| (&last.rack, last.blanks, last.scoring) == (&query.rack, query.blanks, query.scoring));
        if last.is_none() {
            self.search(&rack, query.scoring);
        }
        if last.is_none_or(|last| (last.order, &last.filter) != (query.order, &query.filter)) {
            self.arrange(query.order, &query.filter);
        }

        let [best, second] = [0, 1].map(|place| self.hits.get(place).and_then(|&hit| self.listed(hit)));
        let tie =
            best.as_ref().zip(second).filter(|(best, second)| best.score == second.score).map(|(best, second)| {
                let reason = if best.word.len() < second.word.len() { Tie::Shorter } else { Tie::Alphabetical };
                (second, reason)
            });
        let familiar = self.dictionary.familiar.as_ref().filter(|_| best.as_ref().is_some_and(|best| best.rare));
        let best_familiar = familiar.and_then(|familiar| top_words(familiar, &rack, query.scoring, 1).pop());
        Answer {
            best,
            best_familiar: best_familiar.map(|found| self.describe(found.word, found.score)),
            tie,
            playable: self.hits.len(),
            longest: self.hits.iter().map(|hit| hit.length as usize).max().unwrap_or(0),
            matching: self.shown.len(),
            page: self.shown.iter().skip(query.from).take(PAGE).filter_map(|&hit| self.listed(hit)).collect(),
        }
    }

    fn search(&mut self, rack: &Rack, scoring: Scoring) {
        let (keys, hits) = (&mut self.keys, &mut self.hits);
        keys.clear();
        hits.clear();
        each_word_indexed(&self.dictionary.all, rack, scoring, &mut |key, score| {
            hits.push(Hit { start: keys.len() as u32, length: key.len() as u32, score });
            keys.extend_from_slice(key);
        });
        // The walk's order is alphabetical but for accents, so this leaves the slow comparison little to do.
        hits.sort_by_key(|hit| (std::cmp::Reverse(hit.score), hit.length));
        hits.sort_by(|a, b| ranking((a.key(keys), a.score), (b.key(keys), b.score)));
    }

    fn arrange(&mut self, order: Order, filter: &Filter) {
        let [starts, contains, ends] = [&filter.starts, &filter.contains, &filter.ends].map(|text| pattern(text));
        let mut letters = Vec::new();
        let passes = |hit: &Hit| {
            letters.clear();
            letters.extend(folded(hit.key(&self.keys)));
            filter.length.is_none_or(|length| length == letters.len())
                && letters.starts_with(&starts)
                && letters.ends_with(&ends)
                && (contains.is_empty() || letters.windows(contains.len()).any(|part| part == contains))
        };
        self.shown = self.hits.iter().copied().filter(passes).collect();
        if order == Order::Length {
            self.shown.sort_by_key(|hit| std::cmp::Reverse(hit.length));
        }
    }

    fn listed(&self, hit: Hit) -> Option<Listed> {
        Some(self.describe(self.dictionary.all.word(hit.key(&self.keys))?, hit.score))
    }

    fn describe(&self, word: Word, score: u32) -> Listed {
        let rare = self.dictionary.familiar.as_ref().is_some_and(|familiar| familiar.find(word.letters()).is_none());
        let offensive = self.dictionary.blocked.as_ref().is_some_and(|blocked| blocked.has_spelling(&word));
        Listed { word, score, rare, offensive }
    }
}

impl Hit {
    fn key(self, keys: &[u8]) -> &[u8] {
        &keys[self.start as usize..][..self.length as usize]
    }
}

/// The letters of a filter's text. A character that is no letter matches no word.
fn pattern(text: &str) -> Vec<Option<Letter>> {
    text.chars().filter(|&c| !letter::is_space(c) && !letter::is_accent(c)).map(Letter::fold).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::words::lexicon::lexicon;
    use crate::logic::words::scoring::Values;

    fn finder() -> Finder {
        Finder::new(Dictionary {
            all: lexicon("dor, rota, ator, ração, torço, orca, arado"),
            familiar: Some(lexicon("dor, rota, ator, ração")),
            blocked: Some(lexicon("orca")),
        })
    }

    fn query(rack: &str) -> Query {
        let scoring = Scoring::plain(Values::Monta);
        Query { rack: rack.into(), blanks: false, scoring, order: Order::Score, filter: Filter::default(), from: 0 }
    }

    fn words(answer: &Answer) -> String {
        answer.page.iter().map(|listed| listed.word.as_str()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_tie_is_explained() {
        let mut finder = finder();
        let mut tie = |rack| finder.answer(&query(rack)).tie.map(|(other, why)| (other.word.upper(), why));
        assert_eq!(tie("dorta"), Some(("ATOR".into(), Tie::Shorter)));
        assert_eq!(tie("rota"), Some(("ROTA".into(), Tie::Alphabetical)));
        assert_eq!(tie("dor"), None);
    }

    #[test]
    fn a_rare_best_word_has_a_familiar_one_beside_it() {
        let answer = finder().answer(&query("dorca"));
        assert!(answer.best.is_some_and(|best| best.rare && best.offensive));
        assert_eq!(answer.best_familiar.map(|listed| listed.word.upper()), Some("DOR".into()));
    }

    #[test]
    fn words_are_ordered_filtered_and_paged() {
        let mut finder = finder();
        let mut query = query("aacdoort");
        assert_eq!(words(&finder.answer(&query)), "ração torço orca arado dor ator rota");
        query.order = Order::Length;
        assert_eq!(words(&finder.answer(&query)), "ração torço arado orca ator rota dor");
        query.from = 5;
        assert_eq!(words(&finder.answer(&query)), "rota dor");
        query.from = 0;
        for (filter, expected) in [
            (Filter { length: Some(4), ..Filter::default() }, "orca ator rota"),
            (Filter { starts: " R".into(), ..Filter::default() }, "ração rota"),
            (Filter { contains: "ÇA".into(), ends: "o".into(), ..Filter::default() }, "ração"),
            (Filter { ends: "1".into(), ..Filter::default() }, ""),
        ] {
            query.filter = filter;
            let answer = finder.answer(&query);
            assert_eq!((words(&answer).as_str(), answer.playable), (expected, 7));
        }
    }
}
