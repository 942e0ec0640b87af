//! The words that the solver and the review work with: the familiar ones at once, and then the whole dictionary.

use std::rc::Rc;

use crate::logic::games::mosaico::worker::{MosaicoWorker, Request};
use crate::logic::games::mosaico::{Board, Cursor, Formed, FormedWord, Move, Rules};
use crate::logic::screen::{Waiting, World};
use crate::logic::words::language::Language;
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::word::Word;
use crate::logic::worker::Job;

#[derive(Default)]
pub struct StudyWords {
    files: Option<Vec<Rc<[u8]>>>,
    /// They give words their accents, the familiar spelling first.
    lexicons: Vec<Rc<Lexicon>>,
    /// Why the dictionary is not whole yet.
    pub waiting: Option<Waiting>,
}

/// A move as a list names it.
#[derive(Clone, Debug, PartialEq)]
pub struct Told {
    pub played: Move,
    /// Where its main word starts.
    pub place: Option<Cursor>,
    /// With their scores, the main one first.
    pub words: Vec<(Word, u32)>,
    pub bonus: u32,
}

impl StudyWords {
    pub fn of(language: Language, world: &mut World) -> StudyWords {
        let mut words = StudyWords::default();
        // On a weak signal, the whole dictionary would hold up the familiar words.
        for (name, whole) in [("familiar", false), ("all", true)] {
            let files = MosaicoWorker::files(language, whole, world);
            match files.and_then(|files| Ok((files, world.lexicon(language, name)?))) {
                Ok((files, lexicon)) => {
                    words.files = Some(files);
                    words.lexicons.push(lexicon);
                }
                Err(waiting) => return StudyWords { waiting: Some(waiting), ..words },
            }
        }
        words
    }

    pub fn has_familiar(&self) -> bool {
        self.files.is_some()
    }

    pub fn job(&self, request: Request) -> Option<Job<Request>> {
        Some(Job { files: self.files.clone()?, request })
    }

    pub fn tell(&self, rules: &Rules, board: &Board, played: Move) -> Told {
        let formed = if let Move::Lay(placement) = played { rules.form(board, &placement).ok() } else { None };
        let Formed { words, bonus } = formed.unwrap_or(Formed { words: Vec::new(), bonus: 0 });
        let spelt = |word: &FormedWord| {
            let letters = word.letters();
            let known = self.lexicons.iter().find_map(|lexicon| lexicon.find(&letters));
            Some((known.or_else(|| Word::from_letters(&letters))?, word.score))
        };
        let place = words.first().map(|word| Cursor { square: word.start, direction: word.direction });
        Told { played, place, words: words.iter().filter_map(spelt).collect(), bonus }
    }
}

impl Told {
    pub fn score(&self) -> u32 {
        self.words.iter().map(|(_, score)| score).sum::<u32>() + self.bonus
    }
}
