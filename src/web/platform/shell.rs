//! The script that starts the page and keeps it offline. `src/shell/types.d.ts` describes it.

use std::cell::Cell;

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = pecinhasShell)]
extern "C" {
    fn started() -> String;
    #[wasm_bindgen(js_name = keepOffline)]
    pub fn keep_offline(words_language: &str);
    #[wasm_bindgen(js_name = missingBytes)]
    pub fn missing_bytes() -> Promise;
    #[wasm_bindgen(js_name = downloadAll)]
    pub fn download_all(on_progress: &JsValue) -> Promise;
    #[wasm_bindgen(js_name = onUpdate)]
    pub fn on_update(callback: &JsValue);
    #[wasm_bindgen(js_name = applyUpdate)]
    pub fn apply_update();
    pub fn crashed();
}

thread_local! {
    static EARLY_LETTERS: Cell<String> = const { Cell::new(String::new()) };
}

/// Ends the static first screen.
pub fn start() {
    EARLY_LETTERS.set(started());
}

/// What was typed on the first screen, with a line break if it was sent. Only the first to ask gets it.
pub fn take_early_letters() -> String {
    EARLY_LETTERS.take()
}
