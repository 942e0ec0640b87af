//! The page. The points where its wasm is split are here, because the workers would export any that
//! the library had, and so carry every screen.

use pecinhas::web::parts::{self, Loading, Part, Screens};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

/// Smaller than the standard allocator, by about 2 kB gzipped.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_split(friend, fallible)]
fn friend() -> Result<Screens, SplitLoaderError> {
    Ok(parts::FRIEND)
}

#[wasm_split(monta, fallible)]
fn monta() -> Result<Screens, SplitLoaderError> {
    Ok(parts::MONTA)
}

#[wasm_split(duelo, fallible)]
fn duelo() -> Result<Screens, SplitLoaderError> {
    Ok(parts::DUELO)
}

#[wasm_split(calculators, fallible)]
fn calculators() -> Result<Screens, SplitLoaderError> {
    Ok(parts::CALCULATORS)
}

#[wasm_split(pages, fallible)]
fn pages() -> Result<Screens, SplitLoaderError> {
    Ok(parts::PAGES)
}

#[wasm_split(coach, fallible)]
fn coach() -> Result<Screens, SplitLoaderError> {
    Ok(parts::COACH)
}

fn load(part: Part) -> Loading {
    Box::pin(async move {
        match part {
            Part::First => Some(parts::FIRST),
            Part::Friend => friend().await.ok(),
            Part::Monta => monta().await.ok(),
            Part::Duelo => duelo().await.ok(),
            Part::Calculators => calculators().await.ok(),
            Part::Pages => pages().await.ok(),
            Part::Coach => coach().await.ok(),
        }
    })
}

fn main() {
    pecinhas::web::run_page(load);
}
