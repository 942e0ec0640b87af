//! The library and the terminal program, used from outside. Other people's programs rely on what these tests hold.

mod classic;
mod coach;
mod command_line;
mod daily;
mod define;
mod games;
mod library;
mod lists;
mod mosaico;
#[cfg(unix)]
mod prompts;
mod support;
mod words;
