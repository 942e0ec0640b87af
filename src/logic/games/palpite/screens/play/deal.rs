//! How a dictionary game begins: what the player has chosen, and where its secrets come from.

use std::rc::Rc;

use crate::logic::games::palpite::modes::{FREE_SINGLE, SINGLE, boards};
use crate::logic::games::palpite::{ClueRule, Difficulty, Palpite, PalpiteSchedule, draw_secrets};
use crate::logic::named::Named;
use crate::logic::saves::{GameId, Mode, Saves, items, spaced};
use crate::logic::screen::{Waiting, World};
use crate::logic::words::word::Word;

pub const FREE_LENGTHS: [usize; 5] = [4, 5, 6, 7, 8];

const LENGTH: &str = "length";
const DIFFICULTY: &str = "difficulty";
const FREE_DIFFICULTY: &str = "free-difficulty";
const SCHEDULE: &str = "palpite";
const RECENT_SECRETS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    pub length: usize,
    pub difficulty: Difficulty,
}

impl Choices {
    pub(super) fn read(mode: Mode, saves: &Saves) -> Choices {
        let length = saves.setting(LENGTH).and_then(|length| length.parse().ok());
        let length = length.filter(|length| !mode.is_daily && FREE_LENGTHS.contains(length));
        let difficulty = match mode {
            // Older saves have one difficulty for both.
            _ if mode == FREE_SINGLE => saves.choice(FREE_DIFFICULTY).or_else(|| saves.choice(DIFFICULTY)),
            _ if mode == SINGLE.mode => saves.choice(DIFFICULTY),
            _ => None,
        };
        Choices {
            length: length.unwrap_or(PalpiteSchedule::WORD_LENGTH),
            difficulty: difficulty.unwrap_or(Difficulty::Normal),
        }
    }

    pub(super) fn keep_length(length: usize, saves: &Saves) {
        saves.set_setting(LENGTH, &length.to_string());
    }

    /// The daily game and free play each keep their own, so that trying strict mode risks no streak.
    pub(super) fn keep_difficulty(difficulty: Difficulty, mode: Mode, saves: &Saves) {
        saves.set_setting(FREE_DIFFICULTY, Choices::read(FREE_SINGLE, saves).difficulty.name());
        saves.set_setting(if mode.is_daily { DIFFICULTY } else { FREE_DIFFICULTY }, difficulty.name());
    }
}

/// The bytes of a roster.
pub fn dictionary(id: GameId, length: usize, world: &mut World) -> Result<Rc<[u8]>, Waiting> {
    world.file(id.language, &length.to_string())
}

fn secrets_file(id: GameId, length: usize) -> String {
    if id.mode.is_daily { SCHEDULE.to_owned() } else { format!("answers-{length}") }
}

/// Starts the downloads that the first guess will need.
pub fn prefetch(id: GameId, length: usize, world: &mut World) {
    world.prefetch(id.language, &length.to_string());
    world.prefetch(id.language, &secrets_file(id, length));
}

pub fn begin(id: GameId, Choices { length, difficulty }: Choices, world: &mut World) -> Result<Palpite, Waiting> {
    let (file, count) = (secrets_file(id, length), boards(id.mode));
    let secrets = match id.date() {
        Some(date) => PalpiteSchedule::new(&world.text(id.language, &file)?).secrets(date, count),
        None => {
            let (answers, recent) = (world.lexicon(id.language, &file)?, recent(id, length, &world.saves));
            let recent: Vec<Word> = items(&recent).filter_map(|word| Word::parse(word).ok()).collect();
            Some(draw_secrets(&answers, count, &recent, &mut world.random))
        }
    };
    secrets.and_then(|secrets| Palpite::new(secrets, ClueRule::Counted, difficulty)).ok_or(Waiting::Failed)
}

fn recent_name(id: GameId, length: usize) -> String {
    format!("recent:{}:{length}", id.language.name())
}

fn recent(id: GameId, length: usize, saves: &Saves) -> String {
    saves.bookmark(&recent_name(id, length)).unwrap_or_default()
}

/// Keeps a game's secrets out of the next free games.
pub fn remember_secrets(id: GameId, game: &Palpite, saves: &Saves) {
    let recent = recent(id, game.word_length(), saves);
    let kept = items(&recent).skip(items(&recent).count().saturating_sub(RECENT_SECRETS));
    let secrets = game.secrets().iter().map(Word::as_str);
    saves.set_bookmark(&recent_name(id, game.word_length()), &spaced(kept.chain(secrets)));
}
