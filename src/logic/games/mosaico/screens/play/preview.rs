//! What the laid tiles would make, and whether those are words.

use crate::logic::games::mosaico::screens::reading::{Reading, Standing};
use crate::logic::games::mosaico::{Formed, Match, Piece, Placement, Refusal, Square};
use crate::logic::screen::{Waiting, World};
use crate::logic::words::word::Word;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub placement: Placement,
    pub formed: Formed,
    /// One for each formed word.
    pub readings: Vec<Reading>,
}

impl Preview {
    pub(super) fn of(played: &Match, tiles: &[(Square, Piece)], world: &mut World) -> Result<Preview, Refusal> {
        let placement = Placement::new(tiles)?;
        let formed = played.game.puzzle().rules.form(played.game.board(), &placement)?;
        Ok(Preview { placement, readings: Reading::of_move(&formed, played.language(), world), formed })
    }

    /// For the words that the dictionary is known to lack.
    pub fn refusal(&self) -> Option<Refusal> {
        let unknown = || self.readings.iter().filter(|reading| reading.standing == Standing::Unknown);
        self.formed.check_words(|letters| unknown().all(|reading| reading.word.letters() != letters)).err()
    }

    /// The first word that waits for the dictionary.
    pub fn unchecked(&self) -> Option<(&Word, Waiting)> {
        self.readings.iter().find_map(|reading| match reading.standing {
            Standing::NotYet(waiting) => Some((&reading.word, waiting)),
            Standing::Known | Standing::Unknown => None,
        })
    }
}
