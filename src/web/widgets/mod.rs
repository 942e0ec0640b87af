//! Parts that screens are made of: values in, events out, and no rules.
//!
//! A changing look is a `data-` attribute, which the styles select on.
//!
//! In `html!`, an `Option` is no child or one, and Yew pairs children from the end. So an optional
//! child is written with `if`, or the fields before it would lose their focus.

mod button;
mod chart;
mod choices;
mod confetti;
mod dialog;
mod field;
mod icon;
mod rack;
mod share;
mod status;
mod tile;
mod waiting;

pub use button::{Button, Kind, Link, OutsideLink, SECOND_TAP_MILLIS, use_calm};
pub use chart::{Bar, Bars, Figures};
pub use choices::{Check, Choice, Choices, Select};
pub use confetti::Confetti;
pub use dialog::{ConfirmButton, Dialog};
pub use field::{Field, FieldKind, FileField, FilePicker, Form, TextBox};
pub use icon::{Icon, IconView};
pub use rack::{RackView, choose_by_key, letter_choice, tap_shield};
pub use share::Share;
pub use status::{Notice, StatusLine, shake};
pub use tile::{LaidWord, Look, TileRow, TileView, ValuedTiles, WordTiles};
pub use waiting::{Busy, Downloading, Failure};
