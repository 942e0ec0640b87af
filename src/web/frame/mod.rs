//! What surrounds the games, drawn from their cards.

mod app;
mod archive;
mod header;
mod home;
mod languages;
mod meanings;
mod notices;
mod offline;
mod pages;
mod reading;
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
