//! The share sheet and the clipboard. Plain HTTP has neither.

use wasm_bindgen::JsValue;

use super::dom;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Shared,
    Cancelled,
    /// There is none, or it failed.
    Unavailable,
}

pub async fn open_sheet(text: &str) -> Sheet {
    let data = dom::object(&[("text", &text.into())]);
    let Some(sheet) = dom::call(&dom::window().navigator(), "share", &data) else { return Sheet::Unavailable };
    let was_closed = |error: &JsValue| dom::property(error, "name").is_some_and(|name| name == "AbortError");
    match sheet.await {
        Ok(_) => Sheet::Shared,
        Err(error) if was_closed(&error) => Sheet::Cancelled,
        Err(_) => Sheet::Unavailable,
    }
}

pub async fn copy(text: &str) -> bool {
    let clipboard = dom::property(&dom::window().navigator(), "clipboard");
    match clipboard.and_then(|clipboard| dom::call(&clipboard, "writeText", &text.into())) {
        Some(writing) => writing.await.is_ok(),
        None => false,
    }
}
