//! Guessing and giving up: the moves that may have to wait for word data.

use super::{Message, Play};
use crate::logic::games::palpite::{Draft, GuessError, Palpite};
use crate::logic::saves::{Game, Mode};
use crate::logic::words::word::Word;
use crate::web::palpite::{puzzle, summary};
use crate::web::platform::words::Waiting;
use crate::web::text::{common, palpite as t};

impl Play {
    /// Makes a move, or keeps it until the words that it needs have arrived.
    pub(super) fn attempt(&mut self, message: Message) {
        let outcome = if matches!(message, Message::GiveUp) { self.give_up() } else { self.guess() };
        self.pending = outcome.err().map(|state| (message, state));
    }

    fn begun(&self) -> Result<Palpite, Waiting> {
        self.game.clone().map_or_else(|| puzzle::begin(self.session.id), Ok)
    }

    fn give_up(&mut self) -> Result<(), Waiting> {
        let mut game = self.begun()?;
        game.give_up();
        self.status.clear();
        self.save(game);
        Ok(())
    }

    fn guess(&mut self) -> Result<(), Waiting> {
        let (id, length) = (self.session.id, self.draft.cells().len());
        let Some(typed) = self.draft.letters().and_then(|letters| Word::from_letters(&letters)) else {
            self.status.refuse(t::WRONG_LENGTH.with(&[&length, &self.draft.filled()]));
            return Ok(());
        };
        let dictionary = (id.mode != Mode::PalpiteFriend).then(|| puzzle::dictionary(id, length)).transpose()?;
        let mut game = self.begun()?;
        let word = dictionary.map_or(Some(typed.clone()), |dictionary| game.spell(typed.letters(), dictionary));
        match word.map(|word| game.guess(word)) {
            None => self.status.refuse(common::NOT_A_WORD.with(&[&typed.upper()])),
            Some(Err(GuessError::Breach(breach))) => {
                self.status.refuse(t::IN_MODE.with(&[&t::difficulty(game.difficulty()), &t::breach(breach)]));
            }
            Some(Err(GuessError::Over | GuessError::Length { .. })) => {}
            Some(Ok(())) => {
                self.status.say(summary::remark(&game));
                self.status.also_speak(summary::spoken(&game));
                (self.draft, self.fresh_row, self.inspected) =
                    (Draft::new(length), Some(game.guesses().len() - 1), None);
                self.save(game);
            }
        }
        Ok(())
    }

    fn save(&mut self, game: Palpite) {
        let is_first_move = self.game.is_none();
        self.session.save(Game::Palpite(game.clone()));
        if is_first_move {
            puzzle::remember_secrets(self.session.id, &game);
        }
        self.game = Some(game);
    }
}
