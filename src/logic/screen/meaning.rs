//! Waiting for what a word means. A look-up reads a whole piece, so a screen keeps what it gets.

use super::shelf::Waiting;
use super::world::World;
use crate::logic::words::language::Language;
use crate::logic::words::meaning::{Meaning, Piece, Relation, Volume};
use crate::logic::words::word::Word;

impl World<'_> {
    /// Every meaning of a word's letters, commonest first. There is none if nobody has written one.
    pub fn meaning(&mut self, language: Language, word: &Word) -> Result<Vec<Meaning>, Waiting> {
        match self.look_up(language, Volume::Whole, word) {
            // Offline, the answers' pieces may still be on the device.
            Err(Waiting::Failed) => match self.look_up(language, Volume::Answers, word)? {
                found if found.is_empty() => Err(Waiting::Failed),
                found => Ok(found),
            },
            found => found,
        }
    }

    /// The one meaning of a secret, as it is spelled: FORCA's, and not FORÇA's.
    pub fn secret_meaning(&mut self, language: Language, secret: &Word) -> Result<Option<Meaning>, Waiting> {
        let closest =
            |found: Vec<Meaning>| found.into_iter().min_by_key(|meaning| (meaning.form != *secret, meaning.relation));
        match closest(self.look_up(language, Volume::Answers, secret)?) {
            Some(meaning) if meaning.form == *secret && meaning.relation <= Relation::Plural => Ok(Some(meaning)),
            // It is no answer, so it may be a headword that only the whole volume has.
            _ => self.meaning(language, secret).map(closest),
        }
    }

    /// Asks for a piece of the answers' meanings, after which the page keeps them all.
    pub fn want_answer_meanings(&mut self, language: Language) {
        if !self.saves_data {
            Volume::Answers.pieces(language).take(1).for_each(|name| self.prefetch(language, &name));
        }
    }

    fn look_up(&mut self, language: Language, volume: Volume, word: &Word) -> Result<Vec<Meaning>, Waiting> {
        Ok(Piece::read(&self.text(language, &volume.piece_of(language, word))?).find(word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::screen::Rig;
    use crate::logic::words::word::word;

    /// Asks until nothing more is on its way.
    fn settled<T>(rig: &mut Rig, ask: impl Fn(&mut World) -> Result<T, Waiting>) -> Result<T, Waiting> {
        loop {
            match rig.run(&ask) {
                Err(Waiting::Loading(_)) => {}
                outcome => return outcome,
            }
        }
    }

    fn first_headword(rig: &mut Rig, text: &str) -> Result<Option<String>, Waiting> {
        let found = settled(rig, |world| world.meaning(Language::Pt, &word(text)))?;
        Ok(found.first().map(|meaning| meaning.headword.to_string()))
    }

    #[test]
    fn a_meaning_waits_for_its_piece() {
        let mut rig = Rig::on("2027-01-02");
        assert_eq!(rig.run(|world| world.meaning(Language::Pt, &word("sabão"))), Err(Waiting::Loading(0)));
        assert_eq!(first_headword(&mut rig, "SABAO"), Ok(Some("sabão".into())));
        assert_eq!(first_headword(&mut rig, "zzz"), Ok(None));
    }

    #[test]
    fn with_only_the_answers_pieces_no_word_is_said_to_lack_a_meaning() {
        let mut rig = Rig::on("2027-01-02");
        Volume::Whole.pieces(Language::Pt).for_each(|name| rig.refuse(&format!("pt-{name}")));
        assert_eq!(first_headword(&mut rig, "sabão"), Ok(Some("sabão".into())));
        assert_eq!(first_headword(&mut rig, "superintendente"), Err(Waiting::Failed));
    }

    #[test]
    fn a_secret_means_what_it_spells_even_if_it_is_no_answer() {
        let mut rig = Rig::on("2027-01-02");
        for secret in ["forca", "força", "sabiá"].map(word) {
            let found = settled(&mut rig, |world| world.secret_meaning(Language::Pt, &secret));
            assert_eq!(found.unwrap().unwrap().headword, secret);
        }
    }
}
