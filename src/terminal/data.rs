//! Word data: the files embedded in the program, and a player's own.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::report;
use crate::list_warnings::list_warnings;
use crate::logic::named::Named;
use crate::logic::words::language::Language;
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::word_list::{CLASSIC_BANK, ListError, MAX_LIST_BYTES, MAX_LIST_WORDS, WordList};

/// One language's files.
pub struct Embedded {
    /// Each tier as the lexicons that together hold all of its spellings.
    pub all: [&'static [u8]; 2],
    pub familiar: [&'static [u8]; 2],
    pub answers: [&'static [u8]; 5],
}

macro_rules! embed {
    ($language:literal) => {
        Embedded {
            all: embed!($language: "all", "variants"),
            familiar: embed!($language: "familiar", "familiar-variants"),
            answers: embed!($language: "answers-4", "answers-5", "answers-6", "answers-7", "answers-8"),
        }
    };
    ($language:literal: $($name:literal),+) => {
        [$(include_bytes!(concat!("../../data/lexicon/", $language, "-", $name, ".fst"))),+]
    };
}

pub fn embedded(language: Language) -> &'static Embedded {
    static PT: Embedded = embed!("pt");
    static EN: Embedded = embed!("en");
    match language {
        Language::Pt => &PT,
        Language::En => &EN,
    }
}

pub fn open(bytes: &'static [u8]) -> Result<Lexicon, String> {
    Lexicon::open(bytes).map_err(|_| "the program's word data is damaged; install it again".to_owned())
}

/// The words that `--words` names.
pub fn chosen_words(choice: &Path) -> Result<Lexicon, String> {
    match choice.to_str().map(|name| (name, Language::from_name(name))) {
        Some((_, Some(language))) => open(embedded(language).all[0]),
        Some(("classic", _)) => Ok(WordList::parse(CLASSIC_BANK).map_err(refusal)?.into_lexicon()),
        _ => Ok(read_word_list(choice)?.into_lexicon()),
    }
}

/// Stops one byte past the limit, which is enough to refuse a file of any size.
pub fn read_up_to(path: &Path, limit: usize) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a file of words, and reports on standard error what it skipped.
pub fn read_word_list(path: &Path) -> Result<WordList, String> {
    let name = path.display();
    let bytes =
        read_up_to(path, MAX_LIST_BYTES).map_err(|error| format!("cannot read the word list {name}: {error}"))?;
    let list = WordList::read(bytes).map_err(|error| format!("{name}: {}", refusal(error)))?;
    list_warnings(&list.report).iter().for_each(|warning| report(&format!("{name}: {warning}")));
    Ok(list)
}

fn refusal(error: ListError) -> String {
    match error {
        ListError::TooBig => format!("the list is too big: the limit is {} MB", MAX_LIST_BYTES >> 20),
        ListError::TooManyWords => {
            format!("the list is too long: the limit is {} million words", MAX_LIST_WORDS / 1_000_000)
        }
        ListError::NotText => "this is not plain text; save it as a UTF-8 text or CSV file".to_owned(),
        ListError::Records => {
            "this is a list of JSON objects; save the words alone, in an array or one a line".to_owned()
        }
        ListError::NoWords => "the list is empty: it holds no words".to_owned(),
    }
}
