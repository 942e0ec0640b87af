//! `pecinhas licenses`: the word data's notices, which `build.rs` joins.

use std::io::Write;

use super::Outcome;

pub fn licenses(out: &mut dyn Write) -> Outcome {
    Ok(out.write_all(include_bytes!(concat!(env!("OUT_DIR"), "/notices.txt")))?)
}
