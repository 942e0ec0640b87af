//! The best next guesses in a game that is being played anywhere.

use serde::{Deserialize, Serialize};

use super::advisor::Advisor;
use super::evidence::Evidence;
use super::possible::{Listing, Possible};
use super::reason::Outlook;
use super::vocabulary::Vocabulary;
use crate::logic::words::word::Word;

/// More words than this would stall a phone, and help nobody.
const MOST_NAMED: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// Each board's possible words. A solved board has `None`.
    pub boards: Vec<Option<Listing>>,
    /// The best first. There are none if no word is possible.
    pub suggestions: Vec<Suggestion>,
    /// Whether the search proved that no familiar word does better than the first.
    pub is_proven: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    pub word: Word,
    /// The board on which it is the one possible word.
    pub only_on: Option<usize>,
    pub may_win: bool,
    /// The most words that can be left on a board after it.
    pub worst_case: usize,
    /// With one board open, the average number of guesses to finish, this one included, in tenths.
    pub tenths: Option<usize>,
}

pub fn advise(vocabulary: &Vocabulary, evidence: &Evidence) -> Advice {
    let mut boards = vec![None; evidence.boards.len()];
    for (board, clues) in evidence.open() {
        boards[board] = Some(Possible::new(vocabulary, board, clues).listing(vocabulary, MOST_NAMED));
    }
    let advisor = Advisor::new(vocabulary, evidence);
    let shortlist = advisor.shortlist();
    let describe = |(guess, tenths)| {
        let Outlook { only_on, may_win, worst_case, .. } = Outlook::of(guess, &advisor.boards);
        Suggestion { word: vocabulary.spell(guess), only_on, may_win, worst_case, tenths }
    };
    Advice { boards, suggestions: shortlist.moves.into_iter().map(describe).collect(), is_proven: shortlist.is_proven }
}
