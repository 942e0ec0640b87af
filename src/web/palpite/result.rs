//! The end of a game, which takes the keyboard's place.

use yew::prelude::*;

use super::summary;
use crate::logic::games::palpite::Palpite;
use crate::logic::link::Route;
use crate::logic::saves::GameId;
use crate::web::shared::{AfterGame, share_heading};
use crate::web::text::palpite as t;
use crate::web::widgets::{button, link};

/// The rules' last line.
pub fn verdict(game: &Palpite) -> Html {
    let missed: Vec<&str> =
        game.boards().iter().filter(|board| !board.is_solved()).map(|board| board.secret.as_str()).collect();
    html! { <strong>{if game.is_won() { t::RIGHT.to_string() } else { t::WRONG.with(&[&missed.join(", ")]) }}</strong> }
}

pub fn shared(id: GameId, game: &Palpite) -> String {
    share_heading(id, &summary::score(game)) + &summary::grid(game)
}

/// What follows a game that used the dictionary.
pub fn after_game(id: GameId, game: &Palpite, on_again: Callback<MouseEvent>) -> Html {
    let reviewable = id.mode.boards() == 1 && !game.guesses().is_empty();
    let review = reviewable.then(|| link("plain", t::REVIEW, Route::Review(id)));
    let again = (!id.mode.is_daily()).then(|| button("plain", None, t::NEW_WORD, on_again));
    html! { <AfterGame {id} result={shared(id, game)} actions={html! { <>{review}{again}</> }} /> }
}
