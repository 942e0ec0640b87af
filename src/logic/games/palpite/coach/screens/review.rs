//! The review of a saved game. Its turns fill in as the coach gets to them.

use super::consultation::Consultation;
use crate::logic::games::palpite::coach::{Coach, Evidence, Figures, Played, Reply, Request, Turn, is_reviewable};
use crate::logic::games::palpite::modes::FRIEND;
use crate::logic::games::palpite::{Breach, Difficulty, Palpite};
use crate::logic::saves::GameId;
use crate::logic::screen::{Screen, World};
use crate::logic::worker::Answer;

pub struct ReviewScreen {
    pub consultation: Consultation,
    /// `None` if this device has no such game to review.
    pub game: Option<Palpite>,
    pub turns: Vec<Turn>,
    pub own_game: Option<Palpite>,
}

/// The guesses that each took to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    pub hers: Option<usize>,
    pub coach: Option<usize>,
}

impl Screen for ReviewScreen {
    type Input = GameId;
    type Action = Answer<Coach>;

    fn open(id: &GameId, world: &mut World) -> Self {
        let game = world.saves.load::<Palpite>(*id).map(|record| record.game);
        // A friend's secret need be no word at all.
        let game = game.filter(|game| is_reviewable(game) && id.mode != FRIEND);
        let mut consultation = Consultation::default();
        if let Some(game) = &game {
            consultation.ask(id.language, game.word_length(), Request::Review(Played::of(game)), world);
        }
        ReviewScreen { consultation, game, turns: Vec::new(), own_game: None }
    }

    fn refresh(&mut self, world: &mut World) {
        self.consultation.refresh(world);
    }

    fn act(&mut self, answer: Answer<Coach>, world: &mut World) {
        match self.consultation.hear(answer, world) {
            // A worker that failed half way starts again from the first row.
            Some(Reply::Turn(row, turn)) if row == self.turns.len() => self.turns.push(turn),
            Some(Reply::OwnGame(played)) => self.own_game = played.game(),
            _ => {}
        }
    }
}

impl ReviewScreen {
    /// There are none until every turn is in.
    pub fn figures(&self) -> Option<Figures> {
        (self.turns.len() == self.game.as_ref()?.guesses().len()).then(|| Figures::of(&self.turns))
    }

    pub fn race(&self) -> Option<Race> {
        let took = |game: &Palpite| game.is_won().then(|| game.guesses().len());
        Some(Race { hers: took(self.game.as_ref()?), coach: took(self.own_game.as_ref()?) })
    }

    /// An earlier clue that rules a guess out as the secret. With several boards open, most guesses have one.
    pub fn ignored_clue(&self, row: usize) -> Option<Breach> {
        let game = self.game.as_ref()?;
        let earlier = Evidence::of(game).before(row);
        let [(_, clues)] = earlier.open().collect::<Vec<_>>()[..] else { return None };
        Difficulty::Strict.breach(clues, game.guesses().get(row)?.letters())
    }
}
