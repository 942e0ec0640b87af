//! Files that the player brings or takes away.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, Event, HtmlElement, Url};
use yew::Callback;

use super::dom;

#[derive(Clone, Copy, Debug)]
pub enum FileError {
    TooBig,
    Unreadable,
}

/// Reads the file just chosen in a file input. One over the limit is refused unread.
pub fn read_chosen(event: &Event, limit: usize, done: Callback<Result<Vec<u8>, FileError>>) {
    let input = dom::input(event);
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // Otherwise, choosing the same file again would raise no event.
    input.set_value("");
    if file.size() > limit as f64 {
        return done.emit(Err(FileError::TooBig));
    }
    spawn_local(async move {
        let buffer = JsFuture::from(file.array_buffer()).await;
        done.emit(buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).map_err(|_| FileError::Unreadable));
    });
}

pub fn save(name: &str, text: &str) -> Result<(), JsValue> {
    let options = dom::object(&[("type", &"text/plain".into())]).unchecked_into();
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link = dom::document().create_element("a")?;
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.unchecked_into::<HtmlElement>().click();
    // Safari asks before it saves, and needs the address until then.
    Timeout::new(300_000, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}
