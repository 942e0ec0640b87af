//! The end of a game, which takes the keyboard's place.

use yew::prelude::*;

use super::summary;
use crate::logic::history::{GameId, Mode};
use crate::logic::link::{Address, Challenge, Route};
use crate::logic::palpite::Palpite;
use crate::web::platform::address;
use crate::web::shared::{AfterGame, meaning, share_heading};
use crate::web::text::{common, palpite as t};
use crate::web::widgets::{Share, button, link};

/// The rules' last line.
pub fn verdict(game: &Palpite) -> Html {
    let missed: Vec<&str> =
        game.boards().iter().filter(|board| !board.is_solved()).map(|board| board.secret.as_str()).collect();
    html! { <strong>{if game.is_won() { t::RIGHT.to_string() } else { t::WRONG.with(&[&missed.join(", ")]) }}</strong> }
}

pub fn panel(id: GameId, game: &Palpite, challenge: Option<&Challenge>, on_again: Callback<MouseEvent>) -> Html {
    let result = share_heading(id, &summary::score(game)) + &summary::grid(game);
    let content = match (challenge, id.mode) {
        (Some(challenge), _) => {
            let token = Challenge { game: game.clone(), ..*challenge }.write();
            let reply = address::absolute(&Address::new(Route::Challenge(token)));
            html! {
                <>
                    <Share label={common::SEND_RESULT} message={result} link={reply} />
                    {link("plain", t::CHALLENGE_BACK, Route::Friend)}
                </>
            }
        }
        (None, Mode::PalpiteFriend) => button("primary", None, t::NEW_SECRET, on_again),
        (None, mode) => {
            let review =
                (mode.boards() == 1 && !game.guesses().is_empty()).then(|| link("plain", t::REVIEW, Route::Review(id)));
            let again = (!mode.is_daily()).then(|| button("plain", None, t::NEW_WORD, on_again));
            html! { <AfterGame {id} {result} actions={html! { <>{review}{again}</> }} /> }
        }
    };
    html! { <div class="result">{meaning(id.language, game.secrets())}{content}</div> }
}
