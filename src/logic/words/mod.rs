//! Letters, words and tiles, what they are worth, and lists of words.

pub mod encoding;
pub mod language;
pub mod letter;
pub mod lexicon;
pub mod meaning;
pub mod name;
pub mod roster;
pub mod scoring;
pub mod tile;
pub mod tree;
pub mod word;
pub mod word_list;
