//! The browser, behind small functions that cannot throw.

pub mod address_bar;
pub mod clock;
pub mod decoder;
pub mod device;
pub mod dom;
pub mod files;
pub mod keys;
pub mod parts;
pub mod share;
pub mod shell;
pub mod storage;
pub mod worker;
