//! Which screen a route shows, and the part of the wasm that it is in.
//!
//! Home and Palpite are in the first download. The post-build step moves whatever only another
//! part can reach, code and text alike, into files that are fetched when they are needed.

use std::pin::Pin;

use yew::prelude::*;

use super::shared::Source;
use super::{coach, duelo, monta, pages, palpite, shared};
use crate::logic::link::Route;
use crate::logic::saves::Mode;
use crate::logic::words::language::Language;

/// Draws the routes of one part, in a language of words.
#[derive(Clone, Copy)]
pub struct Screens(pub(super) fn(Route, Language) -> Html);

/// It gives `None` if the download fails.
pub type Loading = Pin<Box<dyn Future<Output = Option<Screens>>>>;

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    First,
    Friend,
    Monta,
    Duelo,
    /// The best word and the quick duel. Only they need Unicode's tables, to make tiles of any text.
    Calculators,
    Pages,
    Coach,
}

impl Part {
    pub(super) const COUNT: usize = 7;
    /// What is fetched in idle time, so that no game waits for its code. The coach waits to be used.
    pub(super) const EVERYDAY: [Part; 5] = [Part::Monta, Part::Duelo, Part::Friend, Part::Pages, Part::Calculators];

    pub(super) fn of(route: &Route) -> Part {
        match route {
            Route::Daily(Mode::Monta, _) | Route::MontaFree => Part::Monta,
            Route::Home | Route::NotFound => Part::First,
            Route::Daily(..) | Route::PalpiteFree => Part::First,
            Route::Friend | Route::Challenge(_) => Part::Friend,
            Route::Match | Route::MatchLink(_) | Route::SavedMatch(_) | Route::Matches => Part::Duelo,
            Route::Solver | Route::QuickDuel => Part::Calculators,
            Route::Rules | Route::Settings | Route::Credits | Route::Archive(..) | Route::Stats(_) => Part::Pages,
            Route::Assistant | Route::Review(_) => Part::Coach,
        }
    }
}

pub const FIRST: Screens = Screens(|route, language| match route {
    Route::Home => pages::home(language),
    Route::Daily(mode, date) => shared::daily(mode, language, date, palpite::play),
    Route::PalpiteFree => palpite::play(Source::Free(Mode::PalpiteFree(1), language)),
    _ => pages::not_found(),
});

pub const FRIEND: Screens = Screens(|route, language| match route {
    Route::Challenge(token) => palpite::challenge(&token, language),
    _ => palpite::friend(language),
});

pub const MONTA: Screens = Screens(|route, language| match route {
    Route::Daily(mode, date) => shared::daily(mode, language, date, monta::play),
    _ => monta::play(Source::Free(Mode::MontaFree, language)),
});

pub const DUELO: Screens = Screens(|route, language| match route {
    Route::Matches => duelo::history(),
    _ => duelo::lobby(route, language),
});

pub const CALCULATORS: Screens = Screens(|route, _| match route {
    Route::Solver => monta::solver(),
    _ => duelo::quick(),
});

pub const PAGES: Screens = Screens(|route, language| match route {
    Route::Archive(mode, month) => shared::archive(mode, language, month),
    Route::Stats(mode) => shared::stats(mode, language),
    Route::Rules => pages::rules(),
    Route::Credits => pages::credits(),
    _ => pages::settings(),
});

pub const COACH: Screens = Screens(|route, _| match route {
    Route::Review(id) => coach::review(id),
    _ => coach::assistant(),
});
