//! The page. Screens use widgets, the platform and the logic; games never use each other.

mod app;
mod coach;
mod duelo;
mod header;
mod monta;
mod pages;
mod palpite;
pub mod parts;
mod platform;
mod shared;
mod text;
mod widgets;

pub use coach::run_worker as run_coach_worker;
pub use monta::run_worker as run_finder_worker;

pub fn run_page(load: fn(&str) -> parts::Loading) {
    let load = move |part: parts::Part| load(part.into());
    yew::set_custom_panic_hook(Box::new(|_| platform::shell::crashed()));
    if let Some(root) = platform::dom::find("#app") {
        yew::Renderer::<app::App>::with_root_and_props(root, app::Props { loader: yew::Callback::from(load) }).render();
    }
}
