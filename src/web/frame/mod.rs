//! What surrounds the games, drawn from their cards.

mod app;
mod archive;
mod credits;
mod header;
mod home;
mod meanings;
mod not_found;
mod notices;
mod offline;
mod page_language;
mod pages;
mod rules;
mod safari;
mod settings;
mod stats;
mod transfer;
mod turma;
mod visit;

pub(super) use app::run;
pub use home::HOME;
pub use meanings::MEANINGS;
pub use pages::PAGES;
pub use turma::TURMA;
