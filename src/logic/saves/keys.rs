//! The kinds of key in storage. `docs/saves.md` lists them.

/// The try at a puzzle that this device shows.
pub const GAME: &str = "g:";
/// Every try at a puzzle that has several, one a line. Versions that don't know this key leave it alone.
pub const TRIES: &str = "tries:";
/// Lines in no order, such as the results that others have sent. An import adds those that are missing.
pub const NOTES: &str = "notes:";
/// Notes whose names start so give way when a game needs their room.
pub const EXPENDABLE_NOTES: &str = "moves:";
pub const SETTING: &str = "set:";
pub const DAMAGED: &str = "damaged:";
/// Where this device left off, such as its current free game. These are not exported.
pub const BOOKMARK: &str = "now:";
