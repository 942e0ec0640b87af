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
    /// Turns a file's bytes into text.
    Decoder(fn(&[u8]) -> String),
}

/// It gives `None` if the download fails.
pub type Loading = Pin<Box<dyn Future<Output = Option<Part>>>>;

/// Fetches a part, by the name that the manifests give it.
pub type Loader = fn(&str) -> Loading;
