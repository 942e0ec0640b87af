//! Sentences, in Portuguese and English. A missing translation doesn't compile, and neither does one
//! that lacks a value which the other has.

/// Declares texts as `NAME: "Portuguese", "English";`.
macro_rules! texts {
    ($($name:ident: $pt:literal, $en:literal;)*) => {
        $(pub const $name: $crate::web::text::Text = text!($pt, $en);)*
    };
}

/// One text, written where it is used, as in the `match` of a [`Label`].
macro_rules! text {
    ($pt:literal, $en:literal) => {
        const { $crate::web::text::Text::new(&[$pt, $en]) }
    };
}

pub mod common;
pub mod dates;
mod sentence;
pub mod versus;

pub use sentence::{Label, Tenths, Text};
