//! The page. The points where its wasm is split are here, because the workers would export any that
//! the library had, and so carry every screen.

use pecinhas::web::{self, Loading, Part, frame};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// Smaller than the standard allocator, by about 2 kB gzipped.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = pecinhasShell, js_name = loadPart)]
    fn download_part(name: &str) -> js_sys::Promise;
}

/// Defines `load`, which gives a part by the name that the manifests use.
/// A release fetches it from a file of its own, and the quick build has it at hand.
macro_rules! parts {
    ($($name:ident: $part:expr,)*) => {
        $(
            #[cfg(split)]
            #[wasm_split_helpers::wasm_split($name, fallible)]
            fn $name() -> Result<Part, wasm_split_helpers::SplitLoaderError> {
                Ok($part)
            }

            #[cfg(not(split))]
            async fn $name() -> Result<Part, wasm_split_helpers::SplitLoaderError> {
                Ok($part)
            }
        )*

        fn load(part: &str) -> Loading {
            match part {
                $(stringify!($name) => Box::pin(async {
                    JsFuture::from(download_part(stringify!($name))).await.ok()?;
                    $name().await.ok()
                }),)*
                _ => Box::pin(async { None }),
            }
        }
    };
}

parts! {
    coach: web::games::palpite::COACH,
    decoder: web::DECODER,
    duelo: web::games::duelo::MATCHES,
    finder: web::games::monta::FINDER,
    home: frame::HOME,
    meanings: frame::MEANINGS,
    monta: web::games::monta::PLAY,
    mosaico: web::games::mosaico::PLAY,
    mosaico_review: web::games::mosaico::REVIEW,
    mosaico_solver: web::games::mosaico::SOLVER,
    pages: frame::PAGES,
    palpite: web::games::palpite::DAILY,
    palpite_ending: web::games::palpite::ENDING,
    palpite_free: web::games::palpite::FREE,
    palpite_rules: web::games::palpite::RULES,
    quick_duel: web::games::duelo::QUICK,
    turma: frame::TURMA,
}

fn main() {
    web::run_page(load);
}
