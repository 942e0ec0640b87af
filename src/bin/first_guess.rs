//! A small program that gives a newcomer her first clue while the app is still on its way.

#![no_main]

use wasm_bindgen::prelude::*;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
pub fn play(typed: &str, page: &str, words: &str, dictionary: &[u8], schedule: &str) -> Option<String> {
    pecinhas::web::games::palpite::first_guess(typed, page, words, dictionary, schedule)
}
