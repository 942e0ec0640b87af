//! Files that the player brings or takes away.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Event, File, HtmlElement, Url};

use super::device::Device;
use super::dom;
use super::parts::{Decoder, Part};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooBig,
    Unreadable,
    /// The decoder could not be downloaded.
    NoDecoder,
}

/// The file just chosen in a file input.
pub fn take_chosen(event: &Event) -> Option<File> {
    let input = dom::input(event);
    let file = input.files()?.get(0);
    // Otherwise, choosing the same file again would raise no event.
    input.set_value("");
    file
}

/// A file over the limit is refused unread.
pub async fn read_bytes(file: &File, limit: usize) -> Result<Vec<u8>, FileError> {
    if file.size() > limit as f64 {
        return Err(FileError::TooBig);
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| FileError::Unreadable)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

pub async fn decoder(device: &Device) -> Result<Decoder, FileError> {
    match device.load_part("decoder").await {
        Ok(Part::Decoder(decoder)) => Ok(decoder),
        _ => Err(FileError::NoDecoder),
    }
}

pub async fn read_text(file: &File, limit: usize, device: &Device) -> Result<String, FileError> {
    let bytes = read_bytes(file, limit).await?;
    Ok((decoder(device).await?.text)(&bytes))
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
