//! The review of a finished game, guess by guess.

use super::engine::{Code, MAX_LENGTH, MIN_LENGTH};
use super::judgement::{Luck, Skill};
use super::situation::{Effort, Possible, Situation};
use super::vocabulary::Vocabulary;
use crate::logic::games::palpite::{Breach, Clue, ClueRule, Difficulty, Palpite};
use crate::logic::words::word::Word;

/// What the coach makes of one guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub before: Possible,
    /// `None` after the right guess.
    pub after: Option<Possible>,
    /// The player's skill and the coach's move; `None` if no word that it knows fits the clues.
    pub verdict: Option<(Skill, Word)>,
    pub luck: Option<Luck>,
    /// An earlier clue that rules the guess out as the secret.
    pub ignored: Option<Breach>,
}

pub fn is_reviewable(game: &Palpite) -> bool {
    game.is_over()
        && !game.guesses().is_empty()
        && game.secrets().len() == 1
        && game.rule() == ClueRule::Counted
        && (MIN_LENGTH..=MAX_LENGTH).contains(&game.word_length())
}

/// Each turn of a game with these clues, worked out only when it is asked for. The clues have the
/// vocabulary's length.
pub fn review(vocabulary: &Vocabulary, clues: &[Clue], difficulty: Difficulty) -> impl Iterator<Item = Turn> {
    clues.iter().enumerate().filter_map(move |(row, clue)| {
        let guess = Code::new(clue.0.iter().map(|&(letter, _)| letter))?;
        let before = Possible::new(vocabulary, &clues[..row]);
        let situation = Situation::new(vocabulary, &clues[..row], difficulty, before.words.clone());
        let verdict = situation.as_ref().map(|situation| {
            let best = situation.best(Effort::REVIEW);
            (Skill::of(guess, situation, best), vocabulary.spell(best.guess))
        });
        Some(Turn {
            before,
            after: (!clue.is_right()).then(|| Possible::new(vocabulary, &clues[..=row])),
            verdict,
            luck: situation.and_then(|situation| Luck::of(guess, clue, &situation)),
            ignored: Difficulty::Strict.breach(&clues[..row], &guess.letters()),
        })
    })
}

/// The coach's game against a secret, which it meets only through the clues. It gives up if no
/// word that it knows fits them.
pub fn own_game(vocabulary: &Vocabulary, secret: &Word, difficulty: Difficulty) -> Option<Palpite> {
    let mut game = Palpite::new(vec![secret.clone()], ClueRule::Counted, difficulty)?;
    while !game.is_over() {
        let clues = game.boards().pop()?.clues;
        match Situation::new(vocabulary, &clues, difficulty, Possible::new(vocabulary, &clues).words) {
            Some(situation) => game.guess(vocabulary.spell(situation.best(Effort::REVIEW).guess)).ok()?,
            None => game.give_up(),
        }
    }
    Some(game)
}
