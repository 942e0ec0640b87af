//! One rack on the screen, with all that is not in its record.

use crate::logic::games::monta::{Collection, Monta, MontaSchedule, Move, Puzzle, deal};
use crate::logic::random::Random;
use crate::logic::saves::{GameId, items, spaced};
use crate::logic::screen::{Session, Table, Waiting, World};
use crate::logic::words::word::Word;

/// In a draft, it parts the hand from the words that wait.
const PARTING: char = ';';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub game: Monta,
    pub table: Table,
    /// A daily rack can be played before this is known.
    pub collection: Result<Collection, Waiting>,
    /// Words that were sent before the whole dictionary had arrived.
    pub unchecked: Vec<Word>,
    /// How its download is going, while they wait.
    pub dictionary: Option<Waiting>,
    /// What the goal's word means. It is fetched from the first hint on, to be ready for the second.
    pub meaning: Result<Option<String>, Waiting>,
}

impl Round {
    pub(super) fn open(session: &Session<Monta>, world: &mut World) -> Result<Round, Waiting> {
        let game = match session.game() {
            Some(game) => game.clone(),
            None => Monta::new(puzzle(session.id, world)?),
        };
        let table = Table::new(game.puzzle().rack.clone(), parts(&session.draft(world)).0);
        let (collection, meaning) = (Err(Waiting::Loading(0)), Err(Waiting::Loading(0)));
        Ok(Round { game, table, collection, unchecked: Vec::new(), dictionary: None, meaning })
    }

    /// Catches up with downloads, and with words that another tab has left waiting.
    pub(super) fn refresh(&mut self, session: &Session<Monta>, world: &mut World) {
        if self.collection.is_err() {
            let familiar = world.familiar_words(session.id.language);
            self.collection = familiar.map(|familiar| Collection::of(self.game.puzzle(), &familiar));
        }
        if self.meaning.is_err() && self.game.hint().is_some() {
            let meaning = world.secret_meaning(session.id.language, &self.game.puzzle().best.word);
            self.meaning = meaning.map(|meaning| meaning?.senses.into_iter().next());
        }
        self.unchecked = items(parts(&session.draft(world)).1).filter_map(|word| Word::parse(word).ok()).collect();
    }

    pub fn is_untouched(&self) -> bool {
        self.game.moves().is_empty() && self.unchecked.is_empty()
    }

    /// A meaning that is not here holds nobody up: a letter comes in its place.
    pub(super) fn next_hint(&self) -> Move {
        if self.game.has_meaning_to_tell() && matches!(self.meaning, Ok(Some(_))) { Move::Meaning } else { Move::Hint }
    }

    pub(super) fn keep_draft(&self, session: &Session<Monta>, world: &World) {
        if !self.game.is_over() {
            let unchecked = spaced(self.unchecked.iter().map(Word::as_str));
            session.keep_draft(&format!("{}{PARTING}{unchecked}", self.table.hand.draft()), world);
        }
    }
}

fn parts(draft: &str) -> (&str, &str) {
    draft.split_once(PARTING).unwrap_or_default()
}

/// A free rack follows from its id until its first move, so that one that is passed over leaves nothing behind.
fn puzzle(id: GameId, world: &mut World) -> Result<Puzzle, Waiting> {
    let familiar = world.familiar_words(id.language);
    let puzzle = match id.date() {
        Some(date) => MontaSchedule::new(&world.text(id.language, "monta")?).puzzle(date, id.language),
        None => deal(id.language, &*familiar?, &mut Random::new(id.serial)).map(|deal| deal.puzzle),
    };
    puzzle.ok_or(Waiting::Failed)
}
