//! The quick duel's screen.

use super::super::{Seat, Verdict, total};
use crate::logic::named::Named;
use crate::logic::screen::{Screen, World};
use crate::logic::words::scoring::Values;
use crate::logic::words::tile::{Tile, TooLong};

const WORDS: [&str; 2] = ["duel-word-1", "duel-word-2"];
const VALUES: &str = "duel-values";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Type(Seat, String),
    Choose(Values),
    Compare,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quick {
    /// As typed.
    pub words: [String; 2],
    pub values: Values,
    tiles: [Result<Vec<Tile>, TooLong>; 2],
    /// Until then, there is a verdict only once both have written something.
    is_compared: bool,
}

impl Screen for Quick {
    type Input = ();
    type Action = Action;

    fn open((): &(), world: &mut World) -> Quick {
        let words = WORDS.map(|name| world.saves.bookmark(name).unwrap_or_default());
        let values = world.saves.bookmark(VALUES).and_then(|name| Values::from_name(&name)).unwrap_or(Values::En);
        Quick { tiles: words.each_ref().map(|word| Tile::split(word, false)), words, values, is_compared: false }
    }

    fn act(&mut self, action: Action, world: &mut World) {
        match action {
            Action::Type(seat, word) => {
                let tiles = Tile::split(&word, false);
                world.saves.set_bookmark(WORDS[seat.index()], if tiles.is_ok() { &word } else { "" });
                (self.words[seat.index()], self.tiles[seat.index()], self.is_compared) = (word, tiles, false);
            }
            Action::Choose(values) => {
                self.values = values;
                world.saves.set_bookmark(VALUES, values.name());
            }
            Action::Compare => self.is_compared = true,
        }
    }
}

impl Quick {
    pub fn tiles(&self, seat: Seat) -> &[Tile] {
        self.tiles[seat.index()].as_deref().unwrap_or_default()
    }

    pub fn total(&self, seat: Seat) -> u32 {
        total(self.tiles(seat), self.values)
    }

    pub fn verdict(&self) -> Result<Option<Verdict>, TooLong> {
        if self.tiles.contains(&Err(TooLong)) {
            return Err(TooLong);
        }
        let is_ready = self.is_compared || Seat::BOTH.iter().all(|&seat| !self.tiles(seat).is_empty());
        Ok(is_ready.then(|| Verdict::of(Seat::BOTH.map(|seat| self.total(seat)))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::screen::Rig;

    #[test]
    fn the_verdict_waits_for_both_words_and_survives_a_reload() {
        let mut rig = Rig::on("2026-12-25");
        let mut quick: Quick = rig.open(&());
        rig.act(&mut quick, Action::Type(Seat::First, "COMPUTER".into()));
        assert_eq!(quick.verdict(), Ok(None));
        rig.act(&mut quick, Action::Type(Seat::Second, "science".into()));
        assert_eq!(quick.verdict(), Ok(Some(Verdict::Winner(Seat::First))));
        rig.act(&mut quick, Action::Choose(Values::Pt));
        assert_eq!(Seat::BOTH.map(|seat| quick.total(seat)), [10, 11]);
        assert_eq!(rig.other_tab().open::<Quick>(&()), quick);
    }

    #[test]
    fn an_empty_word_is_compared_on_request_and_a_long_one_is_refused() {
        let mut rig = Rig::on("2026-12-25");
        let mut quick: Quick = rig.open(&());
        rig.act(&mut quick, Action::Compare);
        assert_eq!(quick.verdict(), Ok(Some(Verdict::Tie)));
        rig.act(&mut quick, Action::Type(Seat::Second, "a".repeat(1001)));
        assert_eq!(quick.verdict(), Err(TooLong));
    }
}
