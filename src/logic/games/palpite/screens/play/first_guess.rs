//! A newcomer's first guess, played without the screen or the saves, so that a far smaller program than the app
//! can give its clue.

use crate::logic::calendar::Date;
use crate::logic::games::palpite::modes::SINGLE;
use crate::logic::games::palpite::{ClueRule, Difficulty, Palpite, PalpiteSchedule};
use crate::logic::named::Named;
use crate::logic::saves::{Change, Game, GameId, Record};
use crate::logic::screen::Preferences;
use crate::logic::words::language::Language;
use crate::logic::words::roster::Roster;
use crate::logic::words::word::Word;

/// On a device that holds nothing.
pub struct FirstGuess<'a> {
    pub typed: &'a str,
    pub page: Language,
    pub words: Language,
    pub dictionary: Roster<'a>,
    pub schedule: PalpiteSchedule<'a>,
    pub today: Date,
    /// Since 1970.
    pub seconds: u64,
}

impl FirstGuess<'_> {
    /// Today's game, and what to store of it. A refusal or a win is left to [`super::Play`], which has more to say.
    pub fn play(&self) -> Option<(Palpite, Vec<Change>)> {
        let mut game = Palpite::new(self.schedule.secrets(self.today, 1)?, ClueRule::Counted, Difficulty::Normal)?;
        let word = game.spell(Word::parse(self.typed).ok()?.letters(), self.dictionary)?;
        game.guess(word).ok()?;
        if game.is_over() {
            return None;
        }
        let id = GameId::daily(SINGLE.mode, self.words, self.today)?;
        let entry = Record { game: game.write(), started: self.seconds, finished: None, on_its_day: true };
        let mut changes = vec![Change::new_game(id, &entry)];
        // What `Preferences::settle_words` comes to, with no setting stored.
        if self.words == self.page {
            changes.push(Change::setting(Preferences::WORDS, self.words.name()));
        }
        Some((game, changes))
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::{DAY, after};
    use super::super::{Note, Play, Start};
    use super::*;
    use crate::logic::screen::Rig;

    fn play_early(rig: &mut Rig, typed: &str, words: Language) -> Option<Palpite> {
        // Opening the screen brings its files, and stores nothing.
        rig.open::<Play>(&Start::Day(SINGLE, None, words));
        let (game, changes) = rig.run(|world| {
            let (dictionary, schedule) = (world.file(words, "5").unwrap(), world.text(words, "palpite").unwrap());
            let (dictionary, schedule) = (Roster::new(&dictionary), PalpiteSchedule::new(&schedule));
            let (page, today, seconds) = (world.preferences.page, world.now.today, world.now.seconds());
            FirstGuess { typed, page, words, dictionary, schedule, today, seconds }.play()
        })?;
        rig.store.commit(changes);
        Some(game)
    }

    #[test]
    fn it_stores_the_game_and_the_settings_that_the_screen_would() {
        for (typed, words) in [("licao", Language::Pt), ("jumps", Language::En)] {
            let [mut early, mut twin] = [Rig::on(DAY), Rig::on(DAY)];
            let start = Start::Day(SINGLE, None, words);
            let game = play_early(&mut early, typed, words);
            assert!(game.is_some());
            assert_eq!(game, after(&mut twin, &start, &format!("{typed} ")).game);
            // The screen also keeps the secret out of the next free games, which is not worth its download.
            twin.memory.entries.borrow_mut().retain(|key, _| !key.starts_with("now:recent:"));
            assert_eq!(early.memory.entries, twin.memory.entries);
            assert_eq!(early.open::<Play>(&start).status.note, Some(Note::Played));
        }
    }

    #[test]
    fn a_refusal_or_a_win_is_left_to_the_screen() {
        for typed in ["", "ped", "pedix", "pedir"] {
            assert_eq!(play_early(&mut Rig::on(DAY), typed, Language::Pt), None, "{typed}");
        }
    }
}
