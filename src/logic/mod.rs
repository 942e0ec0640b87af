//! The rules. Nothing here knows of a browser, a clock, storage or sentences.

pub mod checksum;
pub mod coach;
pub mod daily;
pub mod duelo;
pub mod encoding;
pub mod escape;
pub mod history;
pub mod language;
pub mod letter;
pub mod lexicon;
pub mod link;
pub mod monta;
pub mod named;
pub mod palpite;
pub mod random;
pub mod scoring;
#[cfg(test)]
pub mod testing;
pub mod tile;
mod tree;
pub mod word;
pub mod word_list;
