//! What the others have sent, day by day. Of two reports of one game the better is kept, so their order doesn't matter.

use std::collections::BTreeMap;

use super::bulletin::Points;
use super::people::PersonId;
use crate::logic::calendar::Date;
use crate::logic::contest::{MOST_POINTS, Step};
use crate::logic::named::Named;
use crate::logic::saves::{EXPENDABLE_NOTES, Saves, items, spaced};
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;

pub const DAYS_OF_MOVES: i32 = 31;
pub const DAYS_OF_RESULTS: i32 = 366;
const RESULTS: &str = "results:";
const MOVES: &str = EXPENDABLE_NOTES;
const LAST_DROP: &str = "turma-tidied";
const NO_WORD: &str = "-";

fn name(kind: &str, language: Language, date: Date) -> String {
    format!("{kind}{}:{date}", language.name())
}

/// A day's points. Each line of its notes is `ID POINTS`, with a hexadecimal digit for each contest.
pub struct Results(pub BTreeMap<PersonId, Points>);

impl Results {
    pub fn read(saves: &Saves, language: Language, date: Date) -> Results {
        let mut results = Results(BTreeMap::new());
        for line in saves.notes(&name(RESULTS, language, date)) {
            let Some((Some(id), digits)) = line.split_once(' ').map(|(id, rest)| (PersonId::parse(id), rest)) else {
                continue;
            };
            let points = |digit: char| digit.to_digit(16).map_or(0, |points| (points as u8).min(MOST_POINTS));
            results.add(id, &digits.chars().map(points).collect::<Points>());
        }
        results
    }

    pub fn add(&mut self, id: PersonId, points: &[u8]) {
        if points.iter().any(|&points| points > 0) {
            keep_best(self.0.entry(id).or_default(), points);
        }
    }

    pub fn write(&self, saves: &Saves, language: Language, date: Date) {
        let digits = |points: &Points| {
            points.iter().filter_map(|&points| char::from_digit(points.into(), 16)).collect::<String>()
        };
        let lines = self.0.iter().map(|(id, points)| format!("{id} {}", digits(points)));
        saves.set_notes(&name(RESULTS, language, date), lines.collect());
    }
}

pub fn keep_best(kept: &mut Points, more: &[u8]) {
    kept.resize(kept.len().max(more.len()), 0);
    kept.iter_mut().zip(more).for_each(|(kept, &more)| *kept = more.max(*kept));
}

/// One finished game. The greater is the better.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Played {
    pub points: u8,
    /// It settles a tie in favour of the game that went on for longer.
    length: usize,
    steps: String,
}

impl Played {
    pub fn new(points: u8, steps: &[Step]) -> Played {
        let text = spaced(steps.iter().map(|step| step.as_ref().map_or(NO_WORD, Word::as_str)));
        Played { points, length: text.len(), steps: text }
    }

    pub fn steps(&self) -> Vec<Step> {
        items(&self.steps).map(|item| Word::parse(item).ok()).collect()
    }
}

/// A day's games, by person and contest. Each line of its notes is `ID CONTEST POINTS STEPS`.
pub struct Moves(pub BTreeMap<(PersonId, usize), Played>);

impl Moves {
    pub fn read(saves: &Saves, language: Language, date: Date) -> Moves {
        let parse = |line: &str| {
            let mut fields = line.splitn(4, ' ');
            let (id, contest) = (PersonId::parse(fields.next()?)?, fields.next()?.parse().ok()?);
            let (points, steps) = (fields.next()?.parse().ok()?, fields.next().unwrap_or_default());
            Some((id, contest, Played { points, length: steps.len(), steps: steps.to_owned() }))
        };
        let mut moves = Moves(BTreeMap::new());
        for (id, contest, played) in saves.notes(&name(MOVES, language, date)).iter().filter_map(|line| parse(line)) {
            moves.add(id, contest, played);
        }
        moves
    }

    pub fn add(&mut self, id: PersonId, contest: usize, played: Played) {
        if self.0.get(&(id, contest)).is_none_or(|kept| played > *kept) {
            self.0.insert((id, contest), played);
        }
    }

    pub fn write(&self, saves: &Saves, language: Language, date: Date) {
        let lines =
            self.0.iter().map(|((id, contest), played)| format!("{id} {contest} {} {}", played.points, played.steps));
        saves.set_notes(&name(MOVES, language, date), lines.collect());
    }
}

pub fn is_tidy(saves: &Saves) -> bool {
    saves.bookmark(LAST_DROP) == Some(saves.today.to_string())
}

/// Keeps the table's size bounded, whatever the years.
pub fn drop_old_days(saves: &Saves) {
    saves.set_bookmark(LAST_DROP, &saves.today.to_string());
    let is_old = |name: &String| {
        let date = name.rsplit(':').next().and_then(Date::parse);
        [(MOVES, DAYS_OF_MOVES), (RESULTS, DAYS_OF_RESULTS)]
            .iter()
            .any(|&(kind, days)| name.starts_with(kind) && date.is_some_and(|date| date < saves.today.plus(-days)))
    };
    saves.note_names("").into_iter().filter(is_old).for_each(|name| saves.set_notes(&name, Vec::new()));
}

/// Drops all that some ids have sent.
pub fn forget(saves: &Saves, is_gone: &dyn Fn(PersonId) -> bool) {
    for name in [MOVES, RESULTS].into_iter().flat_map(|kind| saves.note_names(kind)) {
        let mut lines = saves.notes(&name);
        lines.retain(|line| !line.split(' ').next().and_then(PersonId::parse).is_some_and(is_gone));
        saves.set_notes(&name, lines);
    }
}
