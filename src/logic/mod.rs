//! The rules. Nothing here knows of a browser, a clock, storage or sentences.

pub mod calendar;
pub mod checksum;
pub mod contest;
pub mod escape;
pub mod games;
pub mod link;
pub mod named;
pub mod rack;
pub mod random;
pub mod saves;
pub mod screen;
#[cfg(test)]
pub mod testing;
pub mod turma;
pub mod words;
pub mod worker;
