//! Word data, downloaded when a screen first asks for it and kept while the page is open.
//!
//! Asking never blocks. A screen that gets [`Waiting`] shows it, and asks again on [`Change::Words`].

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortController, ReadableStreamDefaultReader, ReadableWritablePair, Response};

use super::changes::{self, Change};
use super::dom;
use crate::logic::named::Named;
use crate::logic::words::language::Language;
use crate::logic::words::lexicon::Lexicon;

/// Each file's stem, checksum and size, from `build.rs`.
const FILES: &[(&str, u32, usize)] = include!(concat!(env!("OUT_DIR"), "/word_files.rs"));

/// A download that gets no byte for this long has failed.
const STALL_MILLIS: u32 = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// The percentage that has arrived.
    Loading(usize),
    Failed,
}

#[derive(Clone, Copy)]
struct Entry {
    bytes: Result<&'static [u8], Waiting>,
    lexicon: Option<&'static Lexicon>,
}

thread_local! {
    /// In the order of [`FILES`].
    static ENTRIES: RefCell<[Option<Entry>; FILES.len()]> = const { RefCell::new([None; FILES.len()]) };
}

fn index(language: Language, name: &str) -> Result<usize, Waiting> {
    let stem = format!("{}-{name}", language.name());
    FILES.iter().position(|file| file.0 == stem).ok_or(Waiting::Failed)
}

fn entry(index: usize) -> Entry {
    ENTRIES.with_borrow(|entries| entries[index]).unwrap_or_else(|| start(index, "default"))
}

fn store(index: usize, bytes: Result<&'static [u8], Waiting>, lexicon: Option<&'static Lexicon>) -> Entry {
    ENTRIES.with_borrow_mut(|entries| *entries[index].insert(Entry { bytes, lexicon }))
}

/// A file by the rest of its name, such as `familiar` or `answers-5`.
pub fn bytes(language: Language, name: &str) -> Result<&'static [u8], Waiting> {
    entry(index(language, name)?).bytes
}

pub fn text(language: Language, name: &str) -> Result<&'static str, Waiting> {
    str::from_utf8(bytes(language, name)?).map_err(|_| Waiting::Failed)
}

pub fn lexicon(language: Language, name: &str) -> Result<&'static Lexicon, Waiting> {
    let index = index(language, name)?;
    let Entry { bytes, lexicon } = entry(index);
    if let Some(lexicon) = lexicon {
        return Ok(lexicon);
    }
    let lexicon = Lexicon::open(bytes?).ok().map(|lexicon| &*Box::leak(Box::new(lexicon)));
    store(index, lexicon.and(bytes.ok()).ok_or(Waiting::Failed), lexicon);
    lexicon.ok_or(Waiting::Failed)
}

/// Tries every failed download again, past the browser's cache, which may hold the damaged copy.
pub fn retry() {
    for (index, entry) in ENTRIES.with_borrow(|entries| *entries).into_iter().enumerate() {
        if entry.is_some_and(|entry| entry.bytes == Err(Waiting::Failed)) {
            start(index, "reload");
        }
    }
    changes::announce(Change::Words);
}

fn start(index: usize, cache: &'static str) -> Entry {
    spawn_local(async move {
        let bytes = download(index, cache).await;
        store(index, bytes.map(|bytes| &*bytes.leak()).map_err(|_| Waiting::Failed), None);
        changes::announce(Change::Words);
    });
    store(index, Err(Waiting::Loading(0)), None)
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = ReadableWritablePair)]
    type DecompressionStream;
    #[wasm_bindgen(constructor)]
    fn new(format: &str) -> DecompressionStream;
}

/// The files are gzipped, whether or not the host compresses. Unpacking fails on anything cut short
/// or damaged, and on a captive portal's page.
async fn download(index: usize, cache: &str) -> Result<Vec<u8>, JsValue> {
    let (stem, checksum, size) = FILES[index];
    let controller = AbortController::new()?;
    let watchdog = || {
        let controller = controller.clone();
        Timeout::new(STALL_MILLIS, move || controller.abort())
    };
    let mut _watching = watchdog();
    let options = dom::object(&[("cache", &cache.into()), ("signal", &controller.signal())]).unchecked_into();
    let request = dom::window().fetch_with_str_and_init(&format!("words/{stem}.{checksum:08x}.bin"), &options);
    let response: Response = JsFuture::from(request).await?.unchecked_into();
    let unpacked = response.body().ok_or(JsValue::NULL)?.pipe_through(&DecompressionStream::new("gzip"));
    let reader: ReadableStreamDefaultReader = unpacked.get_reader().unchecked_into();

    let mut bytes = Vec::with_capacity(size);
    while let Some(chunk) = dom::property(&JsFuture::from(reader.read()).await?, "value") {
        bytes.extend(chunk.unchecked_into::<Uint8Array>().to_vec());
        if bytes.len() > size {
            break;
        }
        _watching = watchdog();
        store(index, Err(Waiting::Loading(bytes.len() * 100 / size.max(1))), None);
        changes::announce(Change::Words);
    }
    if bytes.len() == size { Ok(bytes) } else { Err(JsValue::NULL) }
}
