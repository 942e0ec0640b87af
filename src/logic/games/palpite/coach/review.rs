//! The review of a finished game, guess by guess.

use serde::{Deserialize, Serialize};

use super::advisor::Advisor;
use super::engine::Code;
use super::evidence::Evidence;
use super::luck::Luck;
use super::possible::{Listing, Possible};
use super::reason::Reason;
use super::skill::Skill;
use super::vocabulary::Vocabulary;
use crate::logic::games::palpite::{Clue, Palpite};
use crate::logic::words::word::Word;

/// Up to this many possible words are named.
const FEW: usize = 12;

/// What the coach makes of one guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// One for each board that was open.
    pub boards: Vec<Narrowing>,
    /// `None` if no word that the coach knows fits the clues.
    pub verdict: Option<Verdict>,
    pub luck: Option<Luck>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub skill: Skill,
    pub coach_move: Word,
    /// `None` if her guess was as good.
    pub reason: Option<Reason>,
    /// Her guess fitted a board's every clue, but is too rare to be among its possible words.
    pub is_rare_fit: bool,
}

/// A board's possible words on each side of a guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Narrowing {
    pub board: usize,
    pub before: Listing,
    /// `None` after the right guess.
    pub after: Option<Listing>,
    pub change: Change,
}

/// What there is to say of a [`Narrowing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    HitTheOnly,
    HitAmongOthers,
    /// The secret was not among the possible words.
    HitUnexpected,
    /// Every word that the coach had counted was ruled out.
    NoneOfThem,
    AlreadyKnown,
    NoneRuledOut,
    OneLeft,
    SomeLeft,
}

/// A whole game's means, out of 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    pub skill: Option<Skill>,
    pub luck: Option<Luck>,
}

impl Figures {
    pub fn of(turns: &[Turn]) -> Figures {
        Figures {
            skill: mean(turns.iter().filter_map(|turn| Some(turn.verdict.as_ref()?.skill.0))).map(Skill),
            luck: mean(turns.iter().filter_map(|turn| Some(turn.luck?.0))).map(Luck),
        }
    }
}

fn mean(scores: impl Iterator<Item = u8>) -> Option<u8> {
    let (sum, count) = scores.fold((0, 0), |(sum, count), score| (sum + usize::from(score), count + 1));
    (sum + count / 2).checked_div(count).map(|mean| mean as u8)
}

/// Each turn of a game, worked out only when it is asked for. The clues have the vocabulary's length.
pub fn review(vocabulary: &Vocabulary, evidence: &Evidence) -> impl Iterator<Item = Turn> {
    (0..evidence.rows()).filter_map(|row| turn(vocabulary, evidence, row))
}

fn turn(vocabulary: &Vocabulary, evidence: &Evidence, row: usize) -> Option<Turn> {
    let clue = evidence.boards.iter().find_map(|clues| clues.get(row))?;
    let guess = Code::of_clue(clue)?;
    let earlier = evidence.before(row);
    let advisor = Advisor::new(vocabulary, &earlier);
    let verdict = advisor.judge(guess).map(|(skill, best)| Verdict {
        skill,
        coach_move: vocabulary.spell(best),
        reason: (skill < Skill::BEST).then(|| Reason::between(best, guess, &advisor)),
        is_rare_fit: row > 0 && advisor.boards.iter().any(|board| board.overlooks(guess)),
    });
    let lucks =
        advisor.boards.iter().filter_map(|open| Luck::of(guess, &evidence.boards[open.board][row], &open.words));
    let narrow = |(board, _)| narrowing(vocabulary, board, &evidence.boards[board][..=row], guess);
    Some(Turn { boards: earlier.open().map(narrow).collect(), verdict, luck: mean(lucks.map(|luck| luck.0)).map(Luck) })
}

/// The last of the clues is the guess's.
fn narrowing(vocabulary: &Vocabulary, board: usize, clues: &[Clue], guess: Code) -> Narrowing {
    let row = clues.len() - 1;
    let before = Possible::new(vocabulary, board, &clues[..row]);
    let after = (!clues[row].is_right()).then(|| Possible::new(vocabulary, board, clues));
    let change = match (before.words.len(), &after) {
        (_, None) if !before.has(guess) => Change::HitUnexpected,
        (1, None) => Change::HitTheOnly,
        (_, None) => Change::HitAmongOthers,
        (_, Some(after)) if after.words.is_empty() || after.are_rare != before.are_rare => Change::NoneOfThem,
        (1, Some(_)) => Change::AlreadyKnown,
        (count, Some(after)) if after.words.len() == count => Change::NoneRuledOut,
        (_, Some(after)) if after.words.len() == 1 => Change::OneLeft,
        (_, Some(_)) => Change::SomeLeft,
    };
    let list = |words: &Possible| words.listing(vocabulary, if words.words.len() <= FEW { FEW } else { 0 });
    Narrowing { board, before: list(&before), after: after.as_ref().map(list), change }
}

/// The coach's own try at a game's secrets, which it meets only through the clues. It gives up if no
/// word that it knows fits them.
pub fn own_game(vocabulary: &Vocabulary, game: &Palpite) -> Palpite {
    let mut game = game.restarted();
    while !game.is_over() {
        let best = Advisor::new(vocabulary, &Evidence::of(&game)).best();
        if best.is_none_or(|best| game.guess(vocabulary.spell(best)).is_err()) {
            game.give_up();
        }
    }
    game
}
