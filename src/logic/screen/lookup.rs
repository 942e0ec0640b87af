//! The screen that asks what a word means.

use super::shelf::Waiting;
use super::world::{Effect, Screen, World};
use crate::logic::escape::{escape, unescape};
use crate::logic::link::Address;
use crate::logic::words::language::Language;
use crate::logic::words::meaning::Meaning;
use crate::logic::words::word::Word;

/// Where the answer is drawn. Only the page has an address that a player can open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Page,
    Sheet,
    /// One sense, beside a game's result.
    Line,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub word: Word,
    pub language: Language,
    pub place: Place,
}

impl Question {
    /// The first segment of its addresses.
    pub const ROOT: &str = "palavra";

    pub fn parse(address: &Address, language: Language) -> Option<Question> {
        let (word, place) = match address.segments()[..] {
            [Self::ROOT, word] => (word, Place::Page),
            [Self::ROOT, word, "folha"] => (word, Place::Sheet),
            [Self::ROOT, word, "linha"] => (word, Place::Line),
            _ => return None,
        };
        Some(Question { word: Word::parse(&unescape(word)).ok()?, language, place })
    }

    pub fn address(word: &Word, place: Place) -> Address {
        let end = match place {
            Place::Page => "",
            Place::Sheet => "/folha",
            Place::Line => "/linha",
        };
        Address::new(format!("{}/{}{end}", Self::ROOT, escape(word.as_str())))
    }
}

pub struct Lookup {
    question: Question,
    pub meanings: Result<Vec<Meaning>, Waiting>,
}

impl Screen for Lookup {
    type Input = Question;
    /// All that she can do is try again.
    type Action = ();

    fn open(question: &Question, _: &mut World) -> Lookup {
        Lookup { question: question.clone(), meanings: Err(Waiting::Loading(0)) }
    }

    fn refresh(&mut self, world: &mut World) {
        let Question { word, language, place } = &self.question;
        if self.meanings.is_err() {
            self.meanings = match place {
                Place::Page => world.meaning(*language, word),
                Place::Line => world.secret_meaning(*language, word).map(Vec::from_iter),
                // A game spells its words in full, so even no accent says which is meant.
                Place::Sheet => world.meaning(*language, word).map(|mut meanings| {
                    meanings.sort_by_key(|meaning| meaning.form != *word);
                    meanings
                }),
            };
        }
    }

    fn act(&mut self, (): (), world: &mut World) {
        world.effects.push(Effect::RetryDownloads);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::screen::Rig;
    use crate::logic::words::word::word;

    fn headwords(text: &str, place: Place) -> Vec<String> {
        let question = Question::parse(&Question::address(&word(text), place), Language::Pt).unwrap();
        let lookup: Lookup = Rig::on("2027-01-02").open(&question);
        lookup.meanings.unwrap().iter().map(|meaning| meaning.headword.to_string()).collect()
    }

    #[test]
    fn a_typed_word_may_lack_its_accents_but_a_games_word_does_not() {
        assert_eq!(headwords("forca", Place::Page), ["força", "forçar", "forca"]);
        assert_eq!(headwords("forca", Place::Sheet), ["forca", "força", "forçar"]);
        assert_eq!(headwords("forca", Place::Line), ["forca"]);
    }

    #[test]
    fn a_line_prefers_the_words_own_meaning_to_an_answers_form() {
        assert_eq!(headwords("despedida", Place::Line), ["despedida"]);
        assert_eq!(headwords("correram", Place::Line), ["correr"]);
        assert_eq!(headwords("sabao", Place::Line), ["sabão"]);
    }

    #[test]
    fn an_address_takes_a_word_as_people_write_it() {
        let parse = |text| Question::parse(&Address::parse(text), Language::Pt).map(|question| question.word);
        for text in ["#/palavra/maçã", "#/palavra/MA%C3%87%C3%83.", "#/palavra/%20mac%CC%A7a%CC%83/?palavras=pt"] {
            assert_eq!(parse(text), Some(word("maçã")), "{text}");
        }
        for text in ["#/palavra", "#/palavra/", "#/palavra/r2d2", "#/palavra/%", "#/palavra/a/b"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
