//! Words as the lexicons store them: lower-case Latin-1, one byte a letter.

use anyhow::{Context, Result};
use pecinhas::internals::words::letter::Letter;

/// A spelling, accents included.
pub type Key = Vec<u8>;

const LENGTHS: std::ops::RangeInclusive<usize> = 2..=15;

/// The key of a word, or `None` for anything that is not 2 to 15 lower-case letters. That alone
/// keeps out capitalised names, hyphenated forms, possessives and dotted abbreviations.
pub fn encode(word: &str) -> Option<Key> {
    let key: Key = word.chars().map(|letter| u8::try_from(letter).ok()).collect::<Option<_>>()?;
    let only_letters = key.iter().all(|&byte| unaccented(byte).is_ascii_lowercase());
    (only_letters && LENGTHS.contains(&key.len())).then_some(key)
}

/// The key of a word from one of our own lists, where anything else is a mistake.
pub fn listed_key(word: &str) -> Result<Key> {
    encode(word).with_context(|| format!("`{word}` is not 2 to 15 lower-case letters with composed accents"))
}

pub fn decode(key: &[u8]) -> String {
    key.iter().copied().map(char::from).collect()
}

/// The letters of a word without their accents.
pub fn fold(key: &[u8]) -> Key {
    key.iter().copied().map(unaccented).collect()
}

fn unaccented(byte: u8) -> u8 {
    Letter::from_latin1(byte).map_or(byte, |letter| letter.lower() as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_has_one_byte_a_letter_and_keeps_its_accents() {
        let key = encode("ação").unwrap();
        assert_eq!(key.len(), 4);
        assert_eq!(decode(&key), "ação");
        assert_eq!(fold(&key), b"acao");
    }

    #[test]
    fn only_plain_lower_case_words_have_a_key() {
        let too_long = "a".repeat(16);
        for text in ["Ana", "Évora", "amá-lo", "cat's", "sr.", "a", "nº", "œuf", &too_long] {
            assert_eq!(encode(text), None, "{text}");
        }
    }
}
