//! A game as it travels to the worker, or to the part that draws its skill.

use serde::{Deserialize, Serialize};

use super::engine::{MAX_LENGTH, MIN_LENGTH};
use crate::logic::games::palpite::{ClueRule, Difficulty, Palpite};
use crate::logic::link::Address;
use crate::logic::named::Named;
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;

const SKILL_PATH: &str = "palpite/habilidade";
const SECRETS: &str = "segredos";
const GUESSES: &str = "palpites";
pub(super) const DIFFICULTY: &str = "modo";

pub fn is_reviewable(game: &Palpite) -> bool {
    game.is_over()
        && !game.guesses().is_empty()
        && game.rule() == ClueRule::Counted
        && (MIN_LENGTH..=MAX_LENGTH).contains(&game.word_length())
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub secrets: Vec<Word>,
    pub guesses: Vec<Word>,
    pub difficulty: Difficulty,
}

impl Played {
    pub fn of(game: &Palpite) -> Played {
        Played { secrets: game.secrets().to_vec(), guesses: game.guesses().to_vec(), difficulty: game.difficulty() }
    }

    /// The finished game: one whose guesses stop short was given up. `None` if it breaks the rules.
    pub fn game(&self) -> Option<Palpite> {
        let mut game = Palpite::new(self.secrets.clone(), ClueRule::Counted, self.difficulty)?;
        self.guesses.iter().try_for_each(|guess| game.guess(guess.clone())).ok()?;
        game.give_up();
        Some(game)
    }

    /// What another part embeds to show this game's skill. It is no address for a player to open.
    pub fn skill_address(&self, language: Language) -> Address {
        let joined = |words: &[Word]| words.iter().map(Word::as_str).collect::<Vec<_>>().join("-");
        let address = Address::new(SKILL_PATH).in_language(language).with(DIFFICULTY, self.difficulty.name());
        address.with(SECRETS, &joined(&self.secrets)).with(GUESSES, &joined(&self.guesses))
    }

    pub fn from_skill_address(address: &Address) -> Option<Played> {
        let words = |name| address.get(name)?.split('-').map(|word| Word::parse(word).ok()).collect::<Option<_>>();
        let played = Played { secrets: words(SECRETS)?, guesses: words(GUESSES)?, difficulty: difficulty_in(address) };
        (address.path() == SKILL_PATH).then_some(played)
    }
}

pub(super) fn difficulty_in(address: &Address) -> Difficulty {
    address.get(DIFFICULTY).and_then(|name| Difficulty::from_name(&name)).unwrap_or(Difficulty::Normal)
}
