//! Calendar dates, and the puzzle that each one has.

mod date;
mod schedule;

pub use date::{Date, Month};
pub use schedule::{MontaSchedule, PalpiteSchedule};
