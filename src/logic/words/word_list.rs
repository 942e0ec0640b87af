//! A player's own word list, as people really save one.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::encoding::decode;
use super::letter;
use super::lexicon::{Lexicon, alphabetical};
use super::word::Word;

pub const MAX_LIST_BYTES: usize = 64 << 20;
pub const MAX_LIST_WORDS: usize = 3_000_000;

/// The 70 words of the exercise that Monta Palavras comes from.
pub const CLASSIC_BANK: &str = include_str!("../../../data/words/classic.txt");

/// The words that the exercise's examples use, though its bank lacks them.
pub const EXAMPLE_BANK: &str = "batata nada meu lado";

/// Distinct words in alphabetical order, each in the first spelling that the list gave.
pub struct WordList {
    /// The words' keys, end to end: millions of separate strings would take several times the memory.
    keys: Vec<u8>,
    spans: Vec<Range<u32>>,
    /// Spellings that Latin-1 cannot hold, by the start of their key.
    rare_spellings: Vec<(u32, Word)>,
    pub skipped: Skipped,
}

/// What a list held besides words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    /// The entries that are no words. A line of the title counts as one.
    pub count: usize,
    /// The beginnings of the first few.
    pub examples: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListError {
    TooBig,
    TooManyWords,
    /// A spreadsheet, a document, an image: anything but plain text.
    NotText,
    NoWords,
}

impl WordList {
    /// Reads a file in any encoding.
    pub fn read(bytes: &[u8]) -> Result<WordList, ListError> {
        if bytes.len() > MAX_LIST_BYTES {
            return Err(ListError::TooBig);
        }
        Self::parse(&decode(bytes))
    }

    pub fn parse(text: &str) -> Result<WordList, ListError> {
        if text.contains('\0') {
            return Err(ListError::NotText);
        }
        let text = json_array_items(text).unwrap_or(text);
        let mut list =
            WordList { keys: Vec::new(), spans: Vec::new(), rare_spellings: Vec::new(), skipped: Skipped::default() };
        let title = title_lines(text);
        lines(text).take(title).for_each(|line| list.skipped.add(line));
        for entry in lines(text).skip(title).flat_map(entries) {
            match Word::parse(entry) {
                Ok(_) if list.spans.len() == MAX_LIST_WORDS => return Err(ListError::TooManyWords),
                Ok(word) => list.push(word),
                Err(_) => list.skipped.add(entry),
            }
        }
        // The sort is stable, so the first spelling of each word is the one that stays.
        let order = |a: &Range<u32>, b: &Range<u32>| alphabetical(key(&list.keys, a), key(&list.keys, b));
        list.spans.sort_by(order);
        list.spans.dedup_by(|a, b| order(a, b).is_eq());
        if list.spans.is_empty() { Err(ListError::NoWords) } else { Ok(list) }
    }

    fn push(&mut self, word: Word) {
        let start = self.keys.len() as u32;
        self.keys.extend(word.latin1());
        self.spans.push(start..self.keys.len() as u32);
        if word.as_str().chars().any(|c| u8::try_from(c).is_err()) {
            self.rare_spellings.push((start, word));
        }
    }

    fn rare_spelling(&self, span: &Range<u32>) -> Option<Word> {
        let index = self.rare_spellings.binary_search_by_key(&span.start, |(start, _)| *start).ok()?;
        Some(self.rare_spellings[index].1.clone())
    }

    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.spans
            .iter()
            .filter_map(|span| self.rare_spelling(span).or_else(|| Word::from_latin1(key(&self.keys, span))))
    }

    pub fn into_lexicon(mut self) -> Lexicon {
        let rare_spellings = self.spans.iter().filter_map(|span| self.rare_spelling(span)).collect();
        self.spans.sort_by_key(|span| key(&self.keys, span));
        Lexicon::build(self.spans.iter().map(|span| key(&self.keys, span)), rare_spellings)
    }
}

impl Skipped {
    fn add(&mut self, entry: &str) {
        self.count += 1;
        if self.examples.len() < 3 {
            self.examples.push(entry.chars().filter(|c| !c.is_control()).take(40).collect());
        }
    }
}

fn key<'a>(keys: &'a [u8], span: &Range<u32>) -> &'a [u8] {
    &keys[span.start as usize..span.end as usize]
}

fn json_array_items(text: &str) -> Option<&str> {
    text.trim().strip_prefix('[')?.strip_suffix(']')
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).filter(|line| entries(line).next().is_some())
}

fn entries(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| matches!(c, ',' | ';') || c.is_whitespace())
        .map(|entry| entry.trim_matches(|c| "\"'“”‘’«»".contains(c) || letter::is_invisible(c)))
        .filter(|entry| !entry.is_empty())
}

/// What a line holds, as far as telling a title from the list needs.
struct Shape {
    words: usize,
    /// One word, with something else beside it: a count, a score, a bullet.
    is_row: bool,
    /// Spaces, and not commas or tabs, part some of its entries.
    is_phrase: bool,
}

impl Shape {
    fn of(line: &str) -> Shape {
        let several = |text: &str| entries(text).nth(1).is_some();
        let words = entries(line).filter(|entry| Word::parse(entry).is_ok()).take(2).count();
        Shape { words, is_row: words == 1 && several(line), is_phrase: line.split([',', ';', '\t']).any(several) }
    }
}

/// How many lines at the top are a title: lines of several words, above a list of one word a line.
fn title_lines(text: &str) -> usize {
    const MOST: usize = 6;
    const LINES_SAMPLED: usize = 1000;
    let lines: Vec<Shape> = lines(text).take(LINES_SAMPLED).map(Shape::of).collect();
    let leading = |test: fn(&Shape) -> bool| lines.iter().take(MOST).take_while(|line| test(line)).count();
    // A few stray lines don't make it another kind of list.
    let mostly = |body: &[Shape], test: fn(&Shape) -> bool| {
        !body.is_empty() && body.iter().filter(|line| test(line)).count() * 5 >= body.len() * 4
    };

    // Above the rows of a table, the names of its columns are a title too.
    let (top, body) = lines.split_at(leading(|line| !line.is_row));
    if mostly(body, |line| line.is_row) {
        return top.iter().rposition(|line| line.words > 1).map_or(0, |last| last + 1);
    }
    let (top, body) = lines.split_at(leading(|line| line.is_phrase || line.words == 0));
    let phrases = top.iter().filter(|line| line.words > 0).count();
    if body.len() + 1 >= 2 * phrases && mostly(body, |line| line.words <= 1) { top.len() } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> (String, usize) {
        let list = WordList::read(text.as_bytes()).unwrap();
        (list.words().map(String::from).collect::<Vec<_>>().join(" "), list.skipped.count)
    }

    #[test]
    fn every_separator_and_quote_gives_the_same_words() {
        for text in [
            "pé\nuva\ndado\n",
            "\u{feff}PÉ\r\n\r\n uva \r\nDado",
            "pe\u{301}\ruva\rdado",
            "pé,uva, dado,",
            "pé, uva,\ndado",
            "\"pé\";\"uva\"\n;;\n'dado';“uva”",
            "pé\tuva\u{a0}dado",
            "pé uva\ndado uva\npe",
        ] {
            assert_eq!(read(text), ("dado pé uva".into(), 0), "{text:?}");
        }
    }

    #[test]
    fn repeats_merge_into_the_first_spelling() {
        assert_eq!(read("sabiá\nSABIA\nsábia\nErdős\nerdos"), ("erdős sabiá".into(), 0));
    }

    #[test]
    fn titles_and_non_words_are_skipped_and_counted() {
        assert_eq!(read("Minha lista de palavras\n\nuva\npé\n"), ("pé uva".into(), 1));
        assert_eq!(read("Minha lista\nuva"), ("uva".into(), 1));
        assert_eq!(read("Minha lista;;\nFeita em 2026\nuva\npé\nsol"), ("pé sol uva".into(), 2));
        assert_eq!(read("palavra;pontos\nuva;7\npé;4"), ("pé uva".into(), 3));
        assert_eq!(read("uva\nguarda-chuva\n42\n👍\npé"), ("pé uva".into(), 3));
    }

    #[test]
    fn a_title_may_be_framed_or_stand_above_a_table() {
        assert_eq!(read("=====\nMinha lista\n=====\nuva\npé"), ("pé uva".into(), 3));
        assert_eq!(read("Minha lista,\n,\npalavra,pontos\nuva,7\npé,4"), ("pé uva".into(), 4));
        assert_eq!(read("sep=;\npalavra;pontos\nuva;7\npé;4"), ("pé uva".into(), 4));
    }

    #[test]
    fn numbered_and_counted_lines_are_no_title() {
        let words = "ar boi céu dor eco fé giz hoje ilha já luz mar nó ovo pé que rio sol";
        for line in ["1. WORD\n", "WORD 120\n", "- WORD\n", "WORD\t0,5\n"] {
            let list: String = words.split(' ').map(|word| line.replace("WORD", word)).collect();
            assert_eq!(read(&list).0, words, "{line:?}");
            assert_eq!(read(&format!("Minha lista\n{list}")).0, words, "{line:?}");
        }
    }

    #[test]
    fn refusals_name_their_cause() {
        let refusal = |bytes: &[u8]| WordList::read(bytes).err();
        assert_eq!(refusal(b" \n12\n"), Some(ListError::NoWords));
        assert_eq!(refusal(b"PK\x03\x04\0\0word"), Some(ListError::NotText));
        assert_eq!(refusal(&vec![b'a'; MAX_LIST_BYTES + 1]), Some(ListError::TooBig));
        assert_eq!(refusal(&b"a\n".repeat(MAX_LIST_WORDS + 1)), Some(ListError::TooManyWords));
    }

    #[test]
    fn the_classic_bank_has_seventy_words() {
        assert_eq!(WordList::read(CLASSIC_BANK.as_bytes()).unwrap().into_lexicon().len(), 70);
    }
}
