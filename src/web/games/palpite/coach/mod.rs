//! The coach's screens. Its searches run in a worker, and its sentences are written here.

mod advice;
mod assistant;
mod consulting;
mod figures;
mod phrasing;
mod review;
mod sheet;
mod turn;

use yew::prelude::*;

use crate::logic::games::palpite::Route;
use crate::logic::games::palpite::coach::Played;
use crate::web::platform::parts::Part;

/// Besides its two screens, it draws the skill of any game for a part that embeds [`Played::skill_address`].
pub const COACH: Part = Part::Screens(|address, words| {
    if let Some(played) = Played::from_skill_address(address) {
        return Some(html! { <figures::SkillOfGame {played} {words} /> });
    }
    match Route::parse(address)? {
        Route::Assistant => Some(html! { <assistant::Assistant address={address.clone()} {words} /> }),
        Route::Review(id) => Some(html! { <review::Review {id} /> }),
        _ => None,
    }
});
