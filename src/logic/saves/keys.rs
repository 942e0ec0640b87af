//! The kinds of key in storage. `docs/saves.md` lists them.

/// The try at a puzzle that this device shows.
pub const GAME: &str = "g:";
/// Every try at a puzzle that has several, one a line. Versions that don't know this key leave it alone.
pub const TRIES: &str = "tries:";
pub const SETTING: &str = "set:";
pub const DAMAGED: &str = "damaged:";
/// Where this device left off, such as its current free game. These are not exported.
pub const BOOKMARK: &str = "now:";
