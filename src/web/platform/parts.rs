//! The parts that the page's code is split into. The post-build step moves whatever only one part
//! can reach, code and text alike, into a file that is fetched when it is needed.

use std::pin::Pin;

use yew::Html;

use crate::logic::link::Address;
use crate::logic::words::language::Language;

#[derive(Clone, Copy)]
pub enum Part {
    /// Draws an address, in a language of words. `None` if there is no such screen.
    Screens(fn(&Address, Language) -> Option<Html>),
    Decoder(Decoder),
}

/// A file's content.
type Bytes = Vec<u8>;

#[derive(Clone, Copy)]
pub struct Decoder {
    /// From any encoding.
    pub text: fn(&[u8]) -> String,
    /// It stops after so many bytes in all, however small the zip is. `None` if the zip is damaged.
    pub text_files_in_zip: fn(&[u8], usize) -> Option<Vec<Bytes>>,
}

/// It gives `None` if the download fails.
pub type Loading = Pin<Box<dyn Future<Output = Option<Part>>>>;

/// Fetches a part, by the name that the manifests give it.
pub type Loader = fn(&str) -> Loading;
