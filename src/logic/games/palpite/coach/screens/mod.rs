//! The coach's screens. They search nothing themselves: each has a [`Consultation`] with the worker.

pub mod assistant;
mod consultation;
mod figures;
mod review;
#[cfg(test)]
mod tests;

pub use consultation::Consultation;
pub use figures::FiguresScreen;
pub use review::{Race, ReviewScreen};
