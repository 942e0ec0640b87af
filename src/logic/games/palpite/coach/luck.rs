//! How lucky a guess was, from its own clue.

use serde::{Deserialize, Serialize};

use super::engine::{Code, Pattern, split};
use crate::logic::games::palpite::Clue;

/// Of a hundred possible secrets, how many would have left more words standing. Ties count half,
/// so an ordinary result is 50.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Luck(pub u8);

impl Luck {
    pub fn is_good(self) -> bool {
        self.0 >= 70
    }

    pub fn is_bad(self) -> bool {
        self.0 <= 30
    }

    /// `None` if every result would have been as good, or if no possible word gives this one.
    pub(super) fn of(guess: Code, clue: &Clue, secrets: &[Code]) -> Option<Luck> {
        let groups = split(guess, secrets);
        let may_win = secrets.contains(&guess);
        let left = match groups.iter().find(|group| group.0 == Pattern::from_clue(clue)) {
            Some(group) => group.1.len(),
            None => (clue.is_right() && may_win).then_some(0)?,
        };
        let sizes = || groups.iter().map(|group| group.1.len());
        let worse: usize = sizes().filter(|&size| size > left).sum();
        let same: usize = sizes().filter(|&size| size == left).sum::<usize>().max(1);
        (same < secrets.len()).then(|| Luck(((100 * worse + 50 * same) / secrets.len()) as u8))
    }
}
