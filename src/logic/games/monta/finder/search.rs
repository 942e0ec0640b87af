//! Every playable word of a rack, sorted, filtered and served a page at a time.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::pattern::{Anchor, Pattern};
use crate::logic::rack::{Rack, each_word_indexed, ranking};
use crate::logic::words::letter::{self, Letter};
use crate::logic::words::lexicon::{Lexicon, folded};
use crate::logic::words::scoring::{Scoring, Values};
use crate::logic::words::tile::Tile;
use crate::logic::words::word::Word;

/// How many words one answer lists.
pub const PAGE: usize = 240;

pub enum Dictionary {
    /// Only a whole language knows which of its words are rare or offensive.
    Language { all: Lexicon, familiar: Lexicon, blocked: Lexicon },
    /// The familiar words are for a suggestion, when the list has nothing.
    List { words: Lexicon, familiar: Option<Lexicon> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    pub tiles: Tiles,
    pub hides_rare: bool,
    /// What a suggestion is scored with.
    pub suggestion_values: Values,
    pub order: Order,
    pub filter: Filter,
    /// The first word of the page that is wanted.
    pub from: usize,
}

/// What there is to play with, as typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tiles {
    pub rack: String,
    pub blanks: bool,
    pub board: String,
    pub anchor: Anchor,
    pub scoring: Scoring,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr)]
pub enum Order {
    #[default]
    #[strum(serialize = "pontos")]
    Score,
    #[strum(serialize = "tamanho")]
    Length,
}

/// As typed. An empty text lets every word through, and one that makes no sense lets none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub starts: String,
    pub contains: String,
    pub ends: String,
    pub length: String,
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
pub struct Found {
    /// Filters don't change it.
    pub best: Option<Listed>,
    /// Given when the best word is rare, or when a list has no word.
    pub best_familiar: Option<Listed>,
    pub tie: Option<(Listed, Tie)>,
    pub playable: usize,
    /// How many words pass the filter.
    pub matching: usize,
    pub page: Vec<Listed>,
}

/// Keeps its last search, so that filtering and scrolling don't repeat it.
pub struct Finder {
    dictionary: Dictionary,
    last: Option<Query>,
    playable: Playable,
    best_familiar: Option<Listed>,
    shown: Vec<Hit>,
}

impl Query {
    /// The plain search of a rack, with blanks.
    #[cfg(any(test, feature = "internals"))]
    pub fn of(rack: &str, scoring: Scoring) -> Query {
        let tiles = Tiles { rack: rack.into(), blanks: true, board: String::new(), anchor: Anchor::Anywhere, scoring };
        let (order, filter) = Default::default();
        Query { tiles, hides_rare: false, suggestion_values: scoring.values, order, filter, from: 0 }
    }

    /// Whether the two have the same playable words, however those are listed.
    pub fn is_same_search(&self, other: &Query) -> bool {
        (&self.tiles, self.hides_rare, self.suggestion_values)
            == (&other.tiles, other.hides_rare, other.suggestion_values)
    }
}

impl Tiles {
    pub fn parse(&self) -> Option<(Rack, Pattern)> {
        Some((Rack::parse(&self.rack, self.blanks).ok()?, Pattern::parse(&self.board, self.anchor)?))
    }
}

impl Finder {
    pub fn new(dictionary: Dictionary) -> Finder {
        Finder { dictionary, last: None, playable: Playable::default(), best_familiar: None, shown: Vec::new() }
    }

    pub fn answer(&mut self, query: &Query) -> Found {
        let last = self.last.replace(query.clone()).filter(|last| last.is_same_search(query));
        if last.is_none() {
            self.search(query);
        }
        if last.is_none_or(|last| (last.order, &last.filter) != (query.order, &query.filter)) {
            self.arrange(query.order, &query.filter);
        }
        let listed = |&hit: &Hit| self.listed(&self.playable, hit);
        let [best, second] = [0, 1].map(|place| self.playable.hits.get(place).and_then(listed));
        let tie =
            best.as_ref().zip(second).filter(|(best, second)| best.score == second.score).map(|(best, second)| {
                let reason = if best.word.len() < second.word.len() { Tie::Shorter } else { Tie::Alphabetical };
                (second, reason)
            });
        Found {
            best,
            best_familiar: self.best_familiar.clone(),
            tie,
            playable: self.playable.hits.len(),
            matching: self.shown.len(),
            page: self.shown.iter().skip(query.from).take(PAGE).filter_map(listed).collect(),
        }
    }

    fn search(&mut self, query: &Query) {
        let words = match &self.dictionary {
            Dictionary::Language { familiar, .. } if query.hides_rare => familiar,
            Dictionary::Language { all: words, .. } | Dictionary::List { words, .. } => words,
        };
        self.playable = Playable::of(words, &query.tiles);

        let best = |playable: &Playable| self.listed(playable, *playable.hits.first()?);
        self.best_familiar = match (&self.dictionary, best(&self.playable)) {
            (Dictionary::Language { familiar, .. }, Some(Listed { rare: true, .. })) => {
                best(&Playable::of(familiar, &query.tiles))
            }
            (Dictionary::List { familiar: Some(familiar), .. }, None) => {
                let scoring = Scoring { values: query.suggestion_values, ..query.tiles.scoring };
                best(&Playable::of(familiar, &Tiles { scoring, ..query.tiles.clone() }))
            }
            _ => None,
        };
    }

    fn arrange(&mut self, order: Order, filter: &Filter) {
        let [starts, contains, ends] = [&filter.starts, &filter.contains, &filter.ends].map(|text| typed_letters(text));
        let length = Some(filter.length.trim()).filter(|length| !length.is_empty()).map(str::parse::<usize>);
        let mut letters = Vec::new();
        let passes = |hit: &Hit| {
            letters.clear();
            letters.extend(folded(hit.key(&self.playable.keys)));
            length.as_ref().is_none_or(|length| *length == Ok(letters.len()))
                && letters.starts_with(&starts)
                && letters.ends_with(&ends)
                && (contains.is_empty() || letters.windows(contains.len()).any(|part| part == contains))
        };
        self.shown = self.playable.hits.iter().copied().filter(passes).collect();
        if order == Order::Length {
            self.shown.sort_by_key(|hit| Reverse(hit.length));
        }
    }

    fn listed(&self, playable: &Playable, hit: Hit) -> Option<Listed> {
        let (key, score) = (hit.key(&playable.keys), hit.score);
        Some(match &self.dictionary {
            Dictionary::List { words, .. } => Listed { word: words.word(key)?, score, rare: false, offensive: false },
            Dictionary::Language { all, familiar, blocked } => {
                let word = all.word(key)?;
                let (rare, offensive) = (familiar.find(word.letters()).is_none(), blocked.has_spelling(&word));
                Listed { word, score, rare, offensive }
            }
        })
    }
}

/// The words of one search, best first, with their keys end to end.
#[derive(Default)]
struct Playable {
    keys: Vec<u8>,
    hits: Vec<Hit>,
}

#[derive(Clone, Copy)]
struct Hit {
    start: u32,
    length: u32,
    score: u32,
}

impl Playable {
    fn of(words: &Lexicon, tiles: &Tiles) -> Playable {
        let (mut keys, mut hits) = (Vec::new(), Vec::new());
        if let Some((rack, pattern)) = tiles.parse() {
            each_word_through(words, &rack, &pattern, tiles.scoring, &mut |key, score| {
                hits.push(Hit { start: keys.len() as u32, length: key.len() as u32, score });
                keys.extend_from_slice(key);
            });
        }
        // The walk's order is alphabetical but for accents, so this leaves the slow comparison little to do.
        hits.sort_by_key(|hit| (Reverse(hit.score), hit.length));
        hits.sort_by(|a, b| ranking((a.key(&keys), a.score), (b.key(&keys), b.score)));
        Playable { keys, hits }
    }
}

impl Hit {
    fn key(self, keys: &[u8]) -> &[u8] {
        &keys[self.start as usize..][..self.length as usize]
    }
}

/// Searches as if the board's letters were on the rack, and keeps the words that have them in their places.
fn each_word_through(
    words: &Lexicon,
    rack: &Rack,
    pattern: &Pattern,
    scoring: Scoring,
    visit: &mut dyn FnMut(&[u8], u32),
) {
    if pattern.is_empty() {
        return each_word_indexed(words, rack, scoring, visit);
    }
    let joined = Rack::new(rack.tiles().iter().cloned().chain(pattern.letters().map(Tile::from)).collect());
    let (on_rack, in_all, bonus) = (rack.letter_counts(), joined.letter_counts(), scoring.bonus_index());
    let mut letters = Vec::new();
    each_word_indexed(words, &joined, scoring, &mut |key, score| {
        letters.clear();
        letters.extend(folded(key).flatten());
        let Some(start) = pattern.place(&letters, bonus) else { return };
        // That search moves any real tile to the bonus, but one on the board stays where it is.
        let open_bonus = bonus.filter(|&bonus| !pattern.supplies(start, bonus)).and_then(|bonus| letters.get(bonus));
        let unearned = open_bonus.filter(|letter| on_rack[letter.index()] == 0 && in_all[letter.index()] > 0);
        visit(key, score - unearned.map_or(0, |&letter| scoring.values.of(letter)));
    });
}

/// A character that is no letter matches no word.
fn typed_letters(text: &str) -> Vec<Option<Letter>> {
    text.chars().filter(|&c| !letter::is_space(c) && !letter::is_accent(c)).map(Letter::fold).collect()
}
