//! The games. Each owns its folder, and names no other.

pub mod duelo;
pub mod monta;
pub mod mosaico;
pub mod palpite;
