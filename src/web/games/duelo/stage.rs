//! The frame that every phase of a match is drawn in. Being one, it keeps one live region from the
//! first rack to the verdict, which a screen reader would otherwise miss.

use yew::prelude::*;

use crate::logic::screen::Status;
use crate::web::hooks::use_language;
use crate::web::widgets::{StatusLine, tap_shield};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Playing,
    Glad,
    /// A loss or a tie.
    Subdued,
}

#[derive(Default, PartialEq, Properties)]
pub struct Scene {
    /// Tells one phase from the next, which must not take the second of two taps. The end has no name.
    pub phase: &'static str,
    pub mood: Mood,
    pub bar: Html,
    /// What is looked at.
    pub above: Html,
    pub clock: Html,
    pub verdict: Option<String>,
    pub status: Status<String>,
    /// What a screen reader hears before the status.
    pub spoken: String,
    /// What the thumb works on.
    pub below: Html,
    pub after: Html,
}

#[component]
pub fn Stage(scene: &Scene) -> Html {
    let label = text!("A partida até aqui", "The match so far").get(use_language());
    let over = match scene.mood {
        Mood::Playing => None,
        Mood::Glad => Some("glad"),
        Mood::Subdued => Some("subdued"),
    };
    html! {
        <div class="play racks duel" data-over={over}>
            <div class="bar">{scene.bar.clone()}</div>
            <div class="above" role="group" aria-label={label} tabindex={over.is_none().then_some("0")}>
                {scene.above.clone()}
            </div>
            <div class="below">
                {scene.clock.clone()}
                <StatusLine status={scene.status.clone()} spoken={scene.spoken.clone()}>
                    if let Some(verdict) = &scene.verdict { <strong>{verdict}</strong> }
                </StatusLine>
                {scene.below.clone()}
            </div>
            {scene.after.clone()}
            {tap_shield(scene.phase)}
        </div>
    }
}
