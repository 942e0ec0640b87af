//! Little tiles that fall over a win.

use yew::prelude::*;

#[component]
pub fn Confetti() -> Html {
    const PIECES: usize = 28;
    let piece = |index: usize| html! { <i style={format!("--x:{};--y:{}", index * 37 % 100, index * 13 % 10)} /> };
    html! { <div class="confetti">{for (0..PIECES).map(piece)}</div> }
}
