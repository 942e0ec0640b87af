//! The game on a screen, kept in step with storage, with other tabs and with the calendar.

use yew::prelude::*;

use crate::logic::calendar::Date;
use crate::logic::link::Route;
use crate::logic::named::Named;
use crate::logic::saves::{Game, GameId, Mode, Record};
use crate::logic::words::language::Language;
use crate::web::platform::storage::{self, history};
use crate::web::platform::{clock, preferences};
use crate::web::text::{self, common as t};
use crate::web::widgets::{link, notice};

/// Which game a screen shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Today(Mode, Language),
    /// The free game that was last on the screen, or else a new one of this mode.
    Free(Mode, Language),
    Fixed(GameId),
}

/// The screen of a daily puzzle, or what stands in for one whose date has not come.
pub fn daily(mode: Mode, language: Language, date: Option<Date>, play: fn(Source) -> Html) -> Html {
    let (today, id) = (clock::today(), date.and_then(|date| GameId::daily(mode, language, date)));
    let (problem, source) = match (date, id) {
        _ if today < Date::FIRST => (Some(t::CLOCK_EARLY), Source::Free(mode.free(), language)),
        (None, _) => (None, Source::Today(mode, language)),
        (Some(date), Some(id)) if date <= today || history().load(id).is_some() => (None, Source::Fixed(id)),
        _ => (Some(t::NOT_YET), Source::Today(mode, language)),
    };
    html! { <>{problem.map(|problem| notice(problem, Html::default())).unwrap_or_default()}{play(source)}</> }
}

/// Whether a game is still the current one: unfinished, or finished so lately that the player is
/// coming back to its result.
pub fn is_fresh(record: &Record) -> bool {
    record.finished.is_none_or(is_recent)
}

fn is_recent(seconds: u64) -> bool {
    const TEN_MINUTES: u64 = 600;
    clock::seconds() < seconds.saturating_add(TEN_MINUTES)
}

pub struct Session {
    source: Source,
    pub id: GameId,
    /// There is none until the game is first saved.
    pub record: Option<Record>,
    /// The date of the first letter typed, which is when a game is begun.
    touched_on: Option<Date>,
    last_touch: u64,
    last_seen: Date,
}

impl Session {
    pub fn open(source: Source) -> Session {
        let today = clock::today();
        let id = match source {
            Source::Today(mode, language) => GameId { mode, language, serial: today.puzzle().unwrap_or(1).into() },
            // After an import there is no bookmark, but there may be a game to go on with.
            Source::Free(mode, language) => bookmarked(mode, language)
                .or_else(|| history().latest(mode, language))
                .unwrap_or(GameId { mode, language, serial: clock::millis() }),
            Source::Fixed(id) => id,
        };
        let mut session =
            Session { source, id, record: history().load(id), touched_on: None, last_touch: 0, last_seen: today };
        if matches!(source, Source::Free(..)) && !session.record.as_ref().is_none_or(is_fresh) {
            session.start_free(id.mode);
        }
        session
    }

    /// Rereads the game; call it before every move. Says whether the screen now has another game.
    /// At midnight that happens only if the old day's game is not under way.
    pub fn refresh(&mut self) -> bool {
        let (before, today) = (self.id, clock::today());
        self.record = history().load(self.id);
        // A game that ends after midnight keeps its result on the screen.
        let stays = match &self.record {
            Some(record) => record.finished.is_none() || today == self.last_seen,
            None => is_recent(self.last_touch),
        };
        let next = match self.source {
            Source::Today(mode, language) if !stays => GameId::daily(mode, language, today),
            Source::Free(mode, language) => bookmarked(mode, language),
            _ => None,
        };
        self.last_seen = today;
        if let Some(id) = next.filter(|&id| id != before) {
            (self.id, self.record, self.touched_on) = (id, history().load(id), None);
        }
        self.id != before
    }

    pub fn touch(&mut self) {
        self.touched_on.get_or_insert_with(clock::today);
        self.last_touch = clock::seconds();
    }

    pub fn start_free(&mut self, mode: Mode) {
        self.id = GameId { mode, serial: clock::millis().max(self.id.serial + 1), ..self.id };
        self.record = history().load(self.id);
        history().set_bookmark(&bookmark_name(mode, self.id.language), &self.id.to_string());
    }

    pub fn game(&self) -> Option<&Game> {
        self.record.as_ref().map(|record| &record.game)
    }

    pub fn save(&mut self, game: Game) {
        self.touch();
        let record = Record::after(self.record.as_ref(), game, clock::seconds(), self.touched_on == self.id.date());
        history().save(self.id, &record);
        self.record = Some(record);
        if let Source::Free(mode, language) = self.source {
            history().set_bookmark(&bookmark_name(mode, language), &self.id.to_string());
        }
        // A friend's link says nothing about which words this player prefers.
        if self.id.mode.is_daily() || matches!(self.source, Source::Free(..)) {
            preferences::settle_words_language(self.id.language);
        }
        storage::ask_to_persist();
    }

    /// Names the puzzle, and leads to the other day's when two are open around midnight.
    pub fn caption(&self) -> Html {
        let GameId { mode, language, serial } = self.id;
        let mut parts = Vec::new();
        let mut other_day = None;
        if let Some(date) = self.id.date() {
            parts.extend([t::NUMBER.with(&[&serial]), text::date(date)]);
            let yesterday = || history().load(GameId::daily(mode, language, date.plus(-1))?);
            other_day = match self.source {
                // Today's date makes it another address, for a screen that has been open since yesterday.
                Source::Today(..) if date != self.last_seen => Some((t::PLAY_TODAY, Some(self.last_seen))),
                Source::Fixed(_) if date < self.last_seen => Some((t::GO_TO_TODAY, None)),
                Source::Today(..) if yesterday().is_some_and(|game| game.on_its_day && game.finished.is_none()) => {
                    Some((t::YESTERDAY_OPEN, Some(date.plus(-1))))
                }
                _ => None,
            };
        }
        parts.extend((language != text::language()).then(|| t::WORDS_IN.item(language as usize).to_owned()));
        html! {
            <>
                if !parts.is_empty() { <span class="caption">{parts.join(" · ")}</span> }
                if let Some((label, date)) = other_day { {link("quiet", label, Route::Daily(mode, date))} }
            </>
        }
    }
}

fn bookmark_name(mode: Mode, language: Language) -> String {
    format!("{}:{}", if mode.boards() > 0 { "palpite-free" } else { "monta-free" }, language.name())
}

fn bookmarked(mode: Mode, language: Language) -> Option<GameId> {
    GameId::parse(&history().bookmark(&bookmark_name(mode, language))?)
}
