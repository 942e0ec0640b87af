//! Both ends of a web worker. A message is an array of byte arrays: a value in `postcard`'s format,
//! and then any large attachments, such as lexicons, which are copied whole.

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent};
use yew::Callback;

use super::dom;

/// The page's end. Dropping it stops the worker, whatever it is doing.
pub struct Worker {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// Starts the worker whose address is in the `<meta>` of that name.
    /// `on_reply` gets `None` if the worker cannot start, or dies.
    pub fn start<Reply: DeserializeOwned + 'static>(name: &str, on_reply: Callback<Option<Reply>>) -> Option<Worker> {
        let address = dom::find(&format!("meta[name={name}]")).and_then(|meta| meta.get_attribute("content"));
        let Some(worker) = address.and_then(|address| web_sys::Worker::new(&address).ok()) else {
            on_reply.emit(None);
            return None;
        };
        let on_failure = on_reply.clone();
        let _listeners = [
            EventListener::new(&worker, "message", move |event| on_reply.emit(unpack(event).map(|(reply, _)| reply))),
            EventListener::new(&worker, "error", move |_| on_failure.emit(None)),
        ];
        Some(Worker { worker, _listeners })
    }

    pub fn send(&self, request: &impl Serialize, attachments: &[&[u8]]) {
        let _ = self.worker.post_message(&pack(request, attachments));
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// The worker's end: hands each request, with its attachments, to `handle`.
pub fn serve<Request: DeserializeOwned>(mut handle: impl FnMut(Request, Vec<Vec<u8>>) + 'static) {
    let listener = EventListener::new(&scope(), "message", move |event| {
        if let Some((request, attachments)) = unpack(event) {
            handle(request, attachments);
        }
    });
    listener.forget();
}

/// Sends a reply from the worker. A request may get several.
pub fn reply(value: &impl Serialize) {
    let _ = scope().post_message(&pack(value, &[]));
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn pack(value: &impl Serialize, attachments: &[&[u8]]) -> Array {
    let value = postcard::to_allocvec(value).unwrap_or_default();
    [&value[..]].iter().chain(attachments).map(|&bytes| Uint8Array::from(bytes)).collect()
}

fn unpack<T: DeserializeOwned>(event: &Event) -> Option<(T, Vec<Vec<u8>>)> {
    let parts: Array = event.unchecked_ref::<MessageEvent>().data().unchecked_into();
    let mut parts = parts.iter().map(|part| part.unchecked_into::<Uint8Array>().to_vec());
    Some((postcard::from_bytes(&parts.next()?).ok()?, parts.collect()))
}
