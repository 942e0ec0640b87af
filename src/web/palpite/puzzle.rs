//! Where a game's secrets come from. They are fetched only at the first guess, so that the board
//! takes letters before any word data has arrived.

use crate::logic::games::palpite::PalpiteSchedule;
use crate::logic::games::palpite::{ClueRule, Difficulty, Palpite, draw_secrets};
use crate::logic::named::Named;
use crate::logic::saves::GameId;
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::word::Word;
use crate::web::platform::storage::history;
use crate::web::platform::words::{self, Waiting};
use crate::web::platform::{clock, preferences};

pub const FREE_LENGTHS: [usize; 5] = [4, 5, 6, 7, 8];
pub const LENGTH_SETTING: &str = "length";
pub const DIFFICULTY_SETTING: &str = "difficulty";
const RECENT_SECRETS: usize = 400;

/// The length of a game that has not begun.
pub fn length(id: GameId) -> usize {
    let chosen = || history().setting(LENGTH_SETTING)?.parse().ok().filter(|length| FREE_LENGTHS.contains(length));
    chosen().filter(|_| !id.mode.is_daily()).unwrap_or(PalpiteSchedule::WORD_LENGTH)
}

/// The difficulty of a game that has not begun.
pub fn difficulty(id: GameId) -> Difficulty {
    preferences::get(DIFFICULTY_SETTING).filter(|_| id.mode.boards() == 1).unwrap_or(Difficulty::Normal)
}

pub fn dictionary(id: GameId, length: usize) -> Result<&'static Lexicon, Waiting> {
    words::lexicon(id.language, &length.to_string())
}

fn answers(id: GameId) -> Result<&'static Lexicon, Waiting> {
    words::lexicon(id.language, &format!("answers-{}", length(id)))
}

fn schedule(id: GameId) -> Result<PalpiteSchedule<'static>, Waiting> {
    words::text(id.language, "palpite").map(PalpiteSchedule::new)
}

/// Starts the downloads that the first guess will need.
pub fn prepare(id: GameId) -> Result<(), Waiting> {
    if id.mode.is_daily() { schedule(id).map(drop) } else { answers(id).map(drop) }
}

pub fn begin(id: GameId) -> Result<Palpite, Waiting> {
    let secrets = match id.date() {
        Some(date) => schedule(id)?.secrets(date, id.mode.boards()),
        None => Some(draw_secrets(answers(id)?, id.mode.boards(), &recent(id, length(id)), &mut clock::random())),
    };
    secrets.and_then(|secrets| Palpite::new(secrets, ClueRule::Counted, difficulty(id))).ok_or(Waiting::Failed)
}

fn recent_name(id: GameId, length: usize) -> String {
    format!("recent:{}:{length}", id.language.name())
}

fn recent(id: GameId, length: usize) -> Vec<Word> {
    let words = history().bookmark(&recent_name(id, length)).unwrap_or_default();
    words.split(' ').filter_map(|word| Word::parse(word).ok()).collect()
}

/// Keeps a game's secrets out of the next free games.
pub fn remember_secrets(id: GameId, game: &Palpite) {
    let recent = recent(id, game.word_length());
    let kept = recent.iter().skip(recent.len().saturating_sub(RECENT_SECRETS)).chain(game.secrets());
    history().set_bookmark(&recent_name(id, game.word_length()), &kept.map(Word::as_str).collect::<Vec<_>>().join(" "));
}
