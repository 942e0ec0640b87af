//! The envelope of a saved game, as one line: `version|puzzle|options|moves|started|finished|day`.
//! What the three fields mean is each game's business. `docs/saves.md` describes them.

use std::fmt;

/// A game's own part of a record. No field holds a `|` or a line break.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fields {
    /// The lowest version that can hold this game, so that older tabs read all that they can.
    pub version: u32,
    pub puzzle: String,
    pub options: String,
    /// One list, or several with `/` between them. Playing on only ever adds to their ends.
    pub moves: String,
}

/// The items of a field that is a list.
pub fn items(field: &str) -> impl Iterator<Item = &str> {
    field.split(' ').filter(|item| !item.is_empty())
}

/// Undoes [`items`].
pub fn spaced<'a>(items: impl IntoIterator<Item = &'a str>) -> String {
    items.into_iter().collect::<Vec<_>>().join(" ")
}

/// From the worst that a try can stand to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Begun,
    Lost,
    /// Over, and neither won nor lost: a tie, or a puzzle that was put down.
    Ended,
    Won,
}

/// How a game stands, for the device's owner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub stage: Stage,
    /// Of two tries at one stage, the one with more counts.
    pub merit: i32,
    /// What the statistics chart, such as the guesses used.
    pub tally: usize,
    /// A few characters for home and the calendar, such as `3/6`.
    pub brief: String,
}

/// A game, and when it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<G> {
    pub game: G,
    /// In seconds since 1970, like `finished`.
    pub started: u64,
    /// Set once the game has its result.
    pub finished: Option<u64>,
    /// A daily puzzle that was begun on its own date, by the player's calendar.
    pub on_its_day: bool,
}

impl<G> Record<G> {
    pub fn holding<H>(&self, game: H) -> Record<H> {
        Record { game, started: self.started, finished: self.finished, on_its_day: self.on_its_day }
    }
}

/// A record whose game has not been replayed.
pub type Entry = Record<Fields>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// Written by a later version of the app.
    Newer,
}

impl Entry {
    pub fn parse(line: &str, latest_version: u32) -> Result<Entry, Unreadable> {
        let (version, rest) = line.split_once('|').ok_or(Unreadable::Damaged)?;
        match version.parse() {
            Ok(version) if version > latest_version => Err(Unreadable::Newer),
            Ok(version @ 1..) => Self::parse_rest(version, rest).ok_or(Unreadable::Damaged),
            _ => Err(Unreadable::Damaged),
        }
    }

    fn parse_rest(version: u32, rest: &str) -> Option<Entry> {
        let fields: Vec<&str> = rest.split('|').collect();
        let &[puzzle, options, moves, started, finished, day @ ("d" | "a")] = &fields[..] else { return None };
        let record = Record {
            game: Fields { version, puzzle: puzzle.into(), options: options.into(), moves: moves.into() },
            started: started.parse().ok()?,
            finished: if finished.is_empty() { None } else { Some(finished.parse().ok()?) },
            on_its_day: day == "d",
        };
        (!rest.contains('\n')).then_some(record)
    }

    /// Whether this is what `earlier` became with more moves, so that keeping both would keep nothing more.
    pub fn continues(&self, earlier: &Entry) -> bool {
        let (now, before) = (&self.game, &earlier.game);
        let extends = |(now, before): (&str, &str)| {
            let mut now = items(now);
            items(before).all(|item| now.next() == Some(item))
        };
        (self.started, self.on_its_day, &now.puzzle) == (earlier.started, earlier.on_its_day, &before.puzzle)
            && earlier.finished.is_none_or(|time| self.finished == Some(time))
            && now.moves.len() > before.moves.len()
            && now.moves.split('/').zip(before.moves.split('/')).all(extends)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Fields { version, puzzle, options, moves } = &self.game;
        let finished = self.finished.map_or(String::new(), |time| time.to_string());
        // The last field is never empty, so a line that was cut short is noticed.
        let day = if self.on_its_day { "d" } else { "a" };
        write!(f, "{version}|{puzzle}|{options}|{moves}|{}|{finished}|{day}", self.started)
    }
}
