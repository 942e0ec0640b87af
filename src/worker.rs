//! A web worker's own end. It is built without Yew.
//!
//! A message is an array of byte arrays: a value in `postcard`'s format, and then any files, which are copied whole.

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent};

use crate::logic::worker::{Message, Worker};

/// Answers the page's requests, for as long as the page keeps the worker.
pub fn serve<W: Worker>() {
    let mut worker: Option<W> = None;
    let listener = EventListener::new(&scope(), "message", move |event| {
        let Some(((request, has_files), files)) = unpack::<(W::Request, bool)>(event) else { return };
        if has_files {
            // The old words go first, so that two dictionaries are never in memory at once.
            worker.take();
            worker = W::open(files);
        }
        let send = |message: Message<W::Reply>| _ = scope().post_message(&pack(&message, &[]));
        send(match &mut worker {
            Some(worker) => Message::Done(worker.answer(request, &mut |reply| send(Message::Progress(reply)))),
            None => Message::Damaged,
        });
    });
    listener.forget();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub(crate) fn pack(value: &impl Serialize, files: &[&[u8]]) -> Array {
    let value = postcard::to_allocvec(value).unwrap_or_default();
    [&value[..]].iter().chain(files).map(|&bytes| Uint8Array::from(bytes)).collect()
}

pub(crate) fn unpack<T: DeserializeOwned>(event: &Event) -> Option<(T, Vec<Vec<u8>>)> {
    let parts: Array = event.unchecked_ref::<MessageEvent>().data().unchecked_into();
    let mut parts = parts.iter().map(|part| part.unchecked_into::<Uint8Array>().to_vec());
    Some((postcard::from_bytes(&parts.next()?).ok()?, parts.collect()))
}
