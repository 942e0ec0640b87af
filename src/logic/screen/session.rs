//! The game on a screen, kept in step with storage, with other tabs and with the calendar.

use super::world::World;
use crate::logic::calendar::Date;
use crate::logic::named::Named;
use crate::logic::saves::{Entry, Game, GameId, Mode, Record};
use crate::logic::words::language::Language;

/// Which game a screen shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Today(Mode, Language),
    /// The game of any of these modes that was last on the screen, or else a new one of the first.
    Free(&'static [Mode], Language),
    Fixed(GameId),
}

/// What the line above a game says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caption {
    pub id: GameId,
    pub other_day: Option<OtherDay>,
}

/// Another day's puzzle that is worth a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherDay {
    /// Midnight has passed during this game.
    NewDay(Date),
    /// This game is from the archive.
    Today,
    YesterdayIsOpen(Date),
}

/// Whether a game is still the current one: unfinished, or finished so lately that the player is
/// coming back to its result.
pub fn is_fresh(finished: Option<u64>, world: &World) -> bool {
    finished.is_none_or(|time| is_recent(time, world))
}

fn is_recent(seconds: u64, world: &World) -> bool {
    const TEN_MINUTES: u64 = 600;
    world.now.seconds() < seconds.saturating_add(TEN_MINUTES)
}

/// What a game has besides its record. It is a bookmark, as `DATE SECONDS DRAFT`.
struct Touch {
    /// The date of the first letter typed, which is when a game is begun.
    begun_on: Date,
    last: u64,
    /// What has been typed or laid and not sent, in the screen's own form.
    draft: String,
}

impl Touch {
    fn name(id: GameId) -> String {
        format!("draft:{id}")
    }

    fn read(id: GameId, world: &World) -> Option<Touch> {
        let text = world.saves.bookmark(&Self::name(id))?;
        let (begun_on, rest) = text.split_once(' ')?;
        let (last, draft) = rest.split_once(' ')?;
        Some(Touch { begun_on: Date::parse(begun_on)?, last: last.parse().ok()?, draft: draft.to_owned() })
    }
}

pub struct Session<G> {
    source: Source,
    pub id: GameId,
    /// There is none until the game is first saved.
    pub record: Option<Record<G>>,
    /// What `record` was replayed from, so that it is replayed only when that changes.
    stored: Option<Entry>,
    last_seen: Date,
    other_day: Option<OtherDay>,
}

impl<G: Game> Session<G> {
    pub fn open(source: Source, world: &World) -> Session<G> {
        let id = first_game(source, world);
        let mut session =
            Session { source, id, record: None, stored: None, last_seen: world.now.today, other_day: None };
        session.reload(world);
        let is_stale = session.record.as_ref().is_some_and(|record| !is_fresh(record.finished, world));
        if matches!(source, Source::Free(..)) && is_stale && session.draft(world).is_empty() {
            session.start_free(id.mode, world);
        }
        session
    }

    /// Rereads the game, and says whether the screen now has another one. At midnight that happens
    /// only if the old day's game is not under way.
    pub fn refresh(&mut self, world: &World) -> bool {
        let (before, today) = (self.id, world.now.today);
        self.reload(world);
        // A game that ends after midnight keeps its result on the screen.
        let stays = match &self.record {
            Some(record) if record.finished.is_none() || today == self.last_seen => true,
            _ => Touch::read(self.id, world).is_some_and(|touch| is_recent(touch.last, world)),
        };
        let next = match self.source {
            Source::Today(mode, language) if !stays => GameId::daily(mode, language, today),
            Source::Free(modes, language) => bookmarked(modes, language, world),
            Source::Today(..) | Source::Fixed(_) => None,
        };
        self.last_seen = today;
        if let Some(id) = next.filter(|&id| id != before) {
            self.switch_to(id, world);
        }
        self.id != before
    }

    fn switch_to(&mut self, id: GameId, world: &World) {
        (self.id, self.record, self.stored) = (id, None, None);
        self.reload(world);
    }

    fn reload(&mut self, world: &World) {
        let stored = world.saves.counted(self.id).map(|counted| counted.entry);
        if stored != self.stored {
            (self.record, self.stored) = (world.saves.load(self.id), stored);
        }
        self.other_day = other_day(self.source, self.id, world);
    }

    pub fn game(&self) -> Option<&G> {
        self.record.as_ref().map(|record| &record.game)
    }

    pub fn caption(&self) -> Caption {
        Caption { id: self.id, other_day: self.other_day }
    }

    pub fn start_free(&mut self, mode: Mode, world: &World) {
        world.saves.set_bookmark(&Touch::name(self.id), "");
        self.switch_to(GameId { mode, serial: world.now.millis.max(self.id.serial + 1), ..self.id }, world);
        self.mark_as_current(world);
    }

    /// What [`Self::keep_draft`] was last given for this game, on this device.
    pub fn draft(&self, world: &World) -> String {
        Touch::read(self.id, world).map(|touch| touch.draft).unwrap_or_default()
    }

    /// Keeps what has been typed or laid, and with it the day on which the game was begun.
    pub fn keep_draft(&self, draft: &str, world: &World) {
        let touch = format!("{} {} {draft}", self.begun_on(world), world.now.seconds());
        // Once there is a record, it holds the day.
        let is_needed = !draft.is_empty() || self.record.is_none();
        world.saves.set_bookmark(&Touch::name(self.id), if is_needed { &touch } else { "" });
        self.mark_as_current(world);
    }

    fn begun_on(&self, world: &World) -> Date {
        Touch::read(self.id, world).map_or(world.now.today, |touch| touch.begun_on)
    }

    /// Saves the game as it now stands, and drops its draft.
    pub fn save(&mut self, game: G, world: &World) {
        let (now, earlier) = (world.now.seconds(), self.record.as_ref());
        let has_moves = !game.write().moves.trim_matches('/').is_empty();
        let record = Record {
            started: earlier.map_or(now, |earlier| earlier.started),
            finished: game.is_decided().then(|| earlier.and_then(|earlier| earlier.finished).unwrap_or(now)),
            on_its_day: earlier.map_or(Some(self.begun_on(world)) == self.id.date(), |earlier| earlier.on_its_day),
            game,
        };
        world.saves.save(self.id, &record);
        self.reload(world);
        self.keep_draft("", world);
        if has_moves && (self.id.mode.is_daily || matches!(self.source, Source::Free(..))) {
            world.preferences.settle_words(self.id.language, &world.saves);
        }
    }

    fn mark_as_current(&self, world: &World) {
        if let Source::Free(modes, language) = self.source {
            world.saves.set_bookmark(&bookmark_name(modes, language), &self.id.to_string());
        }
    }
}

fn first_game(source: Source, world: &World) -> GameId {
    match source {
        Source::Today(mode, language) => {
            let today = GameId { mode, language, serial: world.now.today.puzzle().unwrap_or(1).into() };
            // She was typing a moment ago, before midnight, and has only been away to read the rules.
            let was_typing = |id: &GameId| {
                Touch::read(*id, world)
                    .is_some_and(|touch| is_recent(touch.last, world) && Some(touch.begun_on) == id.date())
            };
            GameId::daily(mode, language, world.now.today.plus(-1)).filter(was_typing).unwrap_or(today)
        }
        // After an import there is no bookmark, but there may be a game to go on with.
        Source::Free(modes, language) => bookmarked(modes, language, world)
            .or_else(|| world.saves.latest(modes, language))
            .unwrap_or(GameId { mode: modes[0], language, serial: world.now.millis }),
        Source::Fixed(id) => id,
    }
}

fn other_day(source: Source, id: GameId, world: &World) -> Option<OtherDay> {
    let (date, today) = (id.date()?, world.now.today);
    let is_open = |id: GameId| match world.saves.counted(id) {
        Some(game) => game.entry.on_its_day && game.entry.finished.is_none(),
        None => Touch::read(id, world).is_some_and(|touch| Some(touch.begun_on) == id.date()),
    };
    match source {
        Source::Today(..) if date != today => Some(OtherDay::NewDay(today)),
        Source::Today(mode, language) => {
            let yesterday = date.plus(-1);
            is_open(GameId::daily(mode, language, yesterday)?).then_some(OtherDay::YesterdayIsOpen(yesterday))
        }
        Source::Fixed(_) | Source::Free(..) => (date < today).then_some(OtherDay::Today),
    }
}

fn bookmark_name(modes: &[Mode], language: Language) -> String {
    format!("{}:{}", modes[0].name, language.name())
}

fn bookmarked(modes: &[Mode], language: Language, world: &World) -> Option<GameId> {
    GameId::parse(&world.saves.bookmark(&bookmark_name(modes, language))?, modes)
}
