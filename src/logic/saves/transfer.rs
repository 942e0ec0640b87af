//! Exporting everything that a player keeps, and merging an export back in.

use std::collections::BTreeSet;

use super::file::{self, Entries, ImportError};
use super::id::{GameId, Mode};
use super::keys::{DAMAGED, GAME, NOTES, SETTING, TRIES};
use super::ledger::{Saves, damaged_key, key};
use super::notes;
use super::record::{Entry, Unreadable};
use super::store::{Change, NoRoom, Store};
use super::tries::{self, Try};
use crate::logic::calendar::Date;
use crate::logic::named::Named;
use crate::logic::words::language::Language;

const EXPORTED: [&str; 5] = [DAMAGED, GAME, NOTES, SETTING, TRIES];

/// What became of a file's games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Puzzles that the device had no try at.
    pub added: usize,
    /// Puzzles of which the file had another try, or more moves.
    pub merged: usize,
    pub unchanged: usize,
    /// Games that are kept, though this version cannot open them.
    pub unreadable: usize,
}

impl Saves<'_> {
    /// The same tries give the same file, whichever of them this device shows.
    pub fn export(&self, modes: &[Mode]) -> String {
        let keys = EXPORTED.iter().flat_map(|kind| self.keys(kind));
        let mut entries: Entries = keys.filter_map(|key| Some((key.clone(), self.get(&key)?))).collect();
        let retried = entries.keys().filter_map(|key| GameId::parse(key.strip_prefix(TRIES)?, modes));
        for id in retried.collect::<Vec<_>>() {
            let all = tries::distinct(id, self.lines(id));
            entries.extend(tries::best(id, &all).map(|best| (key(GAME, id), best.entry.to_string())));
            entries.remove(&key(TRIES, id));
            entries.extend((all.len() > 1).then(|| (key(TRIES, id), all.join("\n"))));
        }
        file::write(&entries)
    }
}

impl Store {
    /// Merges a file in, wholly or not at all. Every try at a puzzle is kept, and the best counts.
    /// Settings, and games of modes that this version lacks, are taken only where the device has none.
    pub fn import(&self, text: &str, modes: &[Mode], today: Date) -> Result<Imported, ImportError> {
        let before = Saves::new(self, today);
        modes.iter().for_each(|&mode| Language::all().for_each(|language| before.tie_brought(mode, language)));
        let changes = before.close().0.into_iter().filter(|change| change.key.starts_with(SETTING)).collect();
        let mut merge = Merge { saves: Saves::new(self, today), changes, imported: Imported::default() };
        let entries = file::read(text)?;
        let mut merged = BTreeSet::new();
        for (name, value) in &entries {
            let game = name.strip_prefix(GAME).or(name.strip_prefix(TRIES));
            match game.and_then(|id| GameId::parse(id, modes)) {
                Some(id) if merged.insert(game) => merge.game(id, &entries),
                Some(_) => {}
                None if name.starts_with(NOTES) => merge.notes(name, value),
                None => merge.other(name, value),
            }
        }
        self.commit_whole(merge.changes).map_err(|NoRoom| ImportError::NoRoom)?;
        Ok(merge.imported)
    }
}

struct Merge<'a> {
    /// The device as it was before the import.
    saves: Saves<'a>,
    changes: Vec<Change>,
    imported: Imported,
}

impl Merge<'_> {
    fn other(&mut self, key: &str, value: &str) {
        self.imported.unreadable += usize::from(key.starts_with(GAME));
        if EXPORTED.iter().any(|kind| key.starts_with(kind)) && self.saves.get(key).is_none() {
            self.set(key.to_owned(), Some(value.to_owned()));
        }
    }

    fn notes(&mut self, key: &str, theirs: &str) {
        let ours = self.saves.get(key).unwrap_or_default();
        self.set(key.to_owned(), notes::joined(ours.lines().chain(theirs.lines()).map(str::to_owned).collect()));
    }

    fn game(&mut self, id: GameId, entries: &Entries) {
        let others = entries.get(&key(TRIES, id)).into_iter().flat_map(|others| others.lines());
        let theirs = self.sound(id, others.map(str::to_owned).chain(entries.get(&key(GAME, id)).cloned()).collect());
        let ours = self.saves.lines(id);
        let ours = tries::distinct(id, self.sound(id, ours));
        let count = match tries::best(id, &theirs) {
            None => &mut self.imported.unreadable,
            Some(_) if ours.is_empty() => &mut self.imported.added,
            Some(_) if tries::distinct(id, [&ours[..], &theirs].concat()) == ours => &mut self.imported.unchanged,
            Some(_) => &mut self.imported.merged,
        };
        *count += 1;

        let all = tries::distinct(id, [ours, theirs].concat());
        let stored = self.saves.get(&key(GAME, id));
        let shown = match tries::best(id, &all) {
            _ if stored.as_ref().is_some_and(|line| is_newer(id, line)) => stored,
            Some(best) if self.would_close_the_day(id, &best) => stored.filter(|line| Try::read(id, line).is_some()),
            Some(best) => Some(best.entry.to_string()),
            None => all.first().cloned(),
        };
        self.set(key(TRIES, id), (all != shown.as_slice()).then(|| all.join("\n")));
        self.set(key(GAME, id), shown);
    }

    /// Sets the damaged lines aside, and returns the others.
    fn sound(&mut self, id: GameId, lines: Vec<String>) -> Vec<String> {
        let (sound, damaged): (Vec<_>, Vec<_>) =
            lines.into_iter().partition(|line| Try::read(id, line).is_some() || is_newer(id, line));
        for line in damaged {
            self.set(damaged_key(id, &line), Some(line));
        }
        sound
    }

    /// A loss from elsewhere must not end a streak, or another try, while the day can still be won here.
    fn would_close_the_day(&self, id: GameId, best: &Try) -> bool {
        if !best.ends_streak() || id.date().is_none_or(|date| date < self.saves.today) {
            return false;
        }
        match self.saves.own_try(id) {
            Some(own) if own.entry.finished.is_some() => false,
            Some(own) if !best.entry.continues(&own.entry) => true,
            _ => self.saves.daily_streak(id.mode, id.language) > 0,
        }
    }

    fn set(&mut self, key: String, value: Option<String>) {
        if self.saves.get(&key) != value {
            self.changes.push(Change { key, value });
        }
    }
}

fn is_newer(id: GameId, line: &str) -> bool {
    Entry::parse(line, id.mode.version) == Err(Unreadable::Newer)
}
