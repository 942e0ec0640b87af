//! The browser, behind small functions that cannot throw.

pub mod address;
pub mod changes;
pub mod clock;
pub mod dom;
pub mod files;
pub mod keys;
pub mod preferences;
pub mod share;
pub mod shell;
pub mod storage;
pub mod words;
pub mod worker;
