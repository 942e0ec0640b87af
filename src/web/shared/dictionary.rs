//! Checking the words of the rack games, and looking words up.

use yew::prelude::*;

use crate::logic::escape::escape;
use crate::logic::named::Named;
use crate::logic::rack::{Hand, MissingTile};
use crate::logic::words::language::Language;
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::word::Word;
use crate::web::platform::words::{self, Waiting};
use crate::web::text::common as t;
use crate::web::widgets::outside_link;

/// The words that a rack game starts with. Once they are here, the rest of the dictionary follows.
pub fn familiar_words(language: Language) -> Result<&'static Lexicon, Waiting> {
    words::lexicon(language, "familiar").inspect(|_| _ = words::bytes(language, "short"))
}

pub enum Checked {
    /// As the dictionary spells it.
    Known(Word),
    Refused(String),
    /// It is not familiar, and the other words have not arrived.
    NotYet(Word, Waiting),
}

pub fn check(language: Language, word: Option<Word>) -> Checked {
    let Some(word) = word.filter(|word| word.len() > 1) else { return Checked::Refused(t::TOO_SHORT.to_string()) };
    let find = |name| words::lexicon(language, name).map(|lexicon| lexicon.find(word.letters()));
    match find("familiar").ok().flatten().map_or_else(|| find("short"), |found| Ok(Some(found))) {
        Ok(Some(found)) => Checked::Known(found),
        Ok(None) => Checked::Refused(t::NOT_A_WORD.with(&[&word.upper()])),
        Err(waiting) => Checked::NotYet(word, waiting),
    }
}

pub fn missing_tile(hand: &Hand, MissingTile(letter): MissingTile) -> String {
    let has_one = hand.rack().letter_counts()[letter.index()] > 0;
    if has_one { t::NO_MORE_TILE } else { t::NO_SUCH_TILE }.with(&[&letter])
}

pub fn wiktionary(language: Language, word: &Word) -> String {
    format!("https://{}.wiktionary.org/wiki/{}", language.name(), escape(word.as_str()))
}

/// Links to what the words mean. The last one names the dictionary.
pub fn meaning(language: Language, words: &[Word]) -> Html {
    let link = |(index, word): (usize, &Word)| {
        let label = if index + 1 == words.len() { t::MEANING.with(&[&word.upper()]) } else { word.upper() };
        outside_link(label, wiktionary(language, word))
    };
    html! { <p class="meaning">{for words.iter().enumerate().map(link)}</p> }
}
