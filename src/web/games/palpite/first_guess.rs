//! What the page's static board is told of a first guess. `src/shell/page/first-guess.js` draws it.

use super::text::tile_label;
use crate::logic::games::palpite::PalpiteSchedule;
use crate::logic::games::palpite::screens::play::FirstGuess;
use crate::logic::named::Named;
use crate::logic::saves::{Change, Storage};
use crate::logic::words::language::Language;
use crate::logic::words::roster::Roster;
use crate::web::platform::clock;
use crate::web::platform::storage::LocalStorage;
use crate::web::widgets::Look;

/// Plays and saves a guess, and gives a line for each letter: the face, look and label of its tile, then the look
/// and label of its key, with tabs between. `None` leaves the guess to the app.
pub fn first_guess(typed: &str, page: &str, words: &str, dictionary: &[u8], schedule: &str) -> Option<String> {
    let (page, words, now) = (Language::from_name(page)?, Language::from_name(words)?, clock::now());
    let (dictionary, schedule) = (Roster::new(dictionary), PalpiteSchedule::new(schedule));
    let guess = FirstGuess { typed, page, words, dictionary, schedule, today: now.today, seconds: now.seconds() };
    let (game, changes) = guess.play()?;
    let storage = LocalStorage::open();
    // The app learns of the guess only from storage, so one that is not stored gets no clue.
    for Change { key, value } in changes {
        if !storage.set(&key, &value?) {
            return None;
        }
    }

    let (board, mut lines) = (&game.boards()[0], String::new());
    for (face, &(letter, mark)) in board.faces(0).into_iter().zip(&board.clues[0].0) {
        let known = board.knowledge(letter)?;
        let (tile, key) = (tile_label(face, mark, page), tile_label(letter.upper(), known, page));
        lines += &format!("{face}\t{}\t{tile}\t{}\t{key}\n", Look::from(mark).name(), Look::from(known).name());
    }
    Some(lines)
}
