//! Guessing and giving up.

use super::{Note, Play, deal};
use crate::logic::games::palpite::modes::FRIEND;
use crate::logic::games::palpite::{Draft, GuessError, Palpite};
use crate::logic::screen::{Waiting, World};
use crate::logic::words::roster::Roster;
use crate::logic::words::word::Word;

impl Play {
    /// Plays the draft, or keeps it until the words that it needs have arrived.
    pub(super) fn send(&mut self, world: &mut World) {
        let was_waiting = self.waiting.is_some();
        self.waiting = self.guess(world).err();
        if self.waiting.is_some() != was_waiting {
            self.keep_draft(world);
        }
    }

    fn guess(&mut self, world: &mut World) -> Result<(), Waiting> {
        let Some(typed) = self.draft.letters().and_then(|letters| Word::from_letters(&letters)) else {
            self.status.refuse(Note::TooShort { typed: self.draft.filled() });
            return Ok(());
        };
        let id = self.id();
        let dictionary = (id.mode != FRIEND).then(|| deal::dictionary(id, typed.len(), world)).transpose()?;
        let mut game = self.game.clone().map_or_else(|| deal::begin(id, self.choices, world), Ok)?;
        // Replay allows a repeat, as saved games may hold one and a friend's secret takes any letters.
        let word = match dictionary.map(|dictionary| game.spell(typed.letters(), Roster::new(&dictionary))) {
            None => Ok(typed),
            Some(None) => Err(Note::NotAWord(typed)),
            Some(Some(word)) if game.has_tried(&word) => Err(Note::Repeated(word)),
            Some(Some(word)) => Ok(word),
        };
        match word.map(|word| game.guess(word)) {
            Err(note) => self.status.refuse(note),
            Ok(Err(GuessError::Breach(breach))) => self.status.refuse(Note::Breach(game.difficulty(), breach)),
            Ok(Err(GuessError::Over | GuessError::Length { .. })) => {}
            Ok(Ok(())) => {
                self.status.say(Note::Played);
                self.has_just_moved = true;
                self.save(game, world);
            }
        }
        Ok(())
    }

    pub(super) fn give_up(&mut self, world: &World) {
        if let Some(mut game) = self.game.clone().filter(|_| self.can_give_up()) {
            game.give_up();
            self.status.clear();
            (self.waiting, self.has_just_moved) = (None, false);
            self.save(game, world);
        }
    }

    fn save(&mut self, game: Palpite, world: &World) {
        self.session.save(game.clone(), world);
        if self.game.is_none() {
            deal::remember_secrets(self.id(), &game, &world.saves);
        }
        (self.draft, self.inspected, self.game) = (Draft::new(game.word_length()), None, Some(game));
    }
}
