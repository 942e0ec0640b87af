//! The rules of three word games, in Portuguese and English.
//!
//! - Monta Palavras, the best word from a rack of tiles: [`Solver`].
//! - Duelo, whose word is worth more: [`Duel`].
//! - Palpite, guess the secret word: [`clue`].
//!
//! Case and accents never matter. What is documented here is stable; hidden items serve the
//! project's own programs.

mod api;
mod lines;
mod list_warnings;
// Part of the logic serves only the page, so it is the page's build that checks for dead code.
#[cfg_attr(not(feature = "web"), allow(dead_code))]
// Each program uses only some of its re-exports. `internals` uses them all, so that build checks the other imports.
#[cfg_attr(not(feature = "internals"), allow(unused_imports))]
mod logic;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod terminal;

#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

#[cfg(any(feature = "web", feature = "worker"))]
#[doc(hidden)]
pub mod worker;

pub use api::{ClueRule, Duel, Error, Solution, Solver, Values, clue};

/// The private logic, opened to the project's own tools. It changes without notice.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::logic::*;
}
