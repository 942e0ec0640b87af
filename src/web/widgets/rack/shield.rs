//! Keeps the second of two taps off a screen that the first one brought.

use yew::prelude::*;

/// Covers a `.racks` screen for a moment, and again whenever `phase` changes.
/// Unlike `dom::cover`, it leaves the header free.
pub fn tap_shield(phase: &str) -> Html {
    [html! { <div key={phase} class="tap-shield" /> }].into_iter().collect()
}
