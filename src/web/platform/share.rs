//! The share sheet and the clipboard. Plain HTTP has neither.

use wasm_bindgen::JsValue;

use super::dom;

/// Says whether the sheet opened. Closing it without sharing is no failure.
pub async fn open_sheet(text: &str) -> bool {
    let data = dom::object(&[("text", &text.into())]);
    let Some(sheet) = dom::call(&dom::window().navigator(), "share", &data) else { return false };
    let was_closed = |error: JsValue| dom::property(&error, "name").is_some_and(|name| name == "AbortError");
    sheet.await.err().is_none_or(was_closed)
}

pub async fn copy(text: &str) -> bool {
    let clipboard = dom::property(&dom::window().navigator(), "clipboard");
    match clipboard.and_then(|clipboard| dom::call(&clipboard, "writeText", &text.into())) {
        Some(writing) => writing.await.is_ok(),
        None => false,
    }
}
