//! Parts that screens are made of: values in, events out.
//!
//! Most are plain functions, because each component adds about a kilobyte to the page. For the same
//! reason a changing look is a `data-` attribute: a changing `class` brings in a hash set.
//!
//! In `html!`, an `Option` is no child or one, and Yew pairs children from the end. So an optional
//! child is written with `if` or `unwrap_or_default`, or the fields before it would lose their focus.

mod chart;
mod controls;
mod dialog;
mod hand;
mod icon;
mod keyboard;
mod share;
mod status;
mod tile;

pub use chart::{bars, figures};
pub use controls::{Choice, button, choices, field, file_field, form, link, on, outside_link, select, submit};
pub use dialog::Dialog;
pub use hand::{HandEvent, HandView};
pub use icon::{Icon, icon};
pub use keyboard::keyboard;
pub use share::Share;
pub use status::{Status, busy, confetti, notice, waiting};
pub use tile::{laid_word, mark_look, tile, tile_row, valued_tiles, word_tiles};
