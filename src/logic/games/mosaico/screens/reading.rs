//! The words on a board, as the dictionary knows them.

use crate::logic::games::mosaico::{Board, Direction, Formed, Square};
use crate::logic::named::Named;
use crate::logic::screen::{Waiting, World};
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::logic::words::word::Word;

/// The letters of the longest word in the `short` lexicon.
const LONGEST_SHORT: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Known,
    Unknown,
    /// It is not familiar, and the other words have not arrived.
    NotYet(Waiting),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// With its accents, if it is known.
    pub word: Word,
    pub standing: Standing,
}

/// A move's main word, with its accents if the words that are here have it. It asks for no download.
pub fn main_word(formed: &Formed, language: Language, world: &World) -> Option<Word> {
    let letters = formed.words.first()?.letters();
    let find = |name| world.shelf.lexicon(&format!("{}-{name}", language.name()))?.find(&letters);
    find("familiar").or_else(|| find("all")).or_else(|| Word::from_letters(&letters))
}

impl Reading {
    pub fn of(letters: &[Letter], language: Language, world: &mut World) -> Option<Reading> {
        let mut find = |name| world.lexicon(language, name).map(|words| words.find(letters));
        let found = match find("familiar") {
            Ok(Some(word)) => Ok(Some(word)),
            // The shorter words may have been kept for playing offline.
            _ => find("all").or_else(|waiting| match waiting {
                Waiting::Failed if letters.len() <= LONGEST_SHORT => find("short"),
                _ => Err(waiting),
            }),
        };
        let standing = match found {
            Ok(Some(word)) => return Some(Reading { word, standing: Standing::Known }),
            Ok(None) => Standing::Unknown,
            Err(waiting) => Standing::NotYet(waiting),
        };
        Some(Reading { word: Word::from_letters(letters)?, standing })
    }

    pub fn of_move(formed: &Formed, language: Language, world: &mut World) -> Vec<Reading> {
        formed.words.iter().filter_map(|word| Reading::of(&word.letters(), language, world)).collect()
    }

    /// The words that run through a square.
    pub fn through(board: &Board, square: Square, language: Language, world: &mut World) -> Vec<Reading> {
        let letters = |way| board.run_through(square, way).iter().map(|(_, piece)| piece.letter()).collect::<Vec<_>>();
        let runs = Direction::BOTH.map(letters).into_iter().filter(|run| run.len() > 1);
        runs.filter_map(|run| Reading::of(&run, language, world)).collect()
    }
}
