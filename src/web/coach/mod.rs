//! The coach's screens and its worker.
//!
//! The worker writes nearly every sentence, so that neither the coach's logic nor its texts weigh
//! on the page's first download.

mod advising;
mod assistant;
mod line;
mod messages;
mod review;
mod reviewing;
mod worker;

pub use assistant::assistant;
pub use review::review;
pub use worker::run_worker;
