//! The script that starts the page and keeps it offline. `src/shell/types.d.ts` describes it.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = pecinhasShell)]
extern "C" {
    pub fn started();
    #[wasm_bindgen(js_name = takeEarlyLetters)]
    pub fn take_early_letters() -> String;
    #[wasm_bindgen(js_name = partOf)]
    pub fn part_of(path: &str) -> Option<String>;
    pub fn words(stem: &str, on_percent: &JsValue) -> Promise;
    #[wasm_bindgen(js_name = startWorker, catch)]
    pub fn start_worker(name: &str) -> Result<web_sys::Worker, JsValue>;
    #[wasm_bindgen(js_name = isOutdated)]
    pub fn is_outdated() -> bool;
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
    pub fn crashed(message: &str);
}
